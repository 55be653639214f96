package scale

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	keep    = flag.String("keep", "", "keep the seeded folders in `DIR`, and use those that are there")
	only    = flag.String("only", "", "load only the pages whose group or path matches `REGEXP`")
	samples = flag.Int("samples", 100, "load each page `N` times from each server")
	each    = flag.Bool("each", false, "print a row for each page, and not for each group")
)

// figures are the rows of a Markdown table.
type figures struct {
	b    *testing.B
	rows []string
}

// add fails the benchmark unless the figure holds.
func (f *figures) add(measure, figure, bound string, holds bool) {
	if !holds {
		f.b.Errorf("%s: %s, and the bound is %s", measure, figure, bound)
	}
	f.rows = append(f.rows, fmt.Sprintf("| %s | %s | %s |", measure, figure, bound))
}

func (f *figures) memory(measure string, mib, bound int) {
	f.add(measure, fmt.Sprint(mib, " MiB"), fmt.Sprint("under ", bound, " MiB"), mib < bound)
}

func ms(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// BenchmarkScale runs bin/panguan, and prints the tables of docs/scale.md.
func BenchmarkScale(b *testing.B) {
	full := size{submissions: 1_000_000, users: 20_000, problems: 5000, contest: 5000, work: 7500, rejudges: 10_000}
	small, large := newServer(b, seeded(b, full.over(10))), newServer(b, seeded(b, full))
	syscall.Sync() // or the seeding's writes would slow the first commits
	f := &figures{b: b}
	defer func() {
		fmt.Printf("\n| Measure | Figure | Bound |\n|---|---|---|\n%s\n\n", strings.Join(f.rows, "\n"))
	}()

	small.start("--slots", "0")
	large.start("--slots", "0")
	comparePages(b, small.site, large.site)
	small.stop(syscall.SIGTERM)
	large.idle(f, "Idle memory with no slots, after all those pages")

	receipts := large.burst(f)
	large.holdStreams(f, receipts)
	large.client.CloseIdleConnections()
	large.idle(f, "Idle memory once those have closed")
	large.stop(syscall.SIGTERM)
	large.dispatch(f)
	large.restart(f)
}

// seeded returns a folder that the benchmark may change.
func seeded(b *testing.B, s size) string {
	dir := filepath.Join(cmp.Or(*keep, b.TempDir()), fmt.Sprint(s.submissions))
	if _, err := os.Stat(dir); err != nil {
		began := time.Now()
		check(b, os.RemoveAll(dir+".part"))
		seed(b, dir+".part", s)
		check(b, os.Rename(dir+".part", dir))
		info, err := os.Stat(filepath.Join(dir, "panguan.db"))
		check(b, err)
		fmt.Printf("Seeded %d submissions, %d MiB, in %.0f s.\n", s.submissions, info.Size()>>20, time.Since(began).Seconds())
	}
	if *keep == "" {
		return dir
	}
	copied := b.TempDir()
	check(b, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}
