// Panguan is a self-hosted online judge: the site, and commands for judging
// programs and preparing problems without it.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"panguan/judge"
)

// errFailed ends a command that did its job and has printed bad news, such as
// a verdict other than AC.
var errFailed = errors.New("failed")

// The exit codes.
const (
	exitOK     = 0
	exitFailed = 1
	exitError  = 2
)

func main() {
	runtime.MemProfileRate = 0 // NATS links the heap profiler in, whose table would grow to 1.5 MiB.
	os.Exit(run())
}

func run() int {
	// A signal only cancels the context, so that commands remove their cgroups
	// and scratch files on the way out. A second one ends the process at once.
	stopping := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stopping = append(stopping, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopping...)
	defer stop()
	context.AfterFunc(ctx, stop)

	// Likewise, a closed pipe must be a write error and not sudden death.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	err := newRootCommand().ExecuteContext(ctx)
	switch {
	case err == nil:
		return exitOK
	case errors.Is(err, errFailed):
		return exitFailed
	case ctx.Err() != nil:
		printError(os.Stderr, errors.New("interrupted"))
	default:
		printError(os.Stderr, err)
	}
	return exitError
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "panguan",
		Short:         "Panguan is a self-hosted online judge",
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(newServeCommand(), newWorkerCommand(), newUserCommand())
	root.AddCommand(newJudgeCommand(), newStressCommand())
	root.AddCommand(newLoginCommand(), newSubmitCommand())
	root.AddCommand(newProblemCommand())
	root.AddCommand(newBackupCommand(), newRestoreCommand(), newCollectCommand())
	root.AddCommand(newDoctorCommand(), newVersionCommand())
	return root
}

// withUsage makes a complaint about a command's arguments say what they should be.
func withUsage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			return fmt.Errorf("%w; usage: %s", err, cmd.UseLine())
		}
		return nil
	}
}

func printError(w io.Writer, err error) {
	fmt.Fprintln(w, "panguan:", strings.TrimSpace(err.Error()))
	if unavailable, ok := errors.AsType[*judge.UnavailableError](err); ok {
		fmt.Fprintf(w, "\n%s\n", strings.TrimSpace(unavailable.Remedy))
	}
}
