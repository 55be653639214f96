package store

import (
	"context"
	"database/sql"
	"fmt"

	"panguan/judge"
)

// reportFormat is stored with each report. A new field needs no new format.
const reportFormat = 1

// A Report is the bulky part of a finished judging. It is stored as JSON, so its
// field names are a format.
type Report struct {
	CompileLog string             `json:"compile_log,omitempty"`
	Tests      []judge.TestResult `json:"tests"`

	Groups []judge.GroupResult `json:"-"` // in a table of their own
}

// Report returns a finished judging's report.
func (s *Store) Report(ctx context.Context, judgingID int64) (Report, error) {
	var format int
	fields := func(r *Report) []any { return []any{&format, asJSON{r}} }
	report, err := one(ctx, s.reader, fields, `SELECT format, body FROM reports WHERE judging_id = ?`, judgingID)
	if err != nil {
		return Report{}, err
	}
	if format != reportFormat {
		return Report{}, fmt.Errorf("the report of judging %d has the unknown format %d", judgingID, format)
	}
	group := func(g *judge.GroupResult) []any { return []any{&g.Name, &g.Verdict, &g.Score, &g.MaxScore} }
	report.Groups, err = all(ctx, s.reader, group,
		`SELECT name, verdict, score, max_score FROM group_results WHERE judging_id = ? ORDER BY position`, judgingID)
	return report, err
}

// A FailedTest is how a program failed a test.
type FailedTest struct {
	Name    string        `json:"name"`
	Verdict judge.Verdict `json:"verdict"`
	Output  string        `json:"output"`
}

// FirstFailedTests gives the first test that each of some finished judgings ran and did not pass, as
// explain.Failed would find it. It is zero for a judging with none.
func (s *Store) FirstFailedTests(ctx context.Context, judgingIDs []int64) (map[int64]FailedTest, error) {
	ids, err := toJSON(judgingIDs)
	if err != nil {
		return nil, err
	}
	type found struct {
		id   int64
		test FailedTest
	}
	rows, err := all(ctx, s.reader, func(f *found) []any { return []any{&f.id, asJSON{&f.test}} }, `
		SELECT judging_id, coalesce((SELECT value FROM json_each(body, '$.tests') WHERE value ->> 'verdict' NOT IN (?, ?) ORDER BY rowid LIMIT 1), '{}')
		FROM reports WHERE format = ? AND judging_id IN (SELECT value FROM json_each(?))`, judge.Accepted, judge.Skipped, reportFormat, ids)
	if err != nil {
		return nil, err
	}
	tests := make(map[int64]FailedTest, len(rows))
	for _, row := range rows {
		tests[row.id] = row.test
	}
	for _, id := range judgingIDs {
		if _, read := tests[id]; !read {
			return nil, fmt.Errorf("judging %d has no report of a known format", id)
		}
	}
	return tests, nil
}

// decide gives a judging its result.
func (s *Store) decide(ctx context.Context, tx *sql.Tx, judgingID int64, result judge.Result) error {
	_, err := tx.ExecContext(ctx,
		`UPDATE judgings SET finished_at = ?, verdict = ?, score = ?, time_ms = ?, memory_kib = ? WHERE id = ?`,
		s.now().UnixMilli(), result.Verdict, result.Score, result.TimeMS, result.MemoryKiB, judgingID)
	if err != nil {
		return err
	}
	for i, g := range result.Groups {
		_, err := tx.ExecContext(ctx,
			`INSERT INTO group_results (judging_id, position, name, verdict, score, max_score) VALUES (?, ?, ?, ?, ?, ?)`,
			judgingID, i, g.Name, g.Verdict, g.Score, g.MaxScore)
		if err != nil {
			return err
		}
	}
	body, err := toJSON(Report{CompileLog: result.CompileLog, Tests: result.Tests})
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO reports (judging_id, format, body) VALUES (?, ?, ?)`, judgingID, reportFormat, body)
	return err
}
