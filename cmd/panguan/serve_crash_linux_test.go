package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"panguan/internal/testenv"
)

// A wreck is what killed servers could leave behind.
type wreck struct {
	servers, descendants []int
	cache                string
}

func (w *wreck) kill(d *deployment) {
	pid := d.server.Process.Pid
	d.check(d.server.Process.Signal(syscall.SIGSTOP)) // so that it starts no more
	w.servers, w.descendants = append(w.servers, pid), append(w.descendants, descendants(pid)...)
	kill(d.server)
}

// stat returns a process's state and parent, or nothing if it is gone.
func stat(pid int) (state string, parent int) {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, _ = fmt.Sscan(string(text[bytes.LastIndexByte(text, ')')+1:]), &state, &parent)
	return state, parent
}

func descendants(pid int) []int {
	children := map[int][]int{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if child, err := strconv.Atoi(entry.Name()); err == nil {
			_, parent := stat(child)
			children[parent] = append(children[parent], child)
		}
	}
	found := children[pid]
	for i := 0; i < len(found); i++ {
		found = append(found, children[found[i]]...)
	}
	return found
}

// wantGone is for after one more server has started and stopped.
func (w *wreck) wantGone(d *deployment) {
	if len(w.descendants) == 0 {
		d.t.Error("no kill found a sandbox, so this proves nothing")
	}
	for _, pid := range w.descendants {
		if state, _ := stat(pid); state != "" && state != "Z" {
			d.t.Errorf("process %d is left", pid)
		}
	}
	if mounts, err := os.ReadFile("/proc/self/mountinfo"); err != nil || bytes.Contains(mounts, []byte(filepath.Dir(d.dir))) {
		d.t.Errorf("a mount is left: %v\n%s", err, mounts)
	}
	for _, root := range []string{"/sys/fs/cgroup", d.dir, w.cache} {
		_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
			dir, name := filepath.Split(path)
			ofServer := func(pid int) bool { return strings.HasPrefix(name, fmt.Sprintf("panguan-box-%d-", pid)) }
			if slices.ContainsFunc(w.servers, ofServer) || slices.Contains([]string{"panguan.tmp", "incoming"}, filepath.Base(dir)) {
				d.t.Errorf("%s is left", path)
			}
			return nil
		})
	}
}

func TestARestartFinishesTheBacklogWithNoNewTraffic(t *testing.T) {
	d := newSumDeployment(t)
	w := wreck{cache: t.TempDir()}
	serve := []string{"env", "PANGUAN_CACHE=" + w.cache, "panguan", "serve", "--slots", "2", "--languages", d.onlyC()}
	d.start(serve...)
	d.submitSlow(1)
	for id := 2; id <= 54; id++ {
		source := strings.Replace(slowSum, "100000", map[bool]string{true: "500000", false: "0"}[id < 5], 1)
		d.want("/api/v1/submissions", map[string]string{"problem": "sum", "language": "c", "source": source}, `{"id":`)
	}
	w.kill(d)
	// What a kill in the middle of a write leaves.
	for _, dir := range []string{d.dir + "/panguan.tmp", d.dir + "/blobs/incoming", w.cache + "/programs/incoming"} {
		d.check(os.WriteFile(filepath.Join(dir, "half"), nil, 0o600))
	}
	d.start(serve...)
	d.awaitLog("msg=judged submission=54 ", 1)
	d.wantOneResultEach(54)
	d.stop()
	w.wantGone(d)
}

// try is a request that the server's death may cut short.
func (d *deployment) try(path string, body, reply any) (acknowledged bool) {
	data, _ := json.Marshal(body)
	req, _ := http.NewRequestWithContext(d.t.Context(), http.MethodPost, d.url+path, bytes.NewReader(data))
	req.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bearer " + d.token}}
	res, err := d.client.Do(req)
	if err != nil {
		return false
	}
	defer res.Body.Close()
	text, err := io.ReadAll(res.Body)
	if err == nil && res.StatusCode/100 != 2 {
		d.t.Errorf("%s gave %s: %s", path, res.Status, text)
	}
	return err == nil && res.StatusCode/100 == 2 && json.Unmarshal(text, reply) == nil
}

func TestLongRandomKillsLoseNothingAndLeaveNothing(t *testing.T) {
	if os.Getenv("PANGUAN_TEST_LONG") == "" {
		t.Skip("make test-crash runs this")
	}
	d := newSumDeployment(t)
	w := wreck{cache: t.TempDir()}
	languages := d.file("languages.yaml", "[{id: cpp, disabled: true}, {id: go, disabled: true}, {id: java, disabled: true}, {id: rust, disabled: true}]")
	serve := []string{"env", "PANGUAN_CACHE=" + w.cache, "panguan", "serve", "--slots", "2", "--log-level", "warn", "--languages", languages}

	random := rand.New(rand.NewPCG(1, 2))
	sources, revisions, inputs := map[int]string{}, map[int]string{}, 0
	const kills = 60
	for round := range kills {
		d.start(serve...)
		var load sync.WaitGroup
		load.Go(func() {
			for n := 0; ; n++ {
				var reply struct{ ID int }
				mark := fmt.Sprintf("/* %d.%d */", round, n)
				source := strings.Replace(slowSum, "100000", "0", 1) + mark
				if !d.try("/api/v1/submissions", map[string]string{"problem": "sum", "language": "c", "source": source}, &reply) {
					return
				}
				sources[reply.ID] = mark
				time.Sleep(50 * time.Millisecond)
			}
		})
		load.Go(func() {
			for {
				var reply struct{ Revision int }
				inputs++
				input := fmt.Sprintf("%d %d\n", 1+inputs%97, 50+inputs/97) // A test that the problem has already would make no revision.
				if !d.try("/api/v1/problems/sum/tests", map[string]string{"input": input}, new(any)) || !d.try("/api/v1/problems/sum/publish", struct{}{}, &reply) {
					return
				}
				revisions[reply.Revision] = input
				time.Sleep(200 * time.Millisecond)
			}
		})
		time.Sleep(time.Duration(random.IntN(1500)) * time.Millisecond)
		w.kill(d)
		load.Wait()
	}

	d.start(serve...)
	for id, mark := range sources {
		d.wantAccepted(id)
		d.want(fmt.Sprint("/api/v1/submissions/", id), nil, mark, `"earlier_judgings":[]`)
	}
	for number, input := range revisions {
		d.want(fmt.Sprint("/api/v1/problems/sum/revisions/", number), nil, fmt.Sprintf(`"how":"added","key":"%x`, sha256.Sum256([]byte(input))))
		d.want(fmt.Sprintf("/problems/sum/tests/%x/input", sha256.Sum256([]byte(input))), nil, input)
	}
	d.awaitReply("/api/v1/queue", `"running":0,"waiting":0`)
	d.stop()
	w.wantGone(d)
	if len(sources) < kills || len(revisions) < kills/4 || strings.Contains(d.log.String(), "attempt at judging failed") {
		t.Error("the load was too light, or an attempt failed")
	}
	t.Logf("%d kills, %d submissions, %d revisions, %d processes watched", kills, len(sources), len(revisions), len(w.descendants))
}

func TestSIGTERMLetsTheRunningSubmissionEndAndStartsNoOther(t *testing.T) {
	d := newSumDeployment(t)
	d.start("panguan", "serve", "--slots", "1", "--languages", d.onlyC())
	d.submitSlow(1)
	d.submit(2)
	events := d.open("/api/v1/submissions/1/events", nil)
	defer events.Close()
	d.stop()
	if text, err := io.ReadAll(events); !bytes.Contains(text, []byte(`"status":"done","verdict":"AC"`)) {
		t.Errorf("its owner saw %s, %v", text, err)
	}
	d.start("panguan", "serve", "--slots", "0", "--languages", d.onlyC())
	d.want("/api/v1/submissions/2", nil, `"status":"queued"`)
}

func TestAHangupUnderNohupChangesNothing(t *testing.T) {
	d := newSumDeployment(t)
	d.start("nohup", "panguan", "serve", "--slots", "1", "--languages", d.onlyC())
	d.check(d.server.Process.Signal(syscall.SIGHUP))
	d.submit(1)
	d.wantAccepted(1)
}

// onSmallDisk is the start of a command line that has a copy of dir, on a small disk of its own, in dir's place.
func (d *deployment) onSmallDisk(dir string) []string {
	line := []string{"unshare", "--mount"}
	if os.Geteuid() != 0 {
		line = append(line, "--user", "--map-current-user", "--keep-caps")
	}
	line = append(line, "sh", "-ec", `cd "$0"; mount --no-canonicalize -t tmpfs -o size=300m,mode=700 small "$0"; cp -a . "$0"; cd /; exec "$@"`, dir)
	if out, err := d.command(append(line, "true")...).CombinedOutput(); err != nil {
		testenv.Missing(d.t, fmt.Sprintf("a tmpfs in a mount namespace: %v: %s", err, out))
	}
	return line
}

// fill leaves so many bytes free on a process's small disk, until the returned function is called.
func (d *deployment) fill(pid int, dir string, spare int64) (empty func()) {
	file, err := os.CreateTemp(fmt.Sprintf("/proc/%d/root%s", pid, dir), "filler")
	d.check(err)
	defer file.Close()
	for err = unix.ENOSPC; errors.Is(err, unix.ENOSPC); { // The process may write meanwhile.
		var disk unix.Statfs_t
		d.check(unix.Fstatfs(int(file.Fd()), &disk))
		if disk.Type != unix.TMPFS_MAGIC || int64(disk.Blocks)*disk.Bsize != 300<<20 {
			d.t.Fatalf("%s is not on the small disk, so it is not filled", dir)
		}
		err = unix.Fallocate(int(file.Fd()), 0, 0, int64(disk.Bavail)*disk.Bsize-spare)
	}
	d.check(err)
	return func() { d.check(os.Remove(file.Name())) }
}

func TestAFullDiskPausesJudgingUntilThereIsRoom(t *testing.T) {
	d := newSumDeployment(t)
	d.start(append(d.onSmallDisk(d.dir), "panguan", "serve", "--slots", "1", "--languages", d.onlyC())...)

	// With no byte left, nothing new is taken, and the result of what is running waits.
	d.submitSlow(1)
	d.check(d.server.Process.Signal(syscall.SIGSTOP)) // Filling can take longer than the judging.
	defer d.server.Process.Signal(syscall.SIGCONT)    //nolint:errcheck // In case filling fails.
	empty := d.fill(d.server.Process.Pid, d.dir, 0)
	d.check(d.server.Process.Signal(syscall.SIGCONT))
	d.want("/api/v1/submissions", map[string]string{"problem": "sum", "language": "c", "source": slowSum}, `"status":503`, "disk is full")
	d.awaitLog("cannot record a result yet", 1)
	d.want("/problems", nil, "disk is full", "0 MiB free")
	empty()
	d.wantAccepted(1)

	// With a little, submissions are stored and wait.
	empty = d.fill(d.server.Process.Pid, d.dir, 8<<20)
	d.submit(2)
	d.want("/metrics", nil, "panguan_disk_full 1")
	time.Sleep(500 * time.Millisecond)
	d.want("/api/v1/submissions/2", nil, `"status":"queued"`)
	empty()
	d.wantOneResultEach(2)
	if strings.Contains(d.want("/problems", nil), "disk is full") || strings.Contains(d.log.String(), "attempt at judging failed") {
		t.Error("the banner outlived its cause, or the disk was held against a submission")
	}
}

func TestAWorkerWithAFullDiskGivesItsTaskBack(t *testing.T) {
	d := newSumDeployment(t)
	addr := d.freeAddr()
	d.start("panguan", "serve", "--slots", "0", "--cluster", addr, "--languages", d.onlyC())
	line, _ := d.addWorker("far", "--server", addr)
	cache := line[slices.Index(line, "--cache")+1]
	far := d.spawn(append(d.onSmallDisk(cache), line...)...)
	d.awaitReply("/api/v1/workers", `"state":"online"`)
	empty := d.fill(far.Process.Pid, cache, 0)
	d.submit(1)
	d.awaitLog("this machine pauses judging", 1)
	d.awaitReply("/workers", "0 MiB free")
	empty()
	d.wantOneResultEach(1)
	if strings.Contains(d.log.String(), "attempt at judging failed") {
		t.Error("the disk was held against the submission")
	}
}
