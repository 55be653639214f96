package web

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"panguan/internal/app"
	"panguan/internal/blob"
	"panguan/internal/formats"
	"panguan/internal/problem"
	"panguan/internal/store"
	"panguan/internal/testenv"
	"panguan/internal/worker"
)

// Solutions to testdata/square. The second passes its tests, but overflows from 46341 on.
const (
	rightSource    = "#include <stdio.h>\nint main(void) { long long n; scanf(\"%lld\", &n); printf(\"%lld\\n\", n * n); }\n"
	overflowSource = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * n); }\n"

	password = "correct horse"
)

// A testSite is the real site on a loopback port, with the problem "square" and
// a client for each kind of actor.
type testSite struct {
	t      testing.TB
	app    *app.App
	dir    string
	url    string
	worker *worker.Worker

	// The site's clock gains a tick, in nanoseconds, whenever it is read.
	tick, ahead atomic.Int64
	stopped     atomic.Pointer[time.Time] // if set, it stands still instead

	visitor, user, rival, setter client
}

// newSite judges nothing until [testSite.startJudging].
func newSite(t *testing.T) *testSite {
	t.Helper()
	t.Parallel()
	return openSite(t, nil)
}

func openSite(t testing.TB, stopped *time.Time) *testSite {
	t.Helper()
	s := &testSite{t: t, dir: t.TempDir()}
	s.stopped.Store(stopped)
	j, logger := testenv.Judge(t, "c"), slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	first, err := firstAccounts()
	s.check(err)
	s.check(os.CopyFS(s.dir, first.folder))
	s.app, err = app.Open(t.Context(), app.Config{Dir: s.dir, Judge: j, Logger: logger, Now: s.now})
	s.check(err)
	t.Cleanup(func() { s.check(s.app.Close()) })
	s.worker = &worker.Worker{Queue: s.app.Queue, Judge: j, Files: s.app.Queue.Files(), Logger: logger}
	s.addProblem("square", func(*problem.Revision) {})

	s.serve(Config{})
	s.visitor = client{site: s}
	s.user, s.rival, s.setter = s.bearing(first.tokens[0]), s.bearing(first.tokens[1]), s.bearing(first.tokens[2])
	return s
}

type seededFolder struct {
	folder fstest.MapFS
	tokens [3]string
}

// firstAccounts are those that every site starts with. They are made once, since passwords are slow to hash.
var firstAccounts = sync.OnceValues(func() (first seededFolder, err error) {
	dir, err := os.MkdirTemp("", "accounts")
	if err != nil {
		return first, err
	}
	defer os.RemoveAll(dir)
	a, err := app.Open(context.Background(), app.Config{Dir: dir})
	if err != nil {
		return first, err
	}
	var errs [3]error
	first.tokens[0], errs[0] = addAccount(context.Background(), a, "小明", app.RoleUser)
	first.tokens[1], errs[1] = addAccount(context.Background(), a, "rival", app.RoleUser)
	first.tokens[2], errs[2] = addAccount(context.Background(), a, "setter", app.RoleSetter)
	closeErr := a.Close()
	database, err := os.ReadFile(filepath.Join(dir, store.FileName))
	first.folder = fstest.MapFS{store.FileName: {Data: database}}
	return first, errors.Join(errors.Join(errs[:]...), closeErr, err)
})

func addAccount(ctx context.Context, a *app.App, name string, role app.Role) (secret string, err error) {
	if err := a.Accounts.Add(ctx, app.Operator(), app.Credentials{Name: name, Password: password}, role); err != nil {
		return "", err
	}
	token, err := a.Accounts.NewToken(ctx, app.Operator(), name, "")
	return token.Secret, err
}

func (s *testSite) bearing(token string) client {
	return s.visitor.with("Authorization", "Bearer "+token)
}

func (s *testSite) now() time.Time {
	if stopped := s.stopped.Load(); stopped != nil {
		return *stopped
	}
	return time.Now().Add(time.Duration(s.ahead.Add(s.tick.Load())))
}

// serve starts a server, to which the clients then speak.
func (s *testSite) serve(config Config) {
	listener, err := new(net.ListenConfig).Listen(s.t.Context(), "tcp", "127.0.0.1:0")
	s.check(err)
	s.url = "http://" + listener.Addr().String()
	config.App, config.Logger = s.app, s.worker.Logger
	s.inBackground(func(ctx context.Context) {
		if err := Serve(ctx, listener, config); err != nil {
			s.t.Error(err)
		}
	})
}

func (s *testSite) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *testSite) inBackground(run func(context.Context)) {
	var running sync.WaitGroup
	running.Go(func() { run(s.t.Context()) })
	s.t.Cleanup(running.Wait)
}

func (s *testSite) startJudging() {
	s.inBackground(func(ctx context.Context) { s.worker.Run(ctx, 2) })
}

// addProblem imports a variation on testdata/square.
func (s *testSite) addProblem(slug string, vary func(*problem.Revision)) {
	s.t.Helper()
	s.addProblemWith(slug, func(rev *problem.Revision, _ func(string) blob.Ref) { vary(rev) })
}

// addProblemWith lets the variation put new files.
func (s *testSite) addProblemWith(slug string, vary func(rev *problem.Revision, put func(string) blob.Ref)) {
	s.t.Helper()
	staged, err := blob.Temp()
	s.check(err)
	defer func() { s.check(staged.Close()) }()
	pkg, err := formats.Load("testdata/square", staged)
	s.check(err)
	pkg.Slug = slug
	vary(pkg.Revision, func(content string) blob.Ref {
		ref, err := staged.Put(strings.NewReader(content))
		s.check(err)
		return ref
	})
	_, err = s.app.Problems.Import(s.t.Context(), app.Operator(), pkg, staged, false)
	s.check(err)
}

func (s *testSite) account(name string, role app.Role) client {
	s.t.Helper()
	token, err := addAccount(s.t.Context(), s.app, name, role)
	s.check(err)
	return s.bearing(token)
}

// stored is a fingerprint of the data folder: if it is the same, nothing was written.
func (s *testSite) stored() string {
	s.t.Helper()
	hash, files := sha256.New(), os.DirFS(s.dir)
	s.check(fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(name, "-shm") { // Readers write to that one.
			return err
		}
		data, err := fs.ReadFile(files, name)
		hash.Write(append([]byte(name), data...))
		return err
	}))
	return string(hash.Sum(nil))
}

// A client sends requests with the same headers, and follows no redirect.
type client struct {
	site    *testSite
	headers map[string]string
}

func (c client) with(name, value string) client {
	headers := map[string]string{}
	maps.Copy(headers, c.headers)
	headers[name] = value
	return client{site: c.site, headers: headers}
}

// A payload is the body of a request.
type payload struct{ kind, data string }

func rawJSON(text string) payload { return payload{"application/json", text} }

func (s *testSite) json(pairs ...any) payload {
	data, err := json.Marshal(app.Facts(pairs...))
	s.check(err)
	return rawJSON(string(data))
}

func fields(pairs ...string) payload {
	values := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		values.Set(pair[0], pair[1])
	}
	return payload{"application/x-www-form-urlencoded", values.Encode()}
}

// multipart posts pairs as a browser does. A name "@NAME" is a file called NAME.
func (s *testSite) multipart(pairs ...string) payload {
	var data bytes.Buffer
	w := multipart.NewWriter(&data)
	for pair := range slices.Chunk(pairs, 2) {
		if name, isFile := strings.CutPrefix(pair[0], "@"); isFile {
			part, err := w.CreateFormFile("file", name)
			s.check(err)
			_, err = io.WriteString(part, pair[1])
			s.check(err)
		} else {
			s.check(w.WriteField(pair[0], pair[1]))
		}
	}
	s.check(w.Close())
	return payload{w.FormDataContentType(), data.String()}
}

// zip packs pairs of a name and a content.
func (s *testSite) zip(pairs ...string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for pair := range slices.Chunk(pairs, 2) {
		file, err := w.Create(pair[0])
		s.check(err)
		_, err = io.WriteString(file, pair[1])
		s.check(err)
	}
	s.check(w.Close())
	return data.String()
}

type response struct {
	t       testing.TB
	request string
	status  int
	header  http.Header
	body    string
}

func (c client) get(path string) response { return c.send(http.MethodGet, path, payload{}) }

func (c client) post(path string, body payload) response { return c.send(http.MethodPost, path, body) }

func (c client) send(method, path string, body payload) response {
	return c.site.read(method+" "+path, c.open(method, path, body)) //nolint:bodyclose // read closes it
}

func (c client) open(method, path string, body payload) *http.Response {
	s := c.site
	req, err := http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(body.data))
	s.check(err)
	for name, value := range c.with("Content-Type", body.kind).headers {
		req.Header.Set(name, value)
	}
	req.Host = c.headers["Host"]
	res, err := http.DefaultTransport.RoundTrip(req)
	s.check(err)
	return res
}

func (s *testSite) read(request string, res *http.Response) response {
	data, err := io.ReadAll(res.Body)
	s.check(errors.Join(err, res.Body.Close()))
	return response{t: s.t, request: request, status: res.StatusCode, header: res.Header, body: string(data)}
}

// want checks the status, and that the body has each text.
func (r response) want(status int, texts ...string) response {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("%s: status %d, want %d:\n%.4000s", r.request, r.status, status, r.body)
	}
	for _, text := range texts {
		if !strings.Contains(r.body, text) {
			r.t.Errorf("%s lacks %.200q:\n%.6000s", r.request, text, r.body)
		}
	}
	return r
}

func (r response) without(texts ...string) response {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.body, text) {
			r.t.Errorf("%s shows %q", r.request, text)
		}
	}
	return r
}

func decode[T any](r response) (value T) {
	r.t.Helper()
	if err := json.Unmarshal([]byte(r.body), &value); err != nil {
		r.t.Fatalf("%s: %v", r.request, err)
	}
	return value
}

// submit sends a C source for "square", and returns the path of its page.
func (c client) submit(source string) string { return c.submitTo("square", source) }

func (c client) submitTo(slug, source string) string {
	c.site.t.Helper()
	res := c.post("/api/v1/submissions", c.site.json("problem", slug, "language", "c", "source", source))
	return submissionPath(decode[receipt](res.want(http.StatusCreated)).ID)
}

// judged waits for a submission's verdict.
func (c client) judged(path string) app.Submission {
	c.site.t.Helper()
	c.get(apiRoot+path+"/events").want(http.StatusOK, "event: done")
	return decode[app.Submission](c.get(apiRoot + path).want(http.StatusOK))
}

// testPath is the page of the test of "square" that has this input.
func testPath(input string) string {
	return fmt.Sprintf("/problems/square/tests/%x", sha256.Sum256([]byte(input)))
}
