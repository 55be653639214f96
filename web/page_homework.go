package web

import (
	"cmp"
	"fmt"

	"panguan/internal/app"
)

func homeworkPath(id int64) string { return fmt.Sprint("/homework/", id) }

type homeworkPlanPage struct {
	app.AssignmentPlan
	Back string
}

func (s *site) showNewHomework(r *request, classID int64) error {
	return s.renderNewHomework(r, nil, classID)
}

func (s *site) renderNewHomework(r *request, f *failure, classID int64) error {
	plan, err := s.Homework.Blank(r.ctx(), r.actor, classID)
	if err != nil {
		return err
	}
	return r.renderWith(f, "homework-plan", homeworkPlanPage{AssignmentPlan: plan, Back: classPath(classID)})
}

func (s *site) createHomework(r *request, classID int64) error {
	var id int64
	plan, err := r.readAssignmentPlan()
	if err == nil {
		id, err = s.Homework.Create(r.ctx(), r.actor, classID, plan)
	}
	if err != nil {
		return s.renderNewHomework(r, r.explain(err), classID)
	}
	return r.redirect(homeworkPath(id))
}

func (s *site) showHomeworkPlan(r *request, id int64) error { return s.renderHomeworkPlan(r, nil, id) }

func (s *site) renderHomeworkPlan(r *request, f *failure, id int64) error {
	plan, err := s.Homework.Plan(r.ctx(), r.actor, id)
	if err != nil {
		return err
	}
	return r.renderWith(f, "homework-plan", homeworkPlanPage{AssignmentPlan: plan, Back: homeworkPath(id)})
}

func (s *site) changeHomework(r *request, id int64) error {
	plan, err := r.readAssignmentPlan()
	if err == nil {
		err = s.Homework.Change(r.ctx(), r.actor, id, plan)
	}
	if err != nil {
		return s.renderHomeworkPlan(r, r.explain(err), id)
	}
	return r.redirect(homeworkPath(id))
}

func (r *request) readAssignmentPlan() (app.AssignmentPlan, error) {
	err := r.readShortForm()
	days, daysErr := r.form.whole("late_days")
	percent, percentErr := r.form.whole("late_percent")
	return app.AssignmentPlan{
		Title: r.form.Get("title"), Opens: r.form.trimmed("opens"), Due: r.form.Get("due"), Zone: r.form.Get("zone"),
		LateDays: days, LatePercent: percent, Helps: r.form.Has("helps"), Problems: r.form.list("problems"),
	}, cmp.Or(err, daysErr, percentErr)
}

func (s *site) showHomework(r *request, id int64) error { return s.renderHomework(r, nil, id) }

func (s *site) renderHomework(r *request, f *failure, id int64) error {
	data, err := s.Homework.Overview(r.ctx(), r.actor, id)
	if err != nil {
		return err
	}
	r.Request.URL.Path = homeworkPath(id)
	return r.renderWith(f, "homework", data)
}

func (s *site) extend(r *request, id int64) error {
	if err := r.readShortForm(); err != nil {
		return err
	}
	if err := s.Homework.Extend(r.ctx(), r.actor, id, r.form.Get("name"), r.form.trimmed("until")); err != nil {
		return s.renderHomework(r, r.explain(err), id)
	}
	return r.redirect(homeworkPath(id))
}

func (r *request) studentHeadings() []any {
	return r.locale.headings("class.number", "class.full_name", "column.user")
}

func (s *site) exportGrades(r *request, id int64) error {
	grades, err := s.Homework.Grades(r.ctx(), r.actor, id)
	if err != nil {
		return err
	}
	rows := [][]any{r.studentHeadings()}
	for _, p := range grades.Problems {
		rows[0] = append(rows[0], r.locale.title(p.Titles, p.Slug))
	}
	rows[0] = append(rows[0], r.locale.headings("homework.mean")...)
	for _, row := range grades.Rows {
		line := []any{row.Number, row.Name, row.User}
		for _, cell := range row.Cells {
			line = append(line, cell.Grade)
		}
		rows = append(rows, append(line, row.Total))
	}
	return r.sendSheet(grades.Title, rows)
}

func (s *site) exportTerm(r *request, classID int64) error {
	term, err := s.Homework.Term(r.ctx(), r.actor, classID)
	if err != nil {
		return err
	}
	rows := [][]any{r.studentHeadings()}
	for _, assignment := range term.Assignments {
		rows[0] = append(rows[0], assignment.Title)
	}
	rows[0] = append(rows[0], r.locale.headings("homework.mean")...)
	for _, row := range term.Rows {
		line := []any{row.Number, row.Name, row.User}
		for _, grade := range row.Grades {
			line = append(line, grade)
		}
		rows = append(rows, append(line, row.Mean))
	}
	return r.sendSheet(term.Class.Name, rows)
}
