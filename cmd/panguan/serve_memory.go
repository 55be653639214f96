package main

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"panguan/internal/app"
)

const (
	quietSpell = 2 * time.Second
	quietBytes = 256 << 10 // A spell in which less is allocated is a quiet one.
	spareBytes = 2 << 20   // Less garbage is not worth a collection.
)

// shrinkWhenQuiet gives spare memory back to the system, where judged programs can use it. The
// runtime would keep twice what is in use for good, and that of a burst for minutes.
func (s *server) shrinkWhenQuiet(ctx context.Context, a *app.App) {
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var before, shrunkAt uint64
	for spells := time.Tick(quietSpell); ; {
		select {
		case <-spells:
		case <-ctx.Done():
			return
		}
		metrics.Read(allocated)
		now := allocated[0].Value.Uint64()
		if now-before < quietBytes && now-shrunkAt > spareBytes {
			if err := a.Shrink(ctx); err != nil && ctx.Err() == nil {
				s.logger.Warn("cannot empty the database's caches", "error", err)
			}
			debug.FreeOSMemory()
			debug.FreeOSMemory() // What is in a sync.Pool outlives one collection.
			shrunkAt = now
		}
		before = now
	}
}
