package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"panguan/internal/contest"
	"panguan/internal/store"
	"panguan/judge"
)

// Grades are how a class has done on an assignment. A student gets only their own row.
type Grades struct {
	AssignmentSummary
	Class    ClassSummary   `json:"class"`
	Problems []ProblemTitle `json:"problems"`
	Rows     []GradeRow     `json:"rows"`
}

// A GradeRow is one student's.
type GradeRow struct {
	Student
	ExtendedTo time.Time `json:"extended_to,omitzero"`
	Total      float64   `json:"total" doc:"The mean of the problems' grades."`
	Cells      []Grade   `json:"cells"`
}

// A Grade is a student's best work on a problem, out of 100 and after any late penalty.
type Grade struct {
	Grade      float64       `json:"grade"`
	Tries      int           `json:"tries"`
	Submission int64         `json:"submission,omitempty" doc:"The best, or of equals the last."`
	Verdict    judge.Verdict `json:"verdict,omitempty"`
	DaysLate   int           `json:"days_late,omitempty"`
}

// An Overview is an assignment's grades, and for its teacher its faults.
type Overview struct {
	Grades
	Faults []SharedFault
}

// Grades returns an assignment with the grades that the actor may see.
func (s *Homework) Grades(ctx context.Context, actor Actor, id int64) (Grades, error) {
	b, err := s.openBook(ctx, actor, id)
	return b.grades(), err
}

// Overview is [Homework.Grades] and [Homework.Faults], from one reading of the work.
func (s *Homework) Overview(ctx context.Context, actor Actor, id int64) (view Overview, err error) {
	b, err := s.openBook(ctx, actor, id)
	if view.Grades = b.grades(); err == nil && b.class.Teaches {
		view.Faults, err = s.faults(ctx, actor, b)
	}
	return view, err
}

// A gradebook is what one reader may know of an assignment: its teacher all, and a student their own part.
type gradebook struct {
	scoring
	assignment store.Assignment
	class      ClassSummary
	problems   []store.Problem
}

// A scoring is all that grades are worked out from.
type scoring struct {
	terms      contest.Terms
	problemIDs []int64
	members    []store.Member
	extensions map[int64]time.Time
	work       []store.Work
}

func (s *Homework) openBook(ctx context.Context, actor Actor, id int64) (gradebook, error) {
	a, class, err := findAssignment(ctx, s.db, actor, id)
	if err != nil {
		return gradebook{}, err
	}
	only := actor.ID
	if class.Teaches {
		only = 0
	}
	problems, problemsErr := s.db.Assigned(ctx, id)
	members, membersErr := s.db.Members(ctx, a.ClassID)
	extensions, extensionsErr := s.db.Extensions(ctx, id)
	work, workErr := s.db.Work(ctx, id, only)
	if err := errors.Join(problemsErr, membersErr, extensionsErr, workErr); err != nil {
		return gradebook{}, err
	}
	if !class.Teaches {
		members = slices.DeleteFunc(members, func(m store.Member) bool { return m.ID != actor.ID })
		extensions = map[int64]time.Time{actor.ID: extensions[actor.ID]}
	}
	ids := viewAll(problems, func(p store.Problem) int64 { return p.ID })
	return gradebook{scoring{a.Terms, ids, members, extensions, work}, a, class, problems}, nil
}

func (b gradebook) grades() Grades {
	view := Grades{AssignmentSummary: summariseAssignment(b.assignment), Class: b.class, Rows: b.rows()}
	view.Problems = viewAll(b.problems, func(p store.Problem) ProblemTitle { return ProblemTitle{Slug: p.Slug, Titles: p.Titles} })
	if !b.class.Teaches && len(b.members) > 0 {
		view.DueAt = b.termsOf(b.members[0]).Due
	}
	return view
}

func (s scoring) termsOf(m store.Member) contest.Terms {
	terms := s.terms
	if own := s.extensions[m.ID]; own.After(terms.Due) {
		terms.Due = own
	}
	return terms
}

// rows has one for each member, in their order.
func (s scoring) rows() []GradeRow {
	tries := map[[2]int64][]store.Work{}
	for _, row := range s.work {
		key := [2]int64{row.UserID, row.ProblemID}
		tries[key] = append(tries[key], row)
	}
	return viewAll(s.members, func(m store.Member) GradeRow {
		row := GradeRow{Student: viewStudent(m), ExtendedTo: s.extensions[m.ID]}
		row.Cells = viewAll(s.problemIDs, func(id int64) Grade { return bestOf(s.termsOf(m), tries[[2]int64{m.ID, id}]) })
		for _, cell := range row.Cells {
			row.Total += cell.Grade
		}
		row.Total = hundredths(row.Total / float64(len(row.Cells)))
		return row
	})
}

func bestOf(terms contest.Terms, tries []store.Work) (best Grade) {
	for _, row := range tries {
		if grade, late := terms.Grade(markOf(row), row.CreatedAt); grade > best.Grade || best.Grade == 0 {
			best = Grade{Grade: hundredths(grade), Tries: len(tries), Submission: row.ID, Verdict: row.Verdict, DaysLate: late}
		}
	}
	return best
}

// markOf is a result out of 100.
func markOf(j store.Work) float64 {
	if j.Verdict == judge.Accepted {
		return 100
	}
	return min(max(100*j.Score/cmp.Or(j.MaxScore, 100), 0), 100)
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }
