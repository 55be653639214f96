package app

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"
)

func TestATaskIsRepeatedOnlyIfItMightEndOtherwise(t *testing.T) {
	for _, c := range []struct {
		ending error
		mark   int64
		runs   int
	}{
		{nil, 0, 1},
		{nil, 1, 2},
		{io.ErrUnexpectedEOF, 0, 2},
		{fmt.Errorf("submission 1: %w", errNoJudge()), 0, 1},
		{errNoJudge(), 1, 2},
	} {
		var ts tasks[struct{}]
		runs := 0
		for _, mark := range []int64{0, c.mark} {
			ts.start(1, stamp{mark: [2]int64{mark}}, struct{}{}, func(context.Context, update[struct{}]) error { runs++; return c.ending })
			if _, state, _ := ts.get(t.Context(), 1, time.Minute); state.Failure.IsZero() != (c.ending == nil) {
				t.Errorf("%+v ended as %+v", c, state)
			}
		}
		if runs != c.runs {
			t.Errorf("%+v ran %d times", c, runs)
		}
	}
}
