package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"panguan/internal/app"
	"panguan/internal/folder"
	"panguan/internal/queue"
	"panguan/judge"
	"panguan/web"
)

const (
	defaultAddr = "127.0.0.1:8080"

	minLease, maxLease = 3 * time.Second, time.Hour
)

// A server is the site, its local judging and its end of a cluster.
type server struct {
	service
	listening
	clustering
	dataDir string
	lease   time.Duration

	out io.Writer
}

func newServeCommand() *cobra.Command {
	var s server
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the site, and judge its submissions",
		Long: "Run the site, and judge its submissions. With --slots 0 it judges nothing itself.\n\n" +
			"Each flag has a variable, such as PANGUAN_ADDR for --addr and PANGUAN_TLS_CERT for --tls-cert.",
		Args: withUsage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := s.configure(cmd, 0); err != nil {
				return err
			}
			if s.lease < minLease || s.lease > maxLease {
				return fmt.Errorf("--lease must be from %v to %v, not %v", minLease, maxLease, s.lease)
			}
			if err := errors.Join(s.listening.check(), s.clustering.check()); err != nil {
				return err
			}
			s.out = cmd.OutOrStdout()
			return s.run(cmd.Context())
		},
	}
	s.service.addFlags(cmd.Flags())
	s.listening.addFlags(cmd.Flags())
	s.clustering.addFlags(cmd.Flags())
	cmd.Flags().DurationVar(&s.lease, "lease", queue.DefaultLease, "give a job to another worker after its own has been silent for this `TIME`")
	addDataFlag(cmd, &s.dataDir)
	return cmd
}

// run takes the data folder and a judge, serves until ctx ends, and gives both back.
func (s *server) run(ctx context.Context) (err error) {
	lock, tempDir, err := folder.LockServer(ctx, s.dataDir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Close()) }()
	// Uploads are large, and /tmp is often memory that nobody clears after a kill.
	if err := os.Setenv("TMPDIR", tempDir); err != nil {
		return err
	}

	config := app.Config{Dir: s.dataDir, Slots: s.slots, Clustered: s.clustered(), Lease: s.lease, Logger: s.logger}
	var remedy string
	if config.Judge, remedy, err = s.openJudge(ctx); err != nil {
		return err
	}
	if config.Judge != nil {
		defer func() { err = errors.Join(err, config.Judge.Close()) }()
	} else if config.Languages, err = judge.InstalledLanguages(ctx, s.languages); err != nil {
		return err
	}
	return withApp(ctx, config, func(a *app.App) error { return s.serve(ctx, a, config.Judge, remedy) })
}

// openJudge gives no judge when there are no slots, nor on a host that forbids
// the sandbox. The site runs all the same, and shows the remedy.
func (s *server) openJudge(ctx context.Context) (j *judge.Judge, remedy string, err error) {
	if s.slots == 0 {
		return nil, "", nil
	}
	j, err = judge.New(ctx, judge.Config{Slots: s.slots, LanguagesFile: s.languages, Private: []string{s.dataDir}, Logger: s.logger})
	if unavailable, ok := errors.AsType[*judge.UnavailableError](err); ok {
		s.logger.Error("submissions will be stored but not judged", "error", err)
		return nil, strings.TrimSpace(unavailable.Remedy), nil
	}
	return j, "", err
}

// serve stops in two steps. When ctx ends, no job is handed out any more, but the site and the
// cluster stay up while the running ones end, so that their owners see the verdicts.
func (s *server) serve(ctx context.Context, a *app.App, j *judge.Judge, remedy string) error {
	if err := errors.Join(a.Problems.InstallBuiltins(ctx), a.Queue.Recover(ctx), a.Workers.Refresh(ctx)); err != nil {
		return err
	}
	setupToken, err := a.Accounts.SetupToken(ctx)
	if err != nil {
		return err
	}
	listener, metrics, err := s.listen(ctx, s.logger)
	if err != nil {
		return err
	}
	dispatcher, cluster, err := s.openCluster(ctx, a, s.logger)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	s.announce(listener.Addr(), metrics, cluster, setupToken, remedy)

	up, down := context.WithCancel(context.WithoutCancel(ctx))
	defer down()
	group, ctx := errgroup.WithContext(ctx)
	config := web.Config{App: a, Logger: s.logger, Remedy: remedy, TrustedProxies: s.proxies}
	group.Go(func() error { return web.Serve(up, listener, config) })
	if metrics != nil {
		group.Go(func() error { return web.ServeMetrics(up, metrics, config) })
	}
	if dispatcher != nil {
		defer dispatcher.Close()
		group.Go(func() error { return dispatcher.Run(up) })
	}
	if j != nil {
		w := s.newWorker(j, a.Queue)
		w.Files, w.Fetch, w.Choosy = a.Queue.Files(), a.Queue.Fetch, s.clustered()
		group.Go(func() error { s.work(ctx, w); return nil })
	}
	group.Go(func() error { a.Queue.Supervise(up); return nil })
	group.Go(func() error { s.shrinkWhenQuiet(ctx, a); return nil })
	group.Go(func() error { folder.CollectDaily(ctx, s.dataDir, s.logger); return nil })

	<-ctx.Done()
	s.sayStopping()
	draining, cancel := context.WithTimeout(up, s.drain)
	defer cancel()
	if a.Queue.Drain(draining) != nil {
		s.logger.Warn("some judgings are cut short, and will be repeated after the next start")
	}
	down()
	return group.Wait()
}

func (s *server) announce(addr net.Addr, metrics net.Listener, cluster, setupToken, remedy string) {
	site := s.scheme() + addr.String()
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		site = fmt.Sprintf("%slocalhost:%d", s.scheme(), tcp.Port)
	}
	t := newTerminal(s.out)
	if remedy != "" {
		t.printf("%s\n\n%s\n\n", t.paint(yellow, "This host does not allow the sandbox, so submissions will wait."), remedy)
	}
	t.printf("Panguan is serving %s\n", t.paint(green, site))
	if cluster != "" {
		t.printf("Workers join at %s\n", cluster)
	} else if s.slots == 0 {
		t.printf("It has no slots, so submissions will wait.\n")
	}
	if metrics != nil {
		t.printf("Metrics are at http://%s/metrics\n", metrics.Addr())
	}
	if note := web.Lacks(); note != "" {
		t.printf("%s\n", note)
	}
	if setupToken != "" {
		t.printf("\nThere is no admin yet. Create one with this link, which works once:\n\n  %s/setup?token=%s\n\n", site, setupToken)
	}
}
