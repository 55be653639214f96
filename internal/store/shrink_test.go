package store

import (
	"errors"
	"testing"
)

func TestShrinkClosesIdleReadersAndLeavesRunningQueries(t *testing.T) {
	f := newFixture(t)
	running, err := f.reader.QueryContext(t.Context(), `SELECT slug FROM problems`)
	f.check(err)
	defer running.Close()
	f.check(f.Ping(t.Context()))

	f.check(f.Shrink(t.Context()))
	if readers, writers := f.reader.Stats().OpenConnections, f.writer.Stats().OpenConnections; readers != 1 || writers != 1 {
		t.Errorf("%d readers and %d writers are open, want one of each", readers, writers)
	}
	if !running.Next() {
		t.Errorf("the running query ended: %v", running.Err())
	}
	f.check(errors.Join(f.Ping(t.Context()), running.Close()))
	if idle := f.reader.Stats().Idle; idle != 2 {
		t.Errorf("%d readers are kept for the next queries, want both", idle)
	}
}
