package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"panguan/internal/contest"
	"panguan/judge"
)

// An Assignment is homework for a class.
type Assignment struct {
	ID, ClassID int64
	Title, Zone string
	Opens       time.Time
	contest.Terms
	Helps bool // answers, counter-examples and proposals stay open
}

const selectAssignments = `SELECT a.id, a.class_id, a.title, a.zone, a.opens_at, a.due_at, a.late_days, a.late_percent, a.helps FROM assignments a `

func (a *Assignment) fields() []any {
	return []any{&a.ID, &a.ClassID, &a.Title, &a.Zone, asTime{&a.Opens}, asTime{&a.Due}, &a.LateDays, &a.LatePercent, &a.Helps}
}

// Assignment finds one by its ID.
func (s *Store) Assignment(ctx context.Context, id int64) (Assignment, error) {
	return one(ctx, s.reader, (*Assignment).fields, selectAssignments+`WHERE id = ?`, id)
}

// Assignments lists a class's, by their deadlines.
func (s *Store) Assignments(ctx context.Context, classID int64) ([]Assignment, error) {
	return all(ctx, s.reader, (*Assignment).fields, selectAssignments+`WHERE class_id = ? ORDER BY due_at, id`, classID)
}

// asked has a row for each problem that a student has as homework, with the times between which it takes their work.
const asked = `(
	SELECT a.id AS assignment_id, a.class_id, m.user_id, ap.problem_id, max(a.opens_at, ap.set_at) AS since,
	       max(a.due_at, coalesce((SELECT due_at FROM extensions WHERE assignment_id = a.id AND user_id = m.user_id), 0))
	           + a.late_days * 86400000 AS until
	FROM assignments a JOIN assignment_problems ap ON ap.assignment_id = a.id JOIN members m ON m.class_id = a.class_id) asked `

// handIn hands in the practice submissions s that a condition selects. It follows each change that can
// make more of them count: a submission, a new member, a later deadline.
func handIn(ctx context.Context, tx *sql.Tx, condition string, id int64) error {
	_, err := tx.ExecContext(ctx, `
		INSERT INTO work SELECT assignment_id, s.id FROM `+asked+`
		JOIN submissions s ON s.user_id = asked.user_id AND s.problem_id = asked.problem_id
		WHERE s.contest_id IS NULL AND s.created_at BETWEEN since AND until AND `+condition+` ON CONFLICT DO NOTHING`, id)
	return err
}

// AssignedTo lists the assignments to which a user's submission to a problem would be handed in.
func (s *Store) AssignedTo(ctx context.Context, userID, problemID int64) ([]Assignment, error) {
	return all(ctx, s.reader, (*Assignment).fields, selectAssignments+`
		WHERE id IN (SELECT assignment_id FROM `+asked+` WHERE user_id = ? AND problem_id = ? AND ? BETWEEN since AND until)`,
		userID, problemID, s.now().UnixMilli())
}

// SaveAssignment adds an assignment, or changes the one with its ID.
func (s *Store) SaveAssignment(ctx context.Context, a Assignment, problemIDs []int64) (id int64, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		id, err = one(ctx, tx, column[int64], `
			INSERT INTO assignments (id, class_id, title, zone, opens_at, due_at, late_days, late_percent, helps)
			VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
			ON CONFLICT (id) DO UPDATE SET (title, zone, opens_at, due_at, late_days, late_percent, helps) = (?3, ?4, ?5, ?6, ?7, ?8, ?9)
			RETURNING id`, a.ID, a.ClassID, a.Title, a.Zone, a.Opens.UnixMilli(), a.Due.UnixMilli(), a.LateDays, a.LatePercent, a.Helps)
		if err == nil {
			err = s.setProblems(ctx, tx, id, problemIDs)
		}
		if err != nil {
			return err
		}
		return handIn(ctx, tx, `assignment_id = ?`, id)
	})
	return id, err
}

// setProblems keeps the time at which each was first set.
func (s *Store) setProblems(ctx context.Context, tx *sql.Tx, assignmentID int64, problemIDs []int64) error {
	old, err := all(ctx, tx, func(row *[2]int64) []any { return []any{&row[0], &row[1]} },
		`DELETE FROM assignment_problems WHERE assignment_id = ? RETURNING problem_id, set_at`, assignmentID)
	setAt := map[int64]int64{}
	for _, row := range old {
		setAt[row[0]] = row[1]
	}
	for position := 0; err == nil && position < len(problemIDs); position++ {
		id := problemIDs[position]
		_, err = tx.ExecContext(ctx, `INSERT INTO assignment_problems VALUES (?, ?, ?, ?)`, assignmentID, position, id, cmp.Or(setAt[id], s.now().UnixMilli()))
	}
	return err
}

// Assigned lists an assignment's problems in their order.
func (s *Store) Assigned(ctx context.Context, assignmentID int64) ([]Problem, error) {
	return all(ctx, s.reader, (*Problem).fields,
		selectProblems+`JOIN assignment_problems ap ON ap.problem_id = p.id WHERE ap.assignment_id = ? ORDER BY ap.position`, assignmentID)
}

// AssignedIDs is [Store.Assigned] for their IDs alone.
func (s *Store) AssignedIDs(ctx context.Context, assignmentID int64) ([]int64, error) {
	return all(ctx, s.reader, column[int64], `SELECT problem_id FROM assignment_problems WHERE assignment_id = ? ORDER BY position`, assignmentID)
}

// Extend gives a student a deadline of their own, or with the zero time takes it away.
func (s *Store) Extend(ctx context.Context, assignmentID, userID int64, due time.Time) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if due.IsZero() {
			_, err := tx.ExecContext(ctx, `DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?`, assignmentID, userID)
			return err
		}
		if _, err := tx.ExecContext(ctx, `REPLACE INTO extensions VALUES (?, ?, ?)`, assignmentID, userID, due.UnixMilli()); err != nil {
			return err
		}
		return handIn(ctx, tx, `assignment_id = ?`, assignmentID)
	})
}

// Extensions gives the deadlines that students have of their own.
func (s *Store) Extensions(ctx context.Context, assignmentID int64) (map[int64]time.Time, error) {
	type extension struct {
		user int64
		due  time.Time
	}
	rows, err := all(ctx, s.reader, func(e *extension) []any { return []any{&e.user, asTime{&e.due}} },
		`SELECT user_id, due_at FROM extensions WHERE assignment_id = ?`, assignmentID)
	dues := map[int64]time.Time{}
	for _, row := range rows {
		dues[row.user] = row.due
	}
	return dues, err
}

// A Work is a submission that was handed in, with the result that stands.
type Work struct {
	ID, UserID, ProblemID int64
	JudgingID, RevisionID int64
	CreatedAt             time.Time
	Verdict               judge.Verdict
	Score, MaxScore       float64 // which is 0 for a pass-fail problem
}

const selectWork = `SELECT submission_id, user_id, problem_id, judging_id, revision_id, created_at, verdict, score, max_score FROM marks `

func (w *Work) fields() []any {
	return []any{&w.ID, &w.UserID, &w.ProblemID, &w.JudgingID, &w.RevisionID, asTime{&w.CreatedAt}, &w.Verdict, &w.Score, &w.MaxScore}
}

// Work lists an assignment's, oldest first: that of one student, or for 0 of all.
func (s *Store) Work(ctx context.Context, assignmentID, userID int64) ([]Work, error) {
	return all(ctx, s.reader, (*Work).fields, selectWork+`WHERE assignment_id = ? AND ? IN (0, user_id) ORDER BY submission_id`, assignmentID, userID)
}

// EarningWork is the [Store.Work] of all students, without what is worth nothing.
func (s *Store) EarningWork(ctx context.Context, assignmentID int64) ([]Work, error) {
	return all(ctx, s.reader, (*Work).fields, selectWork+`WHERE assignment_id = ? AND (verdict = 'AC' OR score > 0) ORDER BY submission_id`, assignmentID)
}

// Teaches reports whether a submission was handed in to a user.
func (s *Store) Teaches(ctx context.Context, teacherID, submissionID int64) (bool, error) {
	return one(ctx, s.reader, column[bool], `
		SELECT EXISTS (SELECT 1 FROM work w JOIN assignments a ON a.id = w.assignment_id JOIN classes c ON c.id = a.class_id
		               WHERE w.submission_id = ? AND c.teacher_id = ?)`, submissionID, teacherID)
}
