package lti

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/agent"
	"stepwell/worker/effect"
)

const (
	// Longest is how long one try may take: a call with the token that is kept, one for a new token, and one with that.
	Longest = 3*callTimeout + 30*calendar.Second
	// outageGrace keeps a short outage from troubling staff.
	outageGrace = 10 * calendar.Minute
	// waitMax bounds the wait that a platform can ask for.
	waitMax = calendar.Hour

	gradebookService = "the platform's gradebook"
)

// quiet is the outcome of every try. A grade changes nothing for the learner, so it has no result to commit.
var quiet = effect.Outcome{Quiet: true}

// GradeSender sends the grades in learners' outboxes.
type GradeSender struct {
	db       d1.DB
	services services
	now      func() calendar.Time
}

// Deliver makes one try at a grade of the learner whose files these are.
func (s GradeSender) Deliver(ctx context.Context, try effect.Try, files agent.Files) (effect.Outcome, error) {
	l, err := loadLink(files, try.Member.Course)
	if err != nil {
		return quiet, err
	}
	platform, err := s.db.Platforms().Get(ctx, l.Platform)
	if err != nil {
		return quiet, err
	}
	refusals := s.db.Refusals()
	i := slices.IndexFunc(l.Columns, func(col column) bool { return col.id() == try.Score.Column })
	if i < 0 || platform == nil || !slices.Contains(platform.Courses, try.Member.Course) {
		// The grade is no longer wanted there.
		return quiet, refusals.Clear(ctx, try.Member, try.Score.Column, try.Score.At)
	}
	col := l.Columns[i]

	_, err = s.services.call(ctx, *platform, scoreScope, gradebookService, col.scoreRequest(l.UserID))
	failure := asCallError(err)
	if err == nil || failure != nil && failure.isStaleScore() {
		return quiet, refusals.Clear(ctx, try.Member, col.id(), col.At)
	}
	if failure == nil {
		return quiet, err
	}

	now := s.now()
	retrying := failure.mayPass() && !try.Last
	isShortOutage := retrying && failure.isOutage() && now.Since(col.At) < outageGrace
	if !isShortOutage {
		refusal := d1.Refusal{Platform: l.Platform, TaskID: col.TaskID, ScoredAt: col.At, Retrying: retrying, Reason: failure.Error()}
		refusal.Column = col.id()
		if err := refusals.Note(ctx, try.Member, refusal); err != nil {
			return quiet, err
		}
	}
	if retrying {
		return quiet, &effect.PassingError{
			Reason: "the platform did not take a grade",
			After:  min(failure.response.RetryAfter(now), waitMax),
		}
	}
	return quiet, nil
}

func (c column) scoreRequest(userID string) effect.Request {
	score := object{
		"userId":           userID,
		"timestamp":        c.At.Std().Format("2006-01-02T15:04:05.000Z07:00"),
		"activityProgress": "Initialized",
		"gradingProgress":  "NotReady",
		// Otherwise each score would use up one of the attempts that Canvas allows.
		canvasExtensions + "submission": object{"new_submission": false},
	}
	// With no scoreGiven, the platform clears the grade.
	if c.Grade.Given {
		score["scoreGiven"] = c.Grade.Score
		score["scoreMaximum"] = scoreMaximum
		score["gradingProgress"] = "FullyGraded"
		score["activityProgress"] = "Completed"
		if c.TaskID == "" && c.Grade.Score < scoreMaximum {
			score["activityProgress"] = "InProgress"
		}
	}
	// Moodle's line items have a query, which must stay at the end.
	path, query, hasQuery := strings.Cut(c.URL, "?")
	address := strings.TrimSuffix(path, "/") + "/scores"
	if hasQuery {
		address += "?" + query
	}
	return effect.Request{
		Method: http.MethodPost,
		URL:    address,
		Header: headers{"Content-Type": "application/vnd.ims.lis.v1.score+json"},
		Body:   encode.JSON(score),
	}
}
