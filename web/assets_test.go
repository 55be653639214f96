package web

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"
)

func TestABundledScriptIsSentCompressedOnlyIfAskedFor(t *testing.T) {
	s := newSite(t)
	needBundle(t)
	get := func(accepted, encoding string) string {
		t.Helper()
		got := s.visitor.with("Accept-Encoding", accepted).get("/static/" + mathsScript).want(200)
		if h := got.header; h.Get("Content-Encoding") != encoding || h.Get("Vary") != "Accept-Encoding" || !strings.Contains(h.Get("Content-Type"), "javascript") {
			t.Errorf("%q got the header %v", accepted, h)
		}
		return got.body
	}
	compressed, err := gzip.NewReader(strings.NewReader(get("br, gzip, deflate", "gzip")))
	s.check(err)
	script, err := io.ReadAll(compressed)
	s.check(err)
	for _, accepted := range []string{"identity", "gzip;q=0", "gzip ; q=0"} {
		if plain := get(accepted, ""); plain != string(script) || !strings.Contains(plain, "katex") {
			t.Errorf("%q got another script", accepted)
		}
	}
}
