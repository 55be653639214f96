package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"panguan/internal/app"
)

const (
	eventWriteTime = 30 * time.Second       // for a client to accept one event
	panelPace      = 200 * time.Millisecond // between two looks at work in the background
	panelSilence   = 25 * time.Second       // a proxy may drop a connection that is silent for longer
	pagePatience   = time.Second            // a page waits so long for such work, which is often enough
)

// follow sends a part of a page whenever it changes, until look says that it is final.
func (s *site) follow(r *request, page, part string, look looker) error {
	return s.followAt(r, panelPace, page, part, look)
}

type looker func(context.Context) (data any, final bool, err error)

func (s *site) followAt(r *request, pace time.Duration, page, part string, look looker) error {
	ctx, cancel := s.streamContext(r)
	defer cancel()
	var last string
	for sent := (time.Time{}); ; {
		data, final, err := look(ctx)
		if err != nil && ctx.Err() != nil {
			return nil //nolint:nilerr // The end of the stream has cut the query short.
		} else if err != nil {
			return err
		}
		html, err := r.renderPart(page, part, data)
		if err == nil && (final || html != last || time.Since(sent) > panelSilence) {
			last, sent, err = html, time.Now(), r.sendEvent(final, html)
		}
		if err != nil || final {
			return err
		}
		select {
		case <-time.After(pace):
		case <-ctx.Done():
			return nil
		}
	}
}

func (r *request) renderPart(page, part string, data any) (string, error) {
	var html strings.Builder
	err := r.locale.execute(&html, page, part, data)
	return html.String(), err
}

// streamPanel sends the submission page's result panel, ready to be swapped
// in, so that the page's script needs neither wording nor markup.
func (s *site) streamPanel(r *request, id int64) error {
	return s.stream(r, id, func(result app.Result) (any, error) {
		panel, err := s.resultPanel(r, result)
		if err != nil {
			return nil, err
		}
		return r.renderPart("submission", "result", panel)
	})
}

func (s *site) streamJSON(r *request, id int64) error {
	return s.stream(r, id, func(result app.Result) (any, error) { return result, nil })
}

// stream sends a submission's result as server-sent events, each a line of
// JSON, and ends with the verdict.
func (s *site) stream(r *request, id int64, present func(app.Result) (any, error)) error {
	ctx, cancel := s.streamContext(r)
	defer cancel()
	for result, err := range s.Submissions.Watch(ctx, r.actor, id) {
		if err != nil {
			return err
		}
		data, err := present(result)
		if err != nil {
			return err
		}
		if err := r.sendEvent(result.Status == app.Done, data); err != nil {
			return err
		}
	}
	return nil
}

// streamContext ends with the request, or when the server begins to stop.
func (s *site) streamContext(r *request) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(r.ctx())
	forget := context.AfterFunc(s.closing, cancel)
	return ctx, func() {
		forget()
		cancel()
	}
}

func (r *request) sendEvent(last bool, data any) error {
	name := "progress"
	if last {
		name = "done"
	}
	encoded, err := json.Marshal(data)
	if err != nil {
		return err
	}
	r.Header("Content-Type", "text/event-stream")
	r.Header("X-Accel-Buffering", "no") // Or nginx would hold the events back.
	connection := http.NewResponseController(r.Writer)
	if err := connection.SetWriteDeadline(time.Now().Add(eventWriteTime)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(r.Writer, "event: %s\ndata: %s\n\n", name, encoded); err != nil {
		return err
	}
	return connection.Flush()
}
