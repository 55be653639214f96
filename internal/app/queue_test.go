package app

import (
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"panguan/internal/problem"
	"panguan/internal/queue"
	"panguan/internal/worker"
	"panguan/judge"
)

const leaseTime, heartbeat = queue.DefaultLease, queue.DefaultLease / 6

// queued returns a fixture with one submission waiting, and its owner.
func queued(t *testing.T) (f *fixture, owner Actor, id int64) {
	t.Helper()
	f = newFixture(t)
	owner = f.account("ann", RoleUser)
	id, err := f.submit(owner)
	f.check(err)
	return f, owner, id
}

func (f *fixture) claim() worker.Lease {
	f.t.Helper()
	task, err := f.Queue.Claim(f.t.Context())
	f.check(err)
	return task.Lease
}

func (f *fixture) wantState(actor Actor, id int64, status Status, verdict judge.Verdict) Submission {
	f.t.Helper()
	got, err := f.Submissions.Get(f.t.Context(), actor, id)
	f.check(err)
	if got.Status != status || got.Verdict != verdict {
		f.t.Fatalf("the submission is %s %s, want %s %s", got.Status, got.Verdict, status, verdict)
	}
	return got
}

func passed(name string) judge.TestResult {
	return judge.TestResult{Name: name, Outcome: judge.Outcome{Verdict: judge.Accepted}}
}

func TestALeaseLastsOnlyWhileTheWorkerReports(t *testing.T) {
	f, owner, id := queued(t)
	silent := f.claim()
	for range 2 * leaseTime / heartbeat {
		f.pass(heartbeat)
		f.check(errors.Join(f.Queue.Sweep(t.Context()), f.Queue.Progress(t.Context(), silent)))
	}
	f.wantState(owner, id, Running, "")

	f.pass(leaseTime)
	f.check(f.Queue.Sweep(t.Context()))
	f.wantState(owner, id, Queued, "")
	f.pass(time.Minute)
	current := f.claim()
	for _, err := range []error{
		f.Queue.Progress(t.Context(), silent, passed("a")),
		f.Queue.Finish(t.Context(), silent, judge.Result{Verdict: judge.Accepted}),
	} {
		if !errors.Is(err, worker.ErrLeaseLost) {
			t.Errorf("the returning worker got %v", err)
		}
	}
	f.check(f.Queue.Progress(t.Context(), current))
	f.check(f.Queue.Finish(t.Context(), current, judge.Result{Verdict: judge.WrongAnswer}))
	f.wantState(owner, id, Done, judge.WrongAnswer)
}

func TestThreeFailuresEndAsSEButRestartsDoNotCount(t *testing.T) {
	f, owner, id := queued(t)
	for range 5 {
		f.claim()
		f.check(f.Queue.Recover(t.Context()))
	}
	f.check(f.Queue.Fail(t.Context(), f.claim(), "first"))
	f.pass(time.Minute)
	f.claim()
	f.pass(leaseTime)
	f.check(f.Queue.Sweep(t.Context()))
	f.wantState(owner, id, Queued, "")
	f.pass(time.Minute)
	f.check(f.Queue.Fail(t.Context(), f.claim(), "the disk is full"))

	if got := f.wantState(owner, id, Done, judge.SystemError).Failure; got != "" {
		t.Errorf("the owner sees the cause %q", got)
	}
	if got := f.wantState(Operator(), id, Done, judge.SystemError).Failure; got != "the disk is full" {
		t.Errorf("staff see the cause %q", got)
	}
	if log := f.log.String(); strings.Count(log, "level=ERROR") != 1 || !strings.Contains(log, "the disk is full") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestAWorkerThatWaitsIsWokenWhenARestEnds(t *testing.T) {
	f, _, _ := queued(t)
	f.check(f.Queue.Fail(t.Context(), f.claim(), "a passing fault"))
	end, err := f.db.RestEnds(t.Context(), f.clock())
	f.check(err)
	f.pass(end.Sub(f.clock()) - time.Millisecond)
	time.AfterFunc(20*time.Millisecond, func() { f.pass(time.Millisecond) }) // which wakes nobody
	f.claim()
}

func TestAJobWhoseCheckerIsLostFailsAtOnceWithTheCause(t *testing.T) {
	f := newFixture(t)
	rev := f.revision()
	rev.Checkers = []problem.Checker{f.checker("exit(42)")}
	f.install("sum", rev)
	id, err := f.submit(f.account("ann", RoleUser))
	digest := rev.Checkers[0].Program.Files[0].Digest
	f.check(errors.Join(err, os.Remove(filepath.Join(f.dir, "blobs", digest[:2], digest))))
	if _, err := f.Queue.Claim(t.Context()); err == nil {
		t.Error("it was handed out")
	}
	if got := f.wantState(Operator(), id, Queued, "").Failure; !strings.Contains(got, "main.py") {
		t.Errorf("the cause is %q", got)
	}
}

// A server that drains ends its streams as soon as the last verdict is stored.
func TestAWatchThatEndsJustAfterTheVerdictStillGivesIt(t *testing.T) {
	f, owner, id := queued(t)
	ctx, end := context.WithCancel(t.Context())
	defer end()
	var seen []Status
	for result, err := range f.Submissions.Watch(ctx, owner, id) {
		f.check(err)
		if seen = append(seen, result.Status); len(seen) == 1 {
			f.check(f.Queue.Finish(ctx, f.claim(), judge.Result{Verdict: judge.Accepted}))
			end()
		}
	}
	if !slices.Equal(seen, []Status{Queued, Done}) {
		t.Errorf("saw %q", seen)
	}
}

func TestWatchersSeeEachTestThoughNoneIsWritten(t *testing.T) {
	f, owner, id := queued(t)
	next, stop := iter.Pull2(f.Submissions.Watch(t.Context(), owner, id))
	defer stop()
	wantNext := func(status Status, tests, pending int) {
		t.Helper()
		got, err, _ := next()
		if err != nil || got.Status != status || len(got.Tests) != tests || len(got.Pending) != pending {
			t.Fatalf("saw %+v, %v; want %s with %d tests and %d to come", got, err, status, tests, pending)
		}
	}
	written := func() int64 {
		info, err := os.Stat(filepath.Join(f.dir, "panguan.db-wal"))
		f.check(err)
		return info.Size()
	}

	wantNext(Queued, 0, 2)
	lease := f.claim()
	wantNext(Running, 0, 2)
	before := written()
	f.pass(heartbeat / 4)
	f.check(f.Queue.Progress(t.Context(), lease, passed("a")))
	wantNext(Running, 1, 1)
	if written() != before {
		t.Error("progress was written to the database")
	}
	f.check(f.Queue.Finish(t.Context(), lease, judge.Result{Verdict: judge.Accepted, Tests: []judge.TestResult{passed("a"), passed("b")}}))
	wantNext(Done, 2, 0)
	if _, _, more := next(); more || len(f.Queue.Holders()) != 0 {
		t.Error("the watch outlived the verdict")
	}
}
