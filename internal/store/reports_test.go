package store

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"panguan/judge"
)

func TestScoresAndGroupsAreStoredAndFilterable(t *testing.T) {
	f := newFixture(t)
	scored := revision("one")
	scored.Scoring = &judge.Group{Name: "all", MaxScore: 100, Members: []judge.Member{{Test: "one"}}}
	_, err := f.Import(t.Context(), "sum", scored, false, f.problem.RevisionID)
	f.check(err)
	ann := f.user("ann")
	partial, full := f.submit(ann), f.submit(ann)

	want := Report{
		CompileLog: "a warning",
		Tests:      []judge.TestResult{{Name: "one", Fraction: new(0.5)}},
		Groups: []judge.GroupResult{
			{Name: "small", Verdict: judge.Accepted, Score: 12.5, MaxScore: 12.5},
			{Name: "large", Verdict: judge.TimeLimitExceeded, MaxScore: 87.5},
		},
	}
	result := judge.Result{Verdict: judge.PartiallyAccepted, Score: 12.5, CompileLog: want.CompileLog, Tests: want.Tests, Groups: want.Groups}
	claim := f.claim()
	f.check(f.Finish(t.Context(), claim.Attempt, result))
	result = judge.Result{Verdict: judge.Accepted, Score: 100, Groups: []judge.GroupResult{{Name: "large", Verdict: judge.Accepted}}}
	f.check(f.Finish(t.Context(), f.claim().Attempt, result))

	if got, err := f.Report(t.Context(), claim.JudgingID); err != nil || !cmp.Equal(got, want) {
		t.Errorf("the report differs: %v\n%s", err, cmp.Diff(want, got))
	}
	if got, err := f.Submission(t.Context(), partial); err != nil || got.Judging.Score != 12.5 || !got.Judging.Scored || got.Judging.MaxScore != 100 {
		t.Errorf("the judging is %+v, %v", got.Judging, err)
	}
	f.check(f.Rejudge(t.Context(), partial))
	f.wantListed(Filter{Verdict: judge.PartiallyAccepted}, partial)
	f.wantListed(Filter{MinScore: new(12.5)}, full, partial)
	f.wantListed(Filter{MinScore: new(12.6)}, full)
	f.wantListed(Filter{Group: "small"}, partial)
	f.wantListed(Filter{Group: "large"}, full)
}

// The body is as the first release wrote it, and a field of some later one.
func TestAStoredReportStaysReadable(t *testing.T) {
	f := newFixture(t)
	f.seed(f.user("ann"), 1)
	const body = `{"compile_log":"log","tests":[{"name":"a","verdict":"RE","time_ms":3,"memory_kib":4,"signal":"SIGSEGV"}],"later":1}`
	_, err := f.writer.ExecContext(t.Context(), `INSERT INTO reports VALUES (1, 1, ?)`, body)
	f.check(err)
	crashed := judge.Outcome{Verdict: judge.RuntimeError, TimeMS: 3, MemoryKiB: 4, Signal: "SIGSEGV"}
	want := Report{CompileLog: "log", Tests: []judge.TestResult{{Name: "a", Outcome: crashed}}}
	if got, err := f.Report(t.Context(), 1); err != nil || !cmp.Equal(got, want) {
		t.Errorf("the report differs: %v\n%s", err, cmp.Diff(want, got))
	}
}

func TestTheFirstFailedTestIsTheFirstThatRanAndDidNotPass(t *testing.T) {
	f := newFixture(t)
	ann := f.user("ann")
	finish := func(verdicts ...judge.Verdict) int64 {
		result := judge.Result{Verdict: judge.WrongAnswer}
		for i, verdict := range verdicts {
			result.Tests = append(result.Tests, judge.TestResult{Name: fmt.Sprint(i), Outcome: judge.Outcome{Verdict: verdict}, Output: fmt.Sprint("输出\x00", i)})
		}
		f.submit(ann)
		claim := f.claim()
		f.check(f.Finish(t.Context(), claim.Attempt, result))
		return claim.JudgingID
	}
	late := finish(judge.Accepted, judge.Skipped, judge.RuntimeError, judge.WrongAnswer)
	early, passed, empty := finish(judge.WrongAnswer), finish(judge.Accepted), finish()
	finish(judge.WrongAnswer)

	want := map[int64]FailedTest{late: {"2", judge.RuntimeError, "输出\x002"}, early: {"0", judge.WrongAnswer, "输出\x000"}, passed: {}, empty: {}}
	if got, err := f.FirstFailedTests(t.Context(), []int64{late, early, passed, empty}); err != nil || !cmp.Equal(got, want) {
		t.Errorf("the tests differ: %v\n%s", err, cmp.Diff(want, got))
	}
	if got, err := f.FirstFailedTests(t.Context(), []int64{late, 99}); err == nil {
		t.Errorf("a judging with no report gave %v", got)
	}
}
