package api

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

func (o Object) erase(ctx context.Context, c call) (Reply, error) {
	done, err := o.Agent.Erase(ctx, c.Learner)
	if err != nil {
		return Reply{}, err
	}
	if !done {
		return replyWith(http.StatusAccepted, map[string]string{"status": "erasing"}), nil
	}
	return ok(map[string]string{"status": "erased"})
}

// AskToForget has one learner's object take an erased learner's id out of its records.
func (e *Edge) AskToForget(ctx context.Context, seat cohort.Seat, erased string) error {
	reply, err := e.call(ctx, seat.Learner, call{Op: opForget, ID: erased, Body: string(encode.JSON(seat))})
	if err == nil && reply.Code != "" && reply.Code != "learner_not_found" {
		err = fmt.Errorf("another learner's object answered %s", reply.Code)
	}
	return err
}

// unseat takes back the roster's row of an enrolment that an erasure has overtaken.
func (e *Edge) unseat(ctx context.Context, member cohort.Member) error {
	seats, err := e.DB.SeatsOf(ctx, member.Learner)
	for _, seat := range seats {
		if seat.Member == member {
			return e.DB.Purge(ctx, seat)
		}
	}
	return err
}

func (e *Edge) rebuild(r request) (Reply, error) {
	if _, err := e.cohortPage(r, new(int64)); err != nil {
		return Reply{}, err
	}
	if r.isFirstPage() { // from here on the triggers keep them right
		if err := e.DB.Recount(r.Context(), r.course()); err != nil {
			return Reply{}, err
		}
	}
	done, err := goRound(e, r, opRebuild, func(seat cohort.Seat) any { return seat }, func(struct{}) {})
	if err != nil {
		return Reply{}, err
	}
	return ok(done)
}

// mendCopy serves the two orders that end in a new copy of the learner in D1.
func (o Object) mendCopy(ctx context.Context, c call) (Reply, error) {
	var seat cohort.Seat
	err := json.Unmarshal([]byte(c.Body), &seat)
	switch {
	case err != nil:
	case c.Op == opForget:
		err = o.Agent.Forget(ctx, seat, c.ID)
	default:
		err = o.Agent.Rebuild(ctx, seat)
	}
	return replyWith(http.StatusOK, struct{}{}), err
}

func (o Object) backUp(ctx context.Context, c call) (Reply, error) {
	snapshots, err := readFlag(c.query(), "snapshots", true)
	if err != nil {
		return Reply{}, err
	}
	backup, err := o.Agent.BackUp(ctx, snapshots)
	if err != nil {
		return Reply{}, err
	}
	return ok(backup)
}

func (o Object) restore(ctx context.Context, c call) (Reply, error) {
	replace, err := readFlag(c.query(), "replace", false)
	if err != nil {
		return Reply{}, err
	}
	if _, err := document.ParseJSON([]byte(c.Body)); err != nil {
		return Reply{}, err
	}
	var backup store.Backup
	if json.Unmarshal([]byte(c.Body), &backup) != nil || !gjson.Get(c.Body, "rows").Exists() {
		return Reply{}, fault.Field("", fault.Malformed, "must be a backup, just as GET on this route gave it")
	}
	if backup.LearnerID != c.Learner {
		return Reply{}, fault.Field(
			"learnerId",
			fault.Inconsistent,
			"is %s, but the path names another learner",
			fault.Quote(backup.LearnerID),
		)
	}
	if err := o.Agent.Restore(ctx, &backup, replace); err != nil {
		return Reply{}, err
	}
	var courses []string
	for _, course := range backup.Courses {
		courses = append(courses, course.ID)
	}
	return ok(map[string]any{"learnerId": backup.LearnerID, "takenAt": backup.TakenAt, "courses": courses})
}
