package app

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"panguan/internal/store"
)

const maxClassesListed = 1000

// Classes is the service for groups of students. Any user can be made a class's teacher.
type Classes struct {
	db       *store.Store
	accounts *Accounts
}

// A ClassSummary is a class without its members.
type ClassSummary struct {
	ID      int64  `json:"id"`
	Name    string `json:"name"`
	Teacher string `json:"teacher"`
	Size    int    `json:"size"`
	Teaches bool   `json:"teaches" doc:"The caller is its teacher, or staff."`
}

// A Class is what one actor may know of a class.
type Class struct {
	ClassSummary
	Assignments []AssignmentSummary `json:"assignments"`
	Members     []Student           `json:"members,omitempty" doc:"For one who teaches it."`
}

// Prefix is the one that the last roster gave its user names.
func (c Class) Prefix() string {
	for _, m := range slices.Backward(c.Members) {
		if prefix, numbered := strings.CutSuffix(m.User, m.Number); numbered && m.Number != "" {
			return prefix
		}
	}
	return ""
}

// A Student is a member of a class.
type Student struct {
	User       string `json:"user"`
	Number     string `json:"number,omitempty"`
	Name       string `json:"name,omitempty"`
	Resettable bool   `json:"resettable,omitempty" doc:"Its teacher can reset the password."`
}

func viewStudent(m store.Member) Student {
	return Student{User: m.Name, Number: m.Number, Name: m.FullName, Resettable: m.MadeHere && Role(m.Role) == RoleUser}
}

func summariseClass(actor Actor, c store.Class) ClassSummary {
	return ClassSummary{ID: c.ID, Name: c.Name, Teacher: c.Teacher, Size: c.Size, Teaches: actor.Staff() || actor.ID == c.TeacherID}
}

// findClass is the one way from an ID to a class, which exists only for its own people and staff.
func findClass(ctx context.Context, db *store.Store, actor Actor, id int64) (ClassSummary, error) {
	if err := actor.RequireAccount(); err != nil && !actor.Staff() {
		return ClassSummary{}, err
	}
	c, err := db.Class(ctx, actor.viewer(), id)
	return summariseClass(actor, c), ifMissing(err, Refuse(NotFound, "class_unknown", "There is no such class, or you are not in it."))
}

func findTaught(ctx context.Context, db *store.Store, actor Actor, id int64) (ClassSummary, error) {
	c, err := findClass(ctx, db, actor, id)
	return c, cmp.Or(err, c.requireTeacher())
}

func (c ClassSummary) requireTeacher() error {
	if !c.Teaches {
		return Refuse(Forbidden, "teachers_only", "Only the class’s teacher can do this.")
	}
	return nil
}

// List lists the classes that the actor teaches or is in, and for staff all.
func (s *Classes) List(ctx context.Context, actor Actor) ([]ClassSummary, error) {
	if err := actor.RequireAccount(); err != nil {
		return nil, err
	}
	rows, err := s.db.Classes(ctx, actor.viewer(), maxClassesListed)
	return viewAll(rows, func(c store.Class) ClassSummary { return summariseClass(actor, c) }), err
}

// Save renames a class or changes its teacher, or for the ID 0 makes one.
func (s *Classes) Save(ctx context.Context, actor Actor, id int64, name, teacher string) (_ int64, err error) {
	if err = actor.RequireStaff(); err == nil && id != 0 {
		_, err = findClass(ctx, s.db, actor, id)
	}
	if err = cmp.Or(err, checkTitle(oneLine(name))); err != nil {
		return 0, err
	}
	user, err := findUser(ctx, s.db, cmp.Or(oneLine(teacher), actor.Name))
	if err != nil {
		return 0, err
	}
	return s.db.SaveClass(ctx, store.Class{ID: id, Name: oneLine(name), TeacherID: user.ID})
}

// Get returns a class. Students see only the assignments that have opened.
func (s *Classes) Get(ctx context.Context, actor Actor, id int64) (view Class, err error) {
	if view.ClassSummary, err = findClass(ctx, s.db, actor, id); err != nil {
		return Class{}, err
	}
	assignments, err := s.db.Assignments(ctx, id)
	if err != nil {
		return Class{}, err
	}
	assignments = slices.DeleteFunc(assignments, func(a store.Assignment) bool { return !view.Teaches && s.db.Now().Before(a.Opens) })
	if view.Assignments, err = summariseFor(ctx, s.db, actor, assignments); err == nil && view.Teaches {
		var members []store.Member
		members, err = s.db.Members(ctx, id)
		view.Members = viewAll(members, viewStudent)
	}
	return view, err
}

// findMembers finds all of the named students, or none.
func findMembers(ctx context.Context, db *store.Store, actor Actor, classID int64, names ...string) (found []store.Member, _ error) {
	if _, err := findTaught(ctx, db, actor, classID); err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, Refuse(Invalid, "members_none", "Tick at least one student.")
	}
	members, err := db.Members(ctx, classID)
	byKey := map[string]store.Member{}
	for _, m := range members {
		byKey[nameKey(m.Name)] = m
	}
	for _, name := range names {
		m, known := byKey[nameKey(name)]
		if !known {
			return nil, cmp.Or[error](err, Refuse(NotFound, "member_unknown", "“{{.Name}}” is not in this class.", "Name", brief(name)))
		}
		found = append(found, m)
		delete(byKey, nameKey(name))
	}
	return found, nil
}

// Remove takes students out of a class. Their accounts and their work stay.
func (s *Classes) Remove(ctx context.Context, actor Actor, id int64, names ...string) error {
	members, err := findMembers(ctx, s.db, actor, id, names...)
	for i := 0; err == nil && i < len(members); i++ {
		err = s.db.RemoveMember(ctx, id, members[i].ID)
	}
	return err
}

// ResetPasswords gives new ones to those of the students whose accounts the class's roster made.
func (s *Classes) ResetPasswords(ctx context.Context, actor Actor, id int64, names ...string) ([]RosterRow, error) {
	members, err := findMembers(ctx, s.db, actor, id, names...)
	if err != nil {
		return nil, err
	}
	rows := viewAll(members, func(m store.Member) RosterRow { return RosterRow{Student: viewStudent(m), member: m} })
	var resettable []*RosterRow
	for i := range rows {
		if rows[i].Resettable {
			resettable = append(resettable, &rows[i])
		}
	}
	if len(resettable) == 0 {
		return nil, Refuse(Forbidden, "not_made_here", "This class’s roster did not make that account, so only an admin can reset its password.")
	}
	return rows, inParallel(ctx, resettable, func(ctx context.Context, row *RosterRow) error {
		row.Password = RandomPassword()
		return s.accounts.setPassword(ctx, row.member.ID, row.Password, true)
	})
}
