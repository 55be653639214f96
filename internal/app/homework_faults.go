package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"panguan/internal/store"
	"panguan/judge"
)

// A SharedFault is a way in which students fail: on one test, with one output.
type SharedFault struct {
	Problem     ProblemTitle  `json:"problem"`
	Test        string        `json:"test,omitempty"`
	Verdict     judge.Verdict `json:"verdict"`
	Output      *string       `json:"output,omitempty" doc:"Its start, if the caller may see the test."`
	Submissions []FaultyWork  `json:"submissions"`
}

// A FaultyWork is a student's last submission to a problem that they have not solved.
type FaultyWork struct {
	ID   int64  `json:"id"`
	User string `json:"user"`
	Name string `json:"name,omitempty"`
}

// Faults groups the class's failing work, the commonest fault first.
func (s *Homework) Faults(ctx context.Context, actor Actor, id int64) ([]SharedFault, error) {
	b, err := s.openBook(ctx, actor, id)
	if err := cmp.Or(err, b.class.requireTeacher()); err != nil {
		return nil, err
	}
	return s.faults(ctx, actor, b)
}

func (s *Homework) faults(ctx context.Context, actor Actor, b gradebook) ([]SharedFault, error) {
	titles, students := map[int64]ProblemTitle{}, map[int64]store.Member{}
	for _, p := range b.problems {
		titles[p.ID] = ProblemTitle{Slug: p.Slug, Titles: p.Titles}
	}
	for _, m := range b.members {
		students[m.ID] = m
	}
	// A problem or a student may have been taken out since.
	failures := slices.DeleteFunc(lastFailures(b.work), func(w store.Work) bool { return titles[w.ProblemID].Slug == "" || students[w.UserID].ID == 0 })
	tests, err := s.db.FirstFailedTests(ctx, viewAll(failures, func(w store.Work) int64 { return w.JudgingID }))
	if err != nil {
		return nil, err
	}

	type kind struct {
		problem      int64
		test, output string
		verdict      judge.Verdict
	}
	faults, places, sights := []SharedFault{}, map[kind]int{}, map[sight]func(string) bool{}
	for _, row := range failures {
		test := tests[row.JudgingID]
		test.Verdict = cmp.Or(test.Verdict, row.Verdict) // No test ran after a CE.
		k := kind{row.ProblemID, test.Name, test.Output, test.Verdict}
		if _, known := places[k]; !known {
			fault := SharedFault{Problem: titles[row.ProblemID], Test: test.Name, Verdict: test.Verdict}
			of := sight{row.RevisionID, row.UserID == actor.ID}
			if sights[of] == nil {
				if sights[of], err = s.shownTests(ctx, actor, row); err != nil {
					return nil, err
				}
			}
			if sights[of](test.Name) {
				fault.Output = new(brief(test.Output))
			}
			places[k], faults = len(faults), append(faults, fault)
		}
		fault, student := &faults[places[k]], students[row.UserID]
		fault.Submissions = append(fault.Submissions, FaultyWork{ID: row.ID, User: student.Name, Name: student.FullName})
	}
	slices.SortStableFunc(faults, func(a, b SharedFault) int { return cmp.Compare(len(b.Submissions), len(a.Submissions)) })
	return faults, nil
}

// A sight is all that sets one piece of an assignment's work apart from another in what a teacher may see of it.
type sight struct {
	revision int64
	own      bool
}

// shownTests gives the teacher no more of the tests than the submission's own page does.
func (s *Homework) shownTests(ctx context.Context, actor Actor, work store.Work) (func(test string) bool, error) {
	row, err := findSubmission(ctx, s.db, actor, work.ID)
	if _, refused := errors.AsType[*Error](err); refused { // Its problem has been hidden.
		return func(string) bool { return false }, nil
	} else if err != nil {
		return nil, err
	}
	rev, err := s.db.Revision(ctx, work.RevisionID)
	return func(test string) bool { return clearanceOf(actor, row).sees(rev.TestNamed(test)) }, err
}

// lastFailures takes each student's last judged submission to each problem that they have not solved.
func lastFailures(work []store.Work) (last []store.Work) {
	settled := map[[2]int64]bool{}
	for _, row := range work {
		if row.Verdict == judge.Accepted {
			settled[[2]int64{row.UserID, row.ProblemID}] = true
		}
	}
	for _, row := range slices.Backward(work) {
		if key := [2]int64{row.UserID, row.ProblemID}; !settled[key] && row.Verdict != "" {
			settled[key], last = true, append(last, row)
		}
	}
	return last
}
