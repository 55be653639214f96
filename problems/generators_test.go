package problems_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"panguan/internal/prepare"
	"panguan/internal/problem"
	"panguan/internal/testenv"
	"panguan/judge"
)

// A search for a counter-example sees only what the generator makes. So every
// shape must be valid at every size, and between them they must fail every
// wrong example, with seeds that the secret tests do not use.
func TestGeneratedInputsAreValidAndExposeWrongExamples(t *testing.T) {
	j := testenv.Judge(t, "go", "cpp", "python3")
	eachProblem(t, func(t *testing.T, b builtin) {
		var runs [][]string
		for i, size := range []int{1, 2, 10, 30, 65, 100} {
			for _, shape := range b.shapes() {
				runs = append(runs, []string{strconv.Itoa(1000 + i), strconv.Itoa(size), shape})
			}
		}
		generated, err := b.generate(t, j, runs...)
		must(t, err)

		for _, example := range b.Examples {
			// The slow examples are left out, as each would cost a time limit.
			if example.Expect != "wrong_answer" && example.Expect != "run_time_error" {
				continue
			}
			t.Run(example.Name, func(t *testing.T) {
				program, err := example.Load(b.files)
				must(t, err)
				job, err := generated.Job(program, b.files)
				must(t, err)
				result, err := j.Judge(t.Context(), job, b.files, nil)
				if errors.Is(err, judge.ErrNoLanguage) {
					testenv.Missing(t, err.Error())
				}
				must(t, err)
				if !slices.Contains(example.Required, result.Verdict) {
					t.Errorf("generated inputs give it %s, want one of %s", result.Verdict, example.Required)
				}
			})
		}
	})
}

func TestGeneratorsExplainBadArguments(t *testing.T) {
	j := testenv.Judge(t, "go")
	eachProblem(t, func(t *testing.T, b builtin) {
		for args, want := range map[string]string{
			"1":     "expected 2 or 3 arguments, found 1",
			"-1 5":  `SEED is "-1"`,
			"1 0":   `SIZE is "0"`,
			"1 101": `SIZE is "101"`,
			// This also shows that panguan.yaml uses every shape there is.
			"1 5 round": "shapes: " + strings.Join(b.shapes(), " ") + "\n",
		} {
			_, err := b.generate(t, j, strings.Fields(args))
			if err == nil || !strings.Contains(err.Error()+"\n", want) {
				t.Errorf("generate %s gives the error %v, want %q in it", args, err, want)
			}
		}
	})
}

// shapes lists those that panguan.yaml uses.
func (b builtin) shapes() []string {
	shapes := []string{"random"}
	for _, run := range b.Generations {
		shapes = append(shapes, run.Args[2:]...)
	}
	slices.Sort(shapes)
	return slices.Compact(shapes)
}

// generate returns the problem with other tests: one for each run of its
// generator, validated and answered.
func (b builtin) generate(t *testing.T, j *judge.Judge, runs ...[]string) (*problem.Revision, error) {
	t.Helper()
	rev := *b.Revision
	rev.Tests, rev.Generations = nil, nil
	for _, args := range runs {
		name := fmt.Sprint(args)
		rev.Tests = append(rev.Tests, problem.Test{Name: name})
		rev.Generations = append(rev.Generations, problem.Generation{Test: name, Generator: rev.Generators[0].Name, Args: args})
	}
	return prepare.New(j, &rev, b.files, b.files).Complete(t.Context())
}
