// Package testenv gives tests the real parts that they need, or a reason to skip.
package testenv

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"panguan/judge"
)

// Missing skips a test whose tool this machine lacks. In CI, which must have
// every tool, it fails the test.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatalf("CI lacks what this test needs: %s", what)
	}
	t.Skipf("this machine lacks what this test needs: %s", what)
}

// Judge opens a judge with two slots, which must offer the languages.
func Judge(t testing.TB, languages ...string) *judge.Judge {
	t.Helper()
	return JudgeWith(t, judge.Config{Slots: 2, LanguagesFile: languagesFile(t, languages)}, languages...)
}

// languagesFile spares a test the search for the slow toolchains that it has not named, if it has named any.
func languagesFile(t testing.TB, wanted []string) string {
	var text []byte
	for _, id := range []string{"go", "java", "python3", "rust", "javascript"} {
		if len(wanted) > 0 && !slices.Contains(wanted, id) {
			text = append(text, "- {id: "+id+", disabled: true}\n"...)
		}
	}
	path := filepath.Join(t.TempDir(), "languages.yaml")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// JudgeWith is Judge with a configuration of the test's own.
func JudgeWith(t testing.TB, config judge.Config, languages ...string) *judge.Judge {
	t.Helper()
	if config.LanguagesFile == "" {
		config.LanguagesFile = os.DevNull // not the developer's own
	}
	j, err := judge.New(t.Context(), config)
	if unavailable, ok := errors.AsType[*judge.UnavailableError](err); ok {
		Missing(t, "a sandbox: "+err.Error()+"\n"+unavailable.Remedy)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := j.Close(); err != nil {
			t.Error(err)
		}
	})
	Need(t, j, languages...)
	return j
}

// Need calls Missing unless the judge offers the languages.
func Need(t testing.TB, j *judge.Judge, languages ...string) {
	t.Helper()
	for _, id := range languages {
		if !slices.ContainsFunc(j.Languages(), func(l judge.Language) bool { return l.ID == id }) {
			Missing(t, "a toolchain for "+id)
		}
	}
}

// Env is what a child panguan with a home folder of its own needs in order to
// find the toolchains and share their caches.
func Env(t testing.TB) []string {
	env := []string{"PANGUAN_LANGUAGES=" + languagesFile(t, []string{"go", "python3"})}
	cache, _ := os.UserCacheDir() // without one, the child makes its own
	home, _ := os.UserHomeDir()
	for name, usual := range map[string]string{
		"PANGUAN_CACHE": filepath.Join(cache, "panguan"),
		"GOCACHE":       filepath.Join(cache, "go-build"),
		"RUSTUP_HOME":   filepath.Join(home, ".rustup"),
		"PYENV_ROOT":    filepath.Join(home, ".pyenv"),
	} {
		if value := os.Getenv(name); value != "" {
			env = append(env, name+"="+value)
		} else if filepath.IsAbs(usual) {
			env = append(env, name+"="+usual)
		}
	}
	return env
}
