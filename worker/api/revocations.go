package api

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/record"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

// These bound the search for the holder who was meant.
const (
	nearCandidatesMax = 2000
	nearEditsMax      = 2
	nearMatchesMax    = 5
)

type revocation struct {
	RevokedAt calendar.Time `json:"revokedAt"`
	// Known is false if no such learner is enrolled, or no such mentor was ever issued a token or used one.
	Known bool `json:"known"`
	// Near holds those who may have been meant instead.
	Near []record.Actor `json:"near,omitempty"`
}

// revokeTokens records the revocation even for a holder who is not known, since a token may have been minted for them elsewhere.
func revokeTokens(e *Edge, r request) (wire.Reply, error) {
	var sent holder
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	if problems := sent.check(); len(problems) > 0 {
		return wire.Reply{}, problems.Err()
	}
	revoke := revokeEverywhere
	if r.caller.Role == record.Owner {
		revoke = revokeInOwnCourses
	}
	var result revocation
	err := revokeNow(e, func(now calendar.Time) (err error) {
		result, err = revoke(e, r, sent, now)
		return err
	})
	return wire.OK(result), err
}

// revokeNow has tokens voided, and then waits until one that is minted would be told from them.
func revokeNow(e *Edge, void func(now calendar.Time) error) error {
	if err := void(e.Now()); err != nil {
		return err
	}
	e.Sleep(auth.RestOfSecond(e.Now()))
	return nil
}

func revokeEverywhere(e *Edge, r request, h holder, now calendar.Time) (result revocation, err error) {
	if h.Role == record.Learner {
		result, err = revokeLearner(r.Context(), e.Objects, h.Subject)
	} else {
		result.RevokedAt = now
		result.Known, err = e.Mentors.Revoke(r.Context(), h.Subject, now)
	}
	if err == nil && !result.Known {
		result.Near = nearHolders(r.Context(), e.DB, record.Actor(h))
	}
	return result, err
}

// revokeInOwnCourses neither touches nor tells of any other course, so it suggests nobody.
func revokeInOwnCourses(e *Edge, r request, h holder, now calendar.Time) (revocation, error) {
	result := revocation{RevokedAt: now}
	for _, course := range r.caller.Courses {
		known, err := revokeInCourse(r.Context(), e, course, h, now)
		if err != nil {
			return result, err
		}
		result.Known = result.Known || known
	}
	return result, nil
}

func revokeInCourse(ctx context.Context, e *Edge, course string, h holder, now calendar.Time) (known bool, err error) {
	if h.Role.Teaches() {
		return e.DB.Staff(course).Revoke(ctx, h.Subject, now)
	}
	err = e.Objects.Ask(ctx, h.Subject, wire.Call{Op: wire.RevokeInCourse, Course: course}, new(any))
	if isRefusal(err, "learner_not_found") {
		return false, nil
	}
	return err == nil, err
}

func revokeLearner(ctx context.Context, objects wire.Client, learner string) (revocation, error) {
	var result revocation
	if err := objects.Ask(ctx, learner, wire.Call{Op: wire.Revoke}, &result); err != nil {
		return result, err
	}
	err := objects.Ask(ctx, learner, wire.Call{Op: wire.People, Learner: learner}, new(any))
	if isRefusal(err, "learner_not_found") {
		return result, nil
	}
	result.Known = true
	return result, err
}

// nearHolders returns the learners and mentors whose ids are nearest to one that nobody has in its role.
func nearHolders(ctx context.Context, db d1.DB, unknown record.Actor) []record.Actor {
	holders, err := db.People().HoldersLike(ctx, unknown.Subject, nearCandidatesMax)
	if err != nil {
		// The revocation is recorded, and its reply is of use with no suggestion.
		slog.Warn("no near match was looked for", "error", err)
		return nil
	}
	edits := func(h record.Actor) int {
		return levenshtein.ComputeDistance(strings.ToLower(h.Subject), strings.ToLower(unknown.Subject))
	}
	// A short id is allowed fewer edits, or it would be near to everything.
	allowed := min(nearEditsMax, utf8.RuneCountInString(unknown.Subject)/2)
	holders = slices.DeleteFunc(holders, func(h record.Actor) bool { return h == unknown || edits(h) > allowed })
	if len(holders) == 0 {
		return nil
	}
	fewest := edits(slices.MinFunc(holders, func(a, b record.Actor) int { return edits(a) - edits(b) }))
	holders = slices.DeleteFunc(holders, func(h record.Actor) bool { return edits(h) > fewest })
	return holders[:min(len(holders), nearMatchesMax)]
}
