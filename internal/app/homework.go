package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"panguan/internal/contest"
	"panguan/internal/store"
)

const maxLateDays = 366

// Homework is the service for a class's assignments. A member's submission to one of
// their problems is handed in by itself.
type Homework struct {
	db *store.Store
}

// An AssignmentSummary is an assignment without its problems.
type AssignmentSummary struct {
	ID          int64     `json:"id"`
	Title       string    `json:"title"`
	OpensAt     time.Time `json:"opens_at"`
	DueAt       time.Time `json:"due_at" doc:"To a student, with their extension."`
	Zone        string    `json:"zone" doc:"In which its teacher gives times."`
	LateDays    int       `json:"late_days" doc:"For so long after the deadline, work still counts."`
	LatePercent int       `json:"late_percent" doc:"Less this for each day begun."`
}

func summariseAssignment(a store.Assignment) AssignmentSummary {
	return AssignmentSummary{ID: a.ID, Title: a.Title, OpensAt: a.Opens, DueAt: a.Due, Zone: a.Zone, LateDays: a.LateDays, LatePercent: a.LatePercent}
}

// summariseFor gives each assignment the actor's own deadline.
func summariseFor(ctx context.Context, db *store.Store, actor Actor, assignments []store.Assignment) ([]AssignmentSummary, error) {
	views := viewAll(assignments, summariseAssignment)
	for i, view := range views {
		extensions, err := db.Extensions(ctx, view.ID)
		if err != nil {
			return nil, err
		}
		if extensions[actor.ID].After(view.DueAt) {
			views[i].DueAt = extensions[actor.ID]
		}
	}
	return views, nil
}

// An AssignmentPlan is what a teacher decides.
type AssignmentPlan struct {
	Title       string   `json:"title,omitempty"`
	Opens       string   `json:"opens,omitempty" doc:"Such as 2027-03-01T09:00 in the zone; by default now."`
	Due         string   `json:"due,omitempty"`
	Zone        string   `json:"zone,omitempty" doc:"Such as Asia/Shanghai; by default UTC."`
	LateDays    int      `json:"late_days,omitempty"`
	LatePercent int      `json:"late_percent,omitempty"`
	Helps       bool     `json:"helps,omitempty" doc:"Leave reference answers, counter-examples and proposals open."`
	Problems    []string `json:"problems,omitempty" doc:"Slugs."`
}

// findAssignment is the one way from an ID to an assignment.
func findAssignment(ctx context.Context, db *store.Store, actor Actor, id int64) (store.Assignment, ClassSummary, error) {
	a, err := db.Assignment(ctx, id)
	if err != nil && !errors.Is(err, store.ErrNotFound) { // One that is missing has no class.
		return a, ClassSummary{}, err
	}
	class, err := findClass(ctx, db, actor, a.ClassID)
	if err == nil && !class.Teaches && db.Now().Before(a.Opens) {
		err = Refuse(NotFound, "assignment_unopened", "This homework has not opened.")
	}
	return a, class, err
}

func findSet(ctx context.Context, db *store.Store, actor Actor, id int64) (store.Assignment, error) {
	a, class, err := findAssignment(ctx, db, actor, id)
	return a, cmp.Or(err, class.requireTeacher())
}

// Plan returns an assignment's plan.
func (s *Homework) Plan(ctx context.Context, actor Actor, id int64) (AssignmentPlan, error) {
	a, err := findSet(ctx, s.db, actor, id)
	if err != nil {
		return AssignmentPlan{}, err
	}
	problems, err := s.db.Assigned(ctx, id)
	return AssignmentPlan{
		Title: a.Title, Opens: formatTime(a.Opens, a.Zone), Due: formatTime(a.Due, a.Zone), Zone: a.Zone,
		LateDays: a.LateDays, LatePercent: a.LatePercent, Helps: a.Helps, Problems: viewAll(problems, func(p store.Problem) string { return p.Slug }),
	}, err
}

// Blank returns the plan from which a class's new assignment starts.
func (s *Homework) Blank(ctx context.Context, actor Actor, classID int64) (AssignmentPlan, error) {
	_, err := findTaught(ctx, s.db, actor, classID)
	return AssignmentPlan{LateDays: 3, LatePercent: 10}, err
}

// Create gives a class an assignment.
func (s *Homework) Create(ctx context.Context, actor Actor, classID int64, plan AssignmentPlan) (int64, error) {
	if _, err := findTaught(ctx, s.db, actor, classID); err != nil {
		return 0, err
	}
	return s.save(ctx, store.Assignment{ClassID: classID}, plan)
}

// Change replaces an assignment's plan.
func (s *Homework) Change(ctx context.Context, actor Actor, id int64, plan AssignmentPlan) error {
	a, err := findSet(ctx, s.db, actor, id)
	if err == nil {
		_, err = s.save(ctx, a, plan)
	}
	return err
}

func (s *Homework) save(ctx context.Context, a store.Assignment, plan AssignmentPlan) (int64, error) {
	a.Title, a.Zone, a.Helps = oneLine(plan.Title), cmp.Or(oneLine(plan.Zone), "UTC"), plan.Helps
	opens, opensErr := parseTime(cmp.Or(plan.Opens, s.db.Now().Truncate(time.Minute).Format(time.RFC3339)), a.Zone)
	due, dueErr := parseTime(plan.Due, a.Zone)
	problems, problemsErr := findAll(ctx, s.db, Actor{}, plan.Problems) // which students must be able to see
	switch err := cmp.Or(checkTitle(a.Title), opensErr, dueErr, problemsErr); {
	case err != nil:
		return 0, err
	case !due.After(opens):
		return 0, errDueEarly()
	case plan.LateDays < 0 || plan.LateDays > maxLateDays || plan.LatePercent < 0 || plan.LatePercent > 100:
		return 0, Refuse(Invalid, "late_invalid", "Late work is taken for 0 to {{.Max}} days, at 0 to 100% off a day.", "Max", maxLateDays)
	}
	a.Opens, a.Terms = opens, contest.Terms{Due: due, LateDays: plan.LateDays, LatePercent: plan.LatePercent}
	return s.db.SaveAssignment(ctx, a, viewAll(problems, idOf))
}

func errDueEarly() *Error {
	return Refuse(Invalid, "due_early", "The deadline must come after the homework opens, and an extension after the deadline.")
}

// Extend gives one student a later deadline, in the assignment's zone. An empty one takes that back.
func (s *Homework) Extend(ctx context.Context, actor Actor, id int64, name, until string) error {
	a, err := findSet(ctx, s.db, actor, id)
	if err != nil {
		return err
	}
	members, err := findMembers(ctx, s.db, actor, a.ClassID, name)
	var due time.Time
	if err == nil && until != "" {
		if due, err = parseTime(until, a.Zone); err == nil && !due.After(a.Due) {
			err = errDueEarly()
		}
	}
	if err != nil {
		return err
	}
	return s.db.Extend(ctx, id, members[0].ID, due)
}
