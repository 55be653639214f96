package problems_test

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"panguan/internal/blob"
	"panguan/internal/formats"
	"panguan/internal/prepare"
	"panguan/internal/problem"
	"panguan/internal/testenv"
)

// A builtin is one loaded problem.
type builtin struct {
	*problem.Revision
	slug  string
	files *blob.Store
}

// eachProblem runs test on every built-in problem, in parallel.
func eachProblem(t *testing.T, test func(t *testing.T, b builtin)) {
	t.Helper()
	for _, slug := range formats.Builtins() {
		t.Run(slug, func(t *testing.T) {
			t.Parallel()
			files, err := blob.Temp()
			must(t, err)
			t.Cleanup(func() { must(t, files.Close()) })
			pkg, err := formats.Load(slug, files)
			must(t, err)
			test(t, builtin{pkg.Revision, slug, files})
		})
	}
}

func (b builtin) read(t *testing.T, ref blob.Ref) string {
	t.Helper()
	data, err := fs.ReadFile(b.files, ref.Digest)
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPackagesAreComplete(t *testing.T) {
	want := []string{"chinese-checkers", "frog-cups", "grid-rearrange", "shuffle-up", "three-pieces"}
	if got := formats.Builtins(); !slices.Equal(got, want) {
		t.Fatalf("the problems are %q, want %q", got, want)
	}
	eachProblem(t, func(t *testing.T, b builtin) {
		must(t, b.Publishable())
		if b.Titles["en"] == "" || b.Titles["zh"] == "" || len(b.Statements) != 2 || b.Source == "" {
			t.Errorf("it has the titles %q, %d statements and the source %q", b.Titles, len(b.Statements), b.Source)
		}

		secret, seen := 0, map[blob.Ref]string{}
		for _, test := range b.Tests {
			if twin, ok := seen[test.Input]; ok {
				t.Errorf("%s repeats %s", test.Name, twin)
			}
			seen[test.Input] = test.Name
			if !test.Sample {
				secret++
			}
		}
		if secret < 20 || secret == len(b.Tests) {
			t.Errorf("%d of its %d tests are secret, want 20 or more and a sample", secret, len(b.Tests))
		}

		for _, folder := range []string{"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"} {
			if !slices.ContainsFunc(b.Examples, func(e problem.Example) bool { return e.Expect == folder }) {
				t.Errorf("submissions/%s is empty", folder)
			}
		}
	})
}

// Embedding drops some files in silence, such as symbolic links.
func TestEmbeddedPackagesMatchTheirFolders(t *testing.T) {
	eachProblem(t, func(t *testing.T, b builtin) {
		folder, err := formats.Load("./"+b.slug, b.files)
		must(t, err)
		if len(folder.Warnings) > 0 {
			t.Errorf("loading it gives warnings: %q", folder.Warnings)
		}
		if folder.Revision.Hash() != b.Hash() {
			t.Error("the folder and the embedded copy differ")
		}
	})
}

func TestStatementsShowEveryFigure(t *testing.T) {
	image := regexp.MustCompile(`!\[[^]]+\]\(([^)]+)\)`)
	eachProblem(t, func(t *testing.T, b builtin) {
		var figures []string
		for _, figure := range b.Figures {
			figures = append(figures, figure.Name)
		}
		for _, statement := range b.Statements {
			var shown []string
			for _, match := range image.FindAllStringSubmatch(b.read(t, statement.Text), -1) {
				shown = append(shown, match[1])
			}
			if !slices.Equal(shown, figures) {
				t.Errorf("the %s statement shows %q, but the figures are %q", statement.Language, shown, figures)
			}
		}
	})
}

func TestDataHasNotDrifted(t *testing.T) {
	j := testenv.Judge(t, "go")
	eachProblem(t, func(t *testing.T, b builtin) {
		rebuilt, err := prepare.New(j, b.Revision, b.files, b.files).Rebuild(t.Context())
		must(t, err)
		for i, test := range rebuilt.Tests {
			if test.Input != b.Tests[i].Input || test.Answer != b.Tests[i].Answer {
				t.Errorf("%s has drifted; see what \"panguan problem build problems/%s\" changes", test.Name, b.slug)
			}
		}
	})
}

func TestVerify(t *testing.T) {
	j := testenv.Judge(t, "go", "cpp", "java", "python3")
	eachProblem(t, func(t *testing.T, b builtin) {
		report, err := prepare.New(j, b.Revision, b.files, b.files).Verify(t.Context(), prepare.VerifyOptions{})
		must(t, err)
		var skipped []string
		for _, check := range report.Checks {
			switch {
			case check.Status == prepare.Skipped && check.Expect != "":
				skipped = append(skipped, check.Name+": "+check.Summary)
			case check.Status != prepare.Passed:
				t.Errorf("%s: %s %q", check.Name, check.Summary, check.Faults)
			}
		}
		if len(skipped) > 0 {
			testenv.Missing(t, strings.Join(skipped, "; "))
		}
	})
}

// Verify sees that each invalid input is refused. This sees that it is refused
// for the fault that it is named after, in the words that a setter will read.
func TestValidatorsNameTheFault(t *testing.T) {
	j := testenv.Judge(t, "go")
	rejections, err := os.ReadFile("testdata/rejections.txt")
	must(t, err)
	eachProblem(t, func(t *testing.T, b builtin) {
		p := prepare.New(j, b.Revision, b.files, b.files)
		for _, input := range b.InvalidInputs {
			err := p.Validate(t.Context(), input.Ref)
			rejected, ok := errors.AsType[*prepare.RejectedError](err)
			if !ok {
				t.Fatalf("%s is not refused; error: %v", input.Name, err)
			}
			line := b.slug + "/" + path.Base(input.Name) + ": " + rejected.Message.String() + "\n"
			if !strings.Contains(string(rejections), line) {
				t.Errorf("testdata/rejections.txt lacks the line %q", line)
			}
		}
		if want := strings.Count(string(rejections), b.slug+"/"); len(b.InvalidInputs) != want {
			t.Errorf("it has %d invalid inputs, want %d", len(b.InvalidInputs), want)
		}
	})
}
