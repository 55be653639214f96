// Package app holds the site's use-cases, as a small service per noun. Each
// takes the [Actor] that it works for, checks what that actor may do, and
// returns views that hold only what that actor may see, so that pages, the API
// and live events cannot disagree about a secret.
package app

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"panguan/internal/blob"
	"panguan/internal/folder"
	"panguan/internal/queue"
	"panguan/internal/store"
	"panguan/judge"
)

// Config says where an App keeps its data and what it can run.
type Config struct {
	Dir       string           // the data folder
	Judge     *judge.Judge     // runs validators and reference solvers; nil where nothing can run
	Languages []judge.Language // those to accept when there is no Judge
	Slots     int              // how many the Judge has
	Clustered bool             // workers on other machines can join
	Lease     time.Duration    // zero is [queue.DefaultLease]
	Logger    *slog.Logger     // nil discards
	Now       func() time.Time // nil is the real clock
}

// An App is the services of one data folder.
type App struct {
	Accounts    *Accounts
	Problems    *Problems
	Imports     *Imports
	Editor      *Editor
	Drafts      *Drafts
	Previews    *Previews
	Releases    *Releases
	Searches    *Searches
	Proposals   *Proposals
	Submissions *Submissions
	Runs        *Runs
	Statistics  *Statistics
	Contests    *Contests
	Classes     *Classes
	Homework    *Homework
	Queue       *queue.Queue
	Workers     *Workers

	db     *store.Store
	logger *slog.Logger
}

// Open opens a data folder, and creates it if need be. Any number of commands
// may have it open, beside one server that has called [folder.LockServer].
func Open(ctx context.Context, config Config) (*App, error) {
	logger, now := config.Logger, config.Now
	if logger == nil {
		logger = slog.New(slog.DiscardHandler)
	}
	if now == nil {
		now = time.Now
	}
	if err := folder.Prepare(config.Dir); err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, config.Dir, now)
	if err != nil {
		return nil, err
	}
	blobs, err := blob.Open(folder.Blobs(config.Dir))
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}

	jobs := queue.New(db, queue.Config{Dir: config.Dir, Files: blobs, Lease: config.Lease, Logger: logger, Now: now})
	workers := &Workers{db: db, queue: jobs, judge: config.Judge, installed: config.Languages, clustered: config.Clustered}
	if config.Judge != nil {
		workers.localSlots = config.Slots
	}
	languages := workers.languages
	inputs := &intake{judge: config.Judge, blobs: blobs}
	drafts := &Drafts{db: db, blobs: blobs, intake: inputs}
	tried := trials{db: db, blobs: blobs, judge: config.Judge}
	proposals := newProposals(drafts, tried, now)
	problems := &Problems{db: db, blobs: blobs}
	submissions := &Submissions{db: db, queue: jobs, languages: languages, rate: newLimiter(submitBurst, submitEvery, now)}
	searches := newSearches(tried, now)
	accounts := newAccounts(db, now)
	a := &App{
		Accounts:    accounts,
		Contests:    &Contests{db: db, queue: jobs, boards: &boards{db: db, kept: map[boardKey]*keptBoard{}}, asking: newLimiter(askBurst, askEvery, now)},
		Classes:     &Classes{db: db, accounts: accounts},
		Homework:    &Homework{db: db},
		Problems:    problems,
		Imports:     newImports(problems, config.Judge, logger, now),
		Drafts:      drafts,
		Editor:      &Editor{db: db, blobs: blobs, intake: inputs, languages: languages},
		Previews:    &Previews{trials: tried},
		Releases:    &Releases{db: db, blobs: blobs, queue: jobs},
		Searches:    searches,
		Proposals:   proposals,
		Submissions: submissions,
		Runs:        newRuns(tried, submissions, searches, now),
		Statistics:  &Statistics{db: db},
		Queue:       jobs,
		Workers:     workers,
		db:          db,
		logger:      logger,
	}
	jobs.Metrics().MustRegister(newGauges(a))
	return a, nil
}

// Close stops the work in the background, and closes the database.
func (a *App) Close() error {
	a.Imports.close()
	a.Previews.tasks.close()
	a.Searches.tasks.close()
	a.Searches.hunts.close()
	a.Proposals.tallies.close()
	a.Contests.boards.making.Wait()
	return a.db.Close()
}

// Shrink gives the database's caches back to the system.
func (a *App) Shrink(ctx context.Context) error { return a.db.Shrink(ctx) }

// Ready reports whether the server should be sent requests.
func (a *App) Ready(ctx context.Context) error {
	if a.Queue.Draining() {
		return Refuse(Unavailable, "stopping", "The server is stopping.")
	}
	if err := a.db.Ping(ctx); err != nil {
		a.logger.Error("the database does not answer", "error", err)
		return Refuse(Unavailable, "not_ready", "The database does not answer.")
	}
	return nil
}
