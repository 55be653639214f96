package store

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"panguan/internal/contest"
	"panguan/judge"
)

// A history does at random all that can bear on a tally.
type history struct {
	*fixture
	random   *rand.Rand
	users    []int64
	problems []int64
	last     int64 // submission
}

func pick[T any](random *rand.Rand, among ...T) T { return among[random.IntN(len(among))] }

func (h *history) step() (err error) {
	ctx, problemID := h.t.Context(), pick(h.random, h.problems...)
	c, err := h.Contest(ctx, Viewer{}, pick[int64](h.random, 1, 2))
	h.check(err)
	h.pass(time.Minute)
	switch n := h.random.IntN(100); {
	case n < 30:
		h.last, err = h.AddSubmission(ctx, Entry{
			UserID: pick(h.random, h.users...), ProblemID: problemID, Language: pick(h.random, "c", "go"), Source: []byte("source"),
			Contest: pick(h.random, Contest{}, Contest{}, c),
		})
	case n < 68:
		for range 1 + h.random.IntN(4) {
			if claim, claimErr := h.Claim(ctx, time.Minute, Wish{}); !errors.Is(claimErr, ErrNotFound) {
				result := judge.Result{Verdict: pick[judge.Verdict](h.random, "AC", "AC", "WA", "CE", "SE"), TimeMS: h.random.Int64N(4)}
				result.Score = float64(result.TimeMS)
				err = errors.Join(err, claimErr, h.Finish(ctx, claim.Attempt, result))
			}
		}
	case n < 76:
		err = h.Rejudge(ctx, 1+h.random.Int64N(h.last+1))
	case n < 78:
		_, err = h.RejudgeAll(ctx, problemID)
	case n < 82:
		_, err = h.RejudgeOutdated(ctx, problemID)
	case n < 87:
		h.problem.ID = problemID
		h.check(h.addTest(fmt.Sprint(h.clock.Unix())))
		_, err = h.Publish(ctx, problemID, Release{})
	case n < 93:
		err = h.SetHidden(ctx, problemID, h.random.IntN(3) == 0)
	case n < 97: // which seals again what the end has opened
		c.End = h.clock.Add(time.Duration(h.random.IntN(30)) * time.Minute)
		if _, err = h.SaveContest(ctx, c, h.problems[c.ID-1:c.ID]); errors.Is(err, ErrRewrite) {
			err = nil
		}
	case n < 98:
		err = h.Unfreeze(ctx, c.ID)
	default:
		err = h.Unseal(ctx)
	}
	return err
}

// A result is a submission as a recount sees it. It goes by the judgings, and by no column that a trigger keeps.
type result struct {
	id, user, problem int64
	language, verdict string
	ms                int64
	sealed, hidden    bool
	outdated          bool
}

func (h *history) results() []result {
	results, err := all(h.t.Context(), h.reader, func(r *result) []any {
		return []any{&r.id, &r.user, &r.problem, &r.language, &r.verdict, &r.ms, &r.sealed, &r.hidden, &r.outdated}
	}, `
		SELECT s.id, s.user_id, p.id, s.language, iif(s.sealed, '', coalesce(j.verdict, '')), coalesce(j.time_ms, 0), s.sealed > 0, p.hidden,
		       s.contest_id IS NULL AND p.revision_id != (SELECT revision_id FROM judgings WHERE submission_id = s.id ORDER BY id DESC)
		FROM submissions s JOIN problems p ON p.id = s.problem_id
		LEFT JOIN judgings j ON j.id = (SELECT max(id) FROM judgings WHERE submission_id = s.id AND verdict IS NOT NULL)
		ORDER BY j.time_ms, s.id`)
	h.check(err)
	return results
}

func (h *history) same(what string, got, want any) {
	h.t.Helper()
	byName := cmpopts.SortSlices(func(a, b Count) bool { return a.Name < b.Name })
	if diff := gocmp.Diff(want, got, cmpopts.EquateEmpty(), byName); diff != "" {
		h.t.Fatalf("%s differs from a recount (-recount +tally):\n%s", what, diff)
	}
}

func count(counts []Count, name string, r result) []Count {
	i := slices.IndexFunc(counts, func(c Count) bool { return c.Name == name })
	if i < 0 {
		i, counts = len(counts), append(counts, Count{Name: name})
	}
	if counts[i].Submissions++; r.verdict == "AC" {
		counts[i].Accepted++
	}
	return counts
}

func (h *history) recountProblem(results []result, listed Listed) {
	var want Statistics
	var fastest, gotFastest []int64
	var judged, accepted, outdated int64
	users, solvers := map[int64]bool{}, map[int64]bool{}
	for _, r := range results {
		if r.problem == listed.ID && r.outdated {
			outdated++
		}
		if r.problem != listed.ID || r.verdict == "" {
			continue
		}
		want.Verdicts, want.Languages = count(want.Verdicts, r.verdict, r), count(want.Languages, r.language, r)
		if judged, users[r.user] = judged+1, true; r.verdict == "AC" {
			if accepted++; !solvers[r.user] {
				solvers[r.user], fastest = true, append(fastest, r.id)
			}
		}
	}
	want.Users, want.Solvers = int64(len(users)), int64(len(solvers))
	got, err := h.Statistics(h.t.Context(), listed.ID, len(h.users))
	gotOutdated, outdatedErr := h.Outdated(h.t.Context(), listed.ID)
	h.check(errors.Join(err, outdatedErr))
	for _, s := range got.Fastest {
		gotFastest = append(gotFastest, s.ID)
	}
	got.Fastest = nil
	h.same(listed.Slug,
		[]any{got, gotFastest, gotOutdated, listed.Judged, listed.Accepted, listed.Solved},
		[]any{want, fastest, outdated, judged, accepted, solvers[h.users[0]]})
}

func (h *history) recountUsers(results []result) {
	careers, solved := map[int64]Career{}, map[int64]map[int64]bool{}
	for _, user := range h.users {
		var career Career
		solved[user] = map[int64]bool{}
		for _, r := range results {
			if r.user != user || r.sealed || r.hidden {
				continue
			}
			if career.Submissions++; r.verdict == "AC" {
				if career.Accepted++; !solved[user][r.problem] {
					career.Solved++
				}
			}
			solved[user][r.problem] = solved[user][r.problem] || r.verdict == "AC"
		}
		careers[user] = career
	}
	var ranking []Rank
	for i, user := range h.users {
		want := careers[user]
		if want.Solved > 0 {
			want.Place = 1 + len(slices.DeleteFunc(slices.Clone(h.users), func(other int64) bool { return careers[other].Solved <= want.Solved }))
			ranking = append(ranking, Rank{Place: want.Place, User: fmt.Sprint("user", i), Solved: want.Solved})
		}
		career, careerErr := h.Career(h.t.Context(), user)
		attempted, attemptedErr := h.Attempted(h.t.Context(), user, 0, len(h.problems))
		h.check(errors.Join(careerErr, attemptedErr))
		got := map[int64]bool{}
		for _, a := range attempted {
			got[a.ProblemID] = a.Solved
		}
		h.same(fmt.Sprint("user", i), []any{career, got}, []any{want, solved[user]})
	}
	slices.SortStableFunc(ranking, func(a, b Rank) int { return cmp.Compare(a.Place, b.Place) })
	for i, from := range slices.Concat([]Rank{{Solved: math.MaxInt32}}, ranking) {
		got, err := h.Ranking(h.t.Context(), from.Solved, from.User, 3)
		h.check(err)
		rest := ranking[max(i-1, 0):]
		h.same("the ranking", got, rest[:min(3, len(rest))])
	}
}

// recountWork takes it that all practice is handed in.
func (h *history) recountWork(assignmentID int64) {
	want, err := all(h.t.Context(), h.reader, (*Work).fields, `
		SELECT s.id, s.user_id, s.problem_id, coalesce(j.id, 0), coalesce(j.revision_id, 0), s.created_at,
		       coalesce(j.verdict, ''), coalesce(j.score, 0), coalesce((SELECT max_score FROM revisions WHERE id = j.revision_id), 0)
		FROM submissions s LEFT JOIN judgings j ON j.id = (SELECT max(id) FROM judgings WHERE submission_id = s.id AND verdict IS NOT NULL)
		WHERE s.contest_id IS NULL ORDER BY s.id`)
	got, gotErr := h.Work(h.t.Context(), assignmentID, 0)
	earning, earningErr := h.EarningWork(h.t.Context(), assignmentID)
	h.check(errors.Join(err, gotErr, earningErr))
	h.same("the work", got, want)
	h.same("the earning work", earning, slices.DeleteFunc(want, func(w Work) bool { return w.Verdict != "AC" && w.Score == 0 }))
}

func TestTalliesEqualARecountAfterEveryChange(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			h := &history{fixture: newFixture(t), random: rand.New(rand.NewPCG(seed, 0))}
			h.problems = []int64{h.problem.ID}
			for i := range 5 {
				h.users = append(h.users, h.user(fmt.Sprint("user", i)))
			}
			for _, slug := range []string{"b", "c"} {
				p, err := h.Import(t.Context(), slug, revision(slug), false, 0)
				h.check(err)
				h.problems = append(h.problems, p.ID)
			}
			for i, c := range []Contest{{Rules: contest.ICPC, Freeze: time.Minute}, {Rules: contest.OI}} {
				c.Start, c.End = h.clock, h.clock.Add(40*time.Minute)
				_, err := h.SaveContest(t.Context(), c, h.problems[i:i+1])
				h.check(err)
			}
			_, err := h.writer.ExecContext(t.Context(), `INSERT INTO classes VALUES (1, 'class', ?);
				INSERT INTO members SELECT 1, id, '', '', FALSE FROM users`, h.users[0])
			h.check(err)
			homework, err := h.SaveAssignment(t.Context(), Assignment{ClassID: 1, Opens: h.clock, Terms: contest.Terms{Due: h.clock.Add(24 * time.Hour)}}, h.problems)
			h.check(err)
			var catalogue *Catalogue
			for range 200 {
				h.check(h.step())
				catalogue, err = h.Catalogue(t.Context(), catalogue)
				h.check(err)
				listed, err := h.Problems(t.Context(), catalogue, ProblemFilter{WithHidden: true, UserID: h.users[0]}, 10)
				h.check(err)
				h.same("the number of problems", len(listed), len(h.problems))
				results := h.results()
				for _, p := range listed {
					h.recountProblem(results, p)
				}
				h.recountUsers(results)
				h.recountWork(homework)
			}
		})
	}
}
