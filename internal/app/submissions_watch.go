package app

import (
	"context"
	"iter"
	"time"
)

const (
	// Tests can end every millisecond, and each report holds all of them so far.
	watchPace = 100 * time.Millisecond
	// A proxy may drop a connection that is silent for much longer.
	watchPatience = 25 * time.Second
	// Nothing tells a watcher that the queue has moved, so it looks. One far back looks
	// less often, or a long queue's watchers would take the server from its workers.
	watchPlace, watchPerPlace = 2 * time.Second, 20 * time.Millisecond
)

// Watch yields a submission's result now and whenever it changes. It stops
// after the verdict or an error. When ctx ends it looks once more, since a server
// that drains stops as soon as the last verdict is stored.
func (s *Submissions) Watch(ctx context.Context, actor Actor, id int64) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		watcher, unwatch := s.queue.Watch(id)
		defer unwatch()
		for {
			last := ctx.Err() != nil
			result, _, err := s.result(context.WithoutCancel(ctx), actor, id)
			if !yield(result, err) || err != nil || result.Status == Done || last {
				return
			}
			if result.QueuePlace > 1 {
				watcher.Wait(ctx, watchPace, min(watchPlace+time.Duration(result.QueuePlace)*watchPerPlace, watchPatience))
			} else {
				watcher.Wait(ctx, watchPace, watchPatience)
			}
		}
	}
}
