package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/gin-gonic/gin"
)

func TestAStreamThatTheServerEndsHasNotFailed(t *testing.T) {
	closing, stop := context.WithCancel(t.Context())
	s := &site{closing: closing}
	r := &request{Context: &gin.Context{Request: httptest.NewRequest(http.MethodGet, "/", nil)}}
	if err := s.follow(r, "", "", func(context.Context) (any, bool, error) { return nil, false, io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("a query that failed gave %v", err)
	}
	err := s.follow(r, "", "", func(ctx context.Context) (any, bool, error) {
		stop()
		<-ctx.Done()
		return nil, false, ctx.Err()
	})
	if err != nil {
		t.Errorf("a query that was cut short gave %v", err)
	}
}
