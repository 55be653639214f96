package app

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"panguan/internal/phrase"
)

// A TaskState says how far work that outlives its request has come.
type TaskState struct {
	Done    bool          `json:"done"`
	Failure phrase.Phrase `json:"failure,omitzero"` // why it ended early
}

// tasks runs work in the background, one piece for each ID, and keeps its view for
// whoever asks. They are only in memory, so each must be one that can be asked for again.
type tasks[V any] struct {
	mu      sync.Mutex
	byID    map[int64]*task[V]
	closed  bool
	running sync.WaitGroup
}

type task[V any] struct {
	stamp
	view   V
	state  TaskState
	retry  bool // it failed, and might not the next time
	cancel context.CancelFunc
	ended  chan struct{}
}

// A stamp stands for what a task works from. Another version makes the task pointless;
// another mark only leaves its result behind the times.
type stamp struct {
	version string
	mark    [2]int64
}

// An update changes a task's view. Readers hold copies of it, so an update may append
// to a slice but must not write into one.
type update[V any] func(func(*V))

// start begins work, unless a task of the same version is running, or has ended for good with
// the same stamp. Any other is stopped.
func (ts *tasks[V]) start(id int64, from stamp, view V, work func(context.Context, update[V]) error) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.closed {
		return
	}
	if old := ts.byID[id]; old != nil {
		if old.version == from.version && (!old.state.Done || old.stamp == from && !old.retry) {
			return
		}
		old.cancel()
	}
	ctx, cancel := context.WithCancel(context.Background())
	t := &task[V]{stamp: from, view: view, cancel: cancel, ended: make(chan struct{})}
	if ts.byID == nil {
		ts.byID = map[int64]*task[V]{}
	}
	ts.byID[id] = t
	ts.running.Go(func() {
		defer close(t.ended)
		defer cancel()
		err := survive(ctx, work, func(change func(*V)) {
			ts.mu.Lock()
			defer ts.mu.Unlock()
			change(&t.view)
		})
		ts.mu.Lock()
		defer ts.mu.Unlock()
		if t.state.Done = true; err != nil && ctx.Err() == nil {
			t.state.Failure, t.retry = phrase.Of(err), !lasts(err)
		}
	})
}

// lasts reports whether an error stands for as long as the process runs: a server gets its judge at the start or never.
func lasts(err error) bool {
	refusal, refused := errors.AsType[*Error](err)
	return refused && refusal.Code == errNoJudge().Code
}

// survive turns a panic into an error, since no request is there to catch it.
func survive[V any](ctx context.Context, work func(context.Context, update[V]) error, update update[V]) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a fault in Panguan: %v\n%s", cause, debug.Stack())
		}
	}()
	return work(ctx, update)
}

// get returns the view of a task, if there is one, after waiting up to patience for its end.
func (ts *tasks[V]) get(ctx context.Context, id int64, patience time.Duration) (view V, state TaskState, exists bool) {
	find := func() *task[V] {
		ts.mu.Lock()
		defer ts.mu.Unlock()
		t := ts.byID[id]
		if exists = t != nil; exists {
			view, state = t.view, t.state
		}
		return t
	}
	if t := find(); exists && !state.Done && patience > 0 {
		select {
		case <-t.ended:
		case <-time.After(patience):
		case <-ctx.Done():
		}
		find()
	}
	return view, state, exists
}

// stop ends a task, and keeps what it has come to.
func (ts *tasks[V]) stop(id int64) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.byID[id]; t != nil {
		t.cancel()
	}
}

// forget ends a task and drops it.
func (ts *tasks[V]) forget(id int64) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if t := ts.byID[id]; t != nil {
		t.cancel()
		delete(ts.byID, id)
	}
}

func (ts *tasks[V]) count() int {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return len(ts.byID)
}

func (ts *tasks[V]) close() {
	ts.mu.Lock()
	ts.closed = true
	for _, t := range ts.byID {
		t.cancel()
	}
	ts.mu.Unlock()
	ts.running.Wait()
}
