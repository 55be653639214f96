package app

import (
	"context"
	"errors"
	"slices"

	"panguan/internal/store"
)

// A Term is how a class has done on all its assignments that have opened.
type Term struct {
	Class       ClassSummary        `json:"class"`
	Assignments []AssignmentSummary `json:"assignments"`
	Rows        []TermRow           `json:"rows"`
}

// A TermRow is one student's.
type TermRow struct {
	Student
	Grades []float64 `json:"grades"`
	Mean   float64   `json:"mean"`
}

// Term returns a class's grades to its teacher.
func (s *Homework) Term(ctx context.Context, actor Actor, classID int64) (term Term, err error) {
	if term.Class, err = findTaught(ctx, s.db, actor, classID); err != nil {
		return Term{}, err
	}
	assignments, assignmentsErr := s.db.Assignments(ctx, classID)
	members, membersErr := s.db.Members(ctx, classID)
	if err := errors.Join(assignmentsErr, membersErr); err != nil {
		return Term{}, err
	}
	assignments = slices.DeleteFunc(assignments, func(a store.Assignment) bool { return s.db.Now().Before(a.Opens) })
	term.Assignments = viewAll(assignments, summariseAssignment)
	term.Rows = viewAll(members, func(m store.Member) TermRow {
		return TermRow{Student: viewStudent(m), Grades: make([]float64, len(assignments))}
	})
	err = inParallel(ctx, assignments, func(ctx context.Context, a store.Assignment) error {
		rows, err := s.totals(ctx, a, members)
		column := slices.IndexFunc(assignments, func(other store.Assignment) bool { return other.ID == a.ID })
		for i, row := range rows {
			term.Rows[i].Grades[column] = row.Total
		}
		return err
	})
	for i, row := range term.Rows {
		sum := 0.0
		for _, grade := range row.Grades {
			sum += grade
		}
		term.Rows[i].Mean = hundredths(sum / float64(max(len(assignments), 1)))
	}
	return term, err
}

// totals reads only what the rows' totals depend on.
func (s *Homework) totals(ctx context.Context, a store.Assignment, members []store.Member) ([]GradeRow, error) {
	ids, problemsErr := s.db.AssignedIDs(ctx, a.ID)
	extensions, extensionsErr := s.db.Extensions(ctx, a.ID)
	work, workErr := s.db.EarningWork(ctx, a.ID)
	return scoring{a.Terms, ids, members, extensions, work}.rows(), errors.Join(problemsErr, extensionsErr, workErr)
}
