package lti

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/review"
	"stepwell/worker/agent"
	"stepwell/worker/store"
)

const (
	scoreMaximum = 100
	// columnsMax bounds a learner's link. Beyond it, the column that was first opened longest ago is forgotten.
	columnsMax = 500
)

// account is who someone is on a platform.
type account struct {
	Platform string `json:"platformId"`
	Issuer   string `json:"issuer"`
	UserID   string `json:"userId"`
}

// link ties a learner in one course to their account. It is stored in their object, and is in their export.
type link struct {
	account
	Columns []column `json:"columns,omitempty"`
	// Branch changes when the learner is restored from a backup, after which the platform may have grades that are no longer theirs.
	Branch string `json:"branch,omitempty"`
}

// column is a column of the platform's gradebook, which the specification calls a line item.
type column struct {
	URL string `json:"url"`
	// Link names the place on the platform that was opened. With no TaskID, that is the whole course.
	Link   string `json:"link"`
	TaskID string `json:"taskId,omitempty"`

	// Grade is the last that was put in the outbox, and At is its timestamp. That is zero if none ever was.
	Grade grade         `json:"grade,omitzero"`
	At    calendar.Time `json:"at,omitempty"`
	// Resend is set if the platform may lack that grade, or have a later one.
	Resend bool `json:"resend,omitempty"`
}

// grade is out of scoreMaximum. The zero grade is none at all, which is not a score of 0.
type grade struct {
	Given bool    `json:"given"`
	Score float64 `json:"score"`
}

func gradeOf(share float64) grade {
	const hundredths = 100
	return grade{Given: true, Score: math.Round(share*scoreMaximum*hundredths) / hundredths}
}

func (c column) id() string { return digestOf(c.URL) }

// loadLink returns the zero link for a learner who has never come by a launch.
func loadLink(files agent.Files, courseID string) (l link, err error) {
	text, err := files.File(store.PlatformLinkFile(courseID))
	if err != nil || text == "" {
		return l, err
	}
	if err := json.Unmarshal([]byte(text), &l); err != nil {
		return l, fmt.Errorf("stored link to a platform: %w", err)
	}
	return l, nil
}

// opening is what one launch says of a learner.
type opening struct {
	account
	Link   string `json:"link"`
	TaskID string `json:"taskId"`
	// LineItem is empty if the link has no column.
	LineItem string `json:"lineItem"`
}

// note takes in a launch. A link's column may have moved or gone since the last, and a column may have been given another task.
func (l *link) note(o opening) {
	l.account = o.account
	l.Columns = slices.DeleteFunc(l.Columns, func(c column) bool { return c.Link == o.Link && c.TaskID == o.TaskID && c.URL != o.LineItem })
	if o.LineItem == "" {
		return
	}
	if i := slices.IndexFunc(l.Columns, func(c column) bool { return c.URL == o.LineItem }); i >= 0 {
		l.Columns[i].Link = o.Link
		l.Columns[i].TaskID = o.TaskID
		return
	}
	l.Columns = append(l.Columns, column{URL: o.LineItem, Link: o.Link, TaskID: o.TaskID})
	l.Columns = l.Columns[max(0, len(l.Columns)-columnsMax):]
}

// resend has the next update return the column with this id.
func (l *link) resend(id string) {
	for i, c := range l.Columns {
		l.Columns[i].Resend = c.Resend || c.id() == id
	}
}

func (l *link) resendAll() {
	for i := range l.Columns {
		l.Columns[i].Resend = true
	}
}

// update gives each column the grade that the learner has now, and returns those that the platform must be told of.
func (l *link) update(state *domain.State, newest *course.Course, branch string) (due []column) {
	if l.Branch != branch {
		l.Branch = branch
		l.resendAll()
	}
	for i := range l.Columns {
		c := &l.Columns[i]
		earned := c.earned(state, newest)
		isInDoubt := c.Resend && c.At > 0
		c.Resend = false
		if earned == c.Grade && !isInDoubt {
			continue
		}
		c.Grade = earned
		// Moodle takes no two scores within a second. One whose time is still to come has not gone, and is simply replaced.
		if c.At <= state.At {
			c.At = max(state.At, c.At.Add(calendar.Second))
		}
		due = append(due, *c)
	}
	return due
}

// earned returns the grade that a column should have. Merely opening a link earns none.
func (c column) earned(state *domain.State, newest *course.Course) grade {
	if c.TaskID == "" {
		progress := review.OverallProgress(state.GoalsIn(newest), &state.Model, &state.Progress)
		if progress == 0 && c.At == 0 {
			return grade{}
		}
		return gradeOf(progress)
	}
	if best, has := state.Best[c.TaskID]; has {
		return gradeOf(best.Score)
	}
	// A lesson has no score, and is passed by reading it.
	if state.Progress.Passed(c.TaskID) {
		return gradeOf(1)
	}
	return grade{}
}
