// Package support answers a learner's question: with the LLM if it can, and by a search of the course's knowledge if not.
// It also proposes the tutor's replies, which are waited for in the same way.
package support

import (
	"context"
	"errors"
	"log/slog"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/record"
	rules "stepwell/domain/support"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/llm"
	"stepwell/worker/store"
)

const (
	// Longest is how long the LLM and its lookups get, which leaves time to answer without them within 30 s.
	Longest = 22 * calendar.Second
	// shownBytesMax is how much of the knowledge the LLM is shown.
	shownBytesMax = 16 << 10
)

// Enrolments gives what staff listed for the learner who asks. What learners say of themselves would let them claim another's address.
type Enrolments interface {
	Listed() ([]store.Listed, error)
}

// Responder runs the support effect.
type Responder struct {
	db        d1.Lookups
	indexes   *indexes
	verifiers *verifiers
	llm       *llm.Client
	services  effect.Services
	now       func() calendar.Time
}

// NewResponder returns a Responder that has yet to index any course.
func NewResponder(courses *catalog.Catalog, db d1.DB, model *llm.Client, services effect.Services, now func() calendar.Time) *Responder {
	return &Responder{
		db:        db.Lookups(),
		indexes:   newIndexes(courses, db.Knowledge(), now),
		verifiers: &verifiers{db: db.Lookups(), courses: courses, known: map[string]finding{}},
		llm:       model,
		services:  services,
		now:       now,
	}
}

// Answer proposes a reply. It does not ask to be tried again when the LLM fails, since the learner is waiting.
func (r *Responder) Answer(ctx context.Context, try effect.Try, enrolments Enrolments) (effect.Outcome, error) {
	deadline := r.now().Add(Longest)
	learner, err := askerOf(try.Member, enrolments)
	if err != nil {
		return effect.Outcome{}, err
	}
	index, err := r.indexes.of(ctx, try.Member.Course)
	if err != nil {
		return effect.Outcome{}, err
	}
	advice := index.Advise(try.Support.Question)
	if !try.Support.UseLLM {
		return effect.Outcome{Result: record.Result{Advice: &advice}}, nil
	}

	knowledge := entriesToShow(index, try.Support.Question)
	verdict, err := r.llm.Advise(ctx, try, knowledge, r.lookups(ctx, try, learner), deadline)
	_, unusable := errors.AsType[effect.UnusableError](err)
	if err != nil && !unusable {
		slog.Warn("support goes on without the LLM", "course", try.Member.Course, "error", err)
	} else {
		advice.Written = verdict.Written
		advice.Summary = verdict.Summary
		advice.ForTutor = verdict.ForTutor
		advice.Declined = verdict.Written == nil && !verdict.ForTutor
	}
	return effect.Outcome{Result: record.Result{Advice: &advice}}, nil
}

// entriesToShow returns all of the knowledge if that fits a prompt, and otherwise the best matches.
func entriesToShow(index *rules.Index, question string) []rules.Entry {
	if all := entriesThatFit(index.Entries); len(all) == len(index.Entries) {
		return all
	}
	return entriesThatFit(index.Search(question))
}

func entriesThatFit(entries []rules.Entry) []rules.Entry {
	// The prompt is to hold an empty list rather than null.
	fitting := []rules.Entry{}
	room := shownBytesMax
	for _, entry := range entries {
		if size := textBytes(entry); size <= room {
			fitting = append(fitting, entry)
			room -= size
		}
	}
	return fitting
}

func textBytes(entry rules.Entry) int { return len(entry.ID) + len(entry.Title) + len(entry.Text) }
