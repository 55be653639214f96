package scale

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	binary   = "../../bin/panguan"
	idleTime = 5 * time.Second
)

// A server is the built binary on a seeded folder.
type server struct {
	*site
	dir     string
	process *exec.Cmd
}

func newServer(b *testing.B, dir string) *server {
	s := &server{site: newSite(b, dir), dir: dir}
	b.Cleanup(func() {
		if s.process != nil {
			s.stop(syscall.SIGTERM)
		}
	})
	return s
}

// start returns how long the server took to say that it is ready.
func (s *server) start(flags ...string) time.Duration {
	began := time.Now()
	process := exec.Command(binary, append([]string{"serve", "--addr", "127.0.0.1:0", "--data", s.dir}, flags...)...)
	log, err := os.Create(s.dir + ".log")
	check(s.t, err)
	defer log.Close()
	process.Stderr = log
	stdout, err := process.StdoutPipe()
	check(s.t, errors.Join(err, process.Start()))
	s.process, s.url = process, ""
	for lines := bufio.NewScanner(stdout); s.url == ""; {
		if !lines.Scan() {
			said, _ := os.ReadFile(log.Name())
			s.t.Fatalf("the server ended: %s", said)
		}
		s.url = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	}
	go io.Copy(io.Discard, stdout) //nolint:errcheck // It ends with the process.
	_, err = s.fetch(visitor, "/readyz", "")
	check(s.t, err)
	return time.Since(began)
}

func (s *server) stop(signal syscall.Signal) {
	process := s.process
	s.process = nil
	s.client.CloseIdleConnections()
	check(s.t, process.Process.Signal(signal))
	if err := process.Wait(); signal != syscall.SIGKILL {
		check(s.t, err)
	}
}

// memory reads a field of the server's status, in MiB.
func (s *server) memory(field string) int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	check(s.t, err)
	kib, err := strconv.Atoi(string(regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)[1]))
	check(s.t, err)
	return (kib + 1023) >> 10
}

func (s *server) idle(f *figures, measure string) {
	time.Sleep(idleTime)
	mib := s.memory("VmRSS")
	f.add(measure, fmt.Sprintf("%d MiB, of which %d is the binary and its libraries", mib, s.memory("RssFile")), "under 80 MiB", mib < 80)
}

// restart measures a server with its judge, so the queue must be empty.
func (s *server) restart(f *figures, flags ...string) {
	var took []time.Duration
	for i := range 5 {
		if i > 0 {
			s.stop(syscall.SIGTERM)
		}
		took = append(took, s.start(flags...))
	}
	f.add("Start to ready, the slowest of 5", ms(slices.Max(took)), "under 1 s", slices.Max(took) < time.Second)
	s.idle(f, "Idle memory with a judge, after a start")
	s.useAll()
	s.idle(f, "The same after judging, and every page in both languages")
	s.stop(syscall.SIGTERM)
}

// useAll has the server load all that it loads only when it is first needed.
func (s *server) useAll() {
	for _, p := range pages() {
		separator := "?"
		if strings.Contains(p.path, "?") {
			separator = "&"
		}
		s.load(p)
		s.load(page{path: p.path + separator + "lang=zh", reader: p.reader})
	}
	var receipt struct{ ID int64 }
	reply, err := s.fetch(admin, "/api/v1/submissions", toJSON(s.t, map[string]string{"problem": "frog-cups", "language": "c", "source": source}))
	check(s.t, errors.Join(err, json.Unmarshal(reply, &receipt)))
	s.await(fmt.Sprint("/api/v1/submissions/", receipt.ID), `"status":"done"`)
	s.await("/api/v1/contests/1/repin/A", `"done":true`) // Its page has begun a preview.
}

func (s *server) await(path, want string) {
	for end := time.Now().Add(5 * time.Minute); ; time.Sleep(time.Second) {
		reply, err := s.fetch(admin, path, "")
		check(s.t, err)
		if bytes.Contains(reply, []byte(want)) {
			return
		} else if time.Now().After(end) {
			s.t.Fatalf("%s still has no %s: %s", path, want, reply)
		}
	}
}
