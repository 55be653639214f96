package web

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"panguan/internal/app"
)

// testsPage is the draft's tests, for staff.
type testsPage struct {
	app.Problem
	Draft  app.Draft
	Report app.Report // of the inputs that were just sent
}

func (s *site) showTests(r *request) error { return s.renderTests(r, nil, app.Report{}) }

// renderTests gives anyone but staff the form to propose one.
func (s *site) renderTests(r *request, f *failure, report app.Report) (err error) {
	if !r.actor.Staff() {
		return s.renderPropose(r, f, report)
	}
	data := testsPage{Report: report}
	if data.Problem, err = s.Problems.Draft(r.ctx(), r.actor, r.slug()); err != nil {
		return err
	}
	if data.Draft, err = s.Drafts.Get(r.ctx(), r.actor, r.slug()); err != nil {
		return err
	}
	return r.renderTab("tests", f, "tests", data)
}

func (s *site) addTests(r *request) error {
	var report app.Report
	tests, err := r.readNewTests()
	if err == nil {
		report, err = s.addOrPropose(r, r.slug(), tests)
	}
	if err != nil {
		return s.renderTests(r, r.explain(err), app.Report{})
	}
	r.form.Del("input")
	return s.renderTests(r, nil, report)
}

// readNewTests takes the chosen files, or else the pasted text.
func (r *request) readNewTests() (tests app.NewTests, err error) {
	if err := r.readTypedForm(app.UploadLimit(r.actor)); err != nil {
		return tests, err
	}
	tests = app.NewTests{
		Files: r.form.uploads("file"), Answers: app.Answers(r.form.Get("answers")), Group: r.form.Get("group"),
		Generator: r.form.Get("generator"), Args: r.form.Get("args"), Seeds: r.form.Get("seeds"),
	}
	if len(tests.Files) == 0 {
		tests.Files = pasted(cmp.Or(r.form.rawLines("input"), r.form.Get("file"))) // A script may give its file no name.
	}
	if target := strings.Trim(r.form.Get("target"), "# "); target != "" {
		if tests.Target, err = strconv.ParseInt(target, 10, 64); err != nil {
			return tests, errNotANumber(target)
		}
	}
	return tests, nil
}

func pasted(input string) []app.Upload {
	return []app.Upload{{Content: strings.NewReader(input), Size: int64(len(input))}}
}

func (s *site) addOrPropose(r *request, slug string, tests app.NewTests) (app.Report, error) {
	if r.actor.Staff() {
		return s.Drafts.Add(r.ctx(), r.actor, slug, tests)
	}
	return s.Proposals.Propose(r.ctx(), r.actor, slug, tests)
}

func (s *site) arrangeTests(r *request) error {
	if err := r.readTypedForm(0); err != nil {
		return err
	}
	a := app.Arrangement{Action: r.form.Get("action"), Keys: r.form.Values["test"], Group: strings.TrimSpace(r.form.Get("to"))}
	var err error
	if a.Points, err = r.form.number("points", 0); err == nil {
		err = s.Drafts.Arrange(r.ctx(), r.actor, r.slug(), a)
	}
	// A lone test that has moved stays chosen, so that it can be moved on.
	if err == nil && len(a.Keys) == 1 && (a.Action == "up" || a.Action == "down") {
		return r.redirect(problemPath(r.slug()) + "/tests?chosen=" + url.QueryEscape(a.Keys[0]) + "#tests")
	}
	return s.backToTests(r, err)
}

func (s *site) editGroups(r *request) error {
	if err := r.readShortForm(); err != nil {
		return err
	}
	if r.form.Has("ungroup") {
		return s.backToTests(r, s.Drafts.Ungroup(r.ctx(), r.actor, r.slug()))
	}
	points, err := r.form.number("points", 0)
	if err == nil {
		err = s.Drafts.SetWorth(r.ctx(), r.actor, r.slug(), app.Subtask{Name: r.form.Get("name"), Points: points, Shared: r.form.Get("rule") == "shared"})
	}
	return s.backToTests(r, err)
}

func (s *site) backToTests(r *request, err error) error {
	if err != nil && r.actor.Staff() {
		return s.renderTests(r, r.explain(err), app.Report{})
	}
	return r.back("tests", "saved", err)
}

type testPage struct {
	app.TestPreview
	Slug string
}

func (s *site) showTest(r *request) error {
	test, err := s.Drafts.Preview(r.ctx(), r.actor, r.slug(), r.Param("key"))
	if err != nil {
		return err
	}
	return r.render("test", testPage{TestPreview: test, Slug: r.slug()})
}

func (s *site) downloadInput(r *request) error {
	return r.download(s.Drafts.Input(r.ctx(), r.actor, r.slug(), r.Param("key")))
}

func (s *site) downloadAnswer(r *request) error {
	return r.download(s.Drafts.Answer(r.ctx(), r.actor, r.slug(), r.Param("key")))
}
