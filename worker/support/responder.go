// Package support answers a learner's question: with the LLM if it can, and by word search if not.
package support

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/llm"
)

const (
	// Longest is how long the LLM and its lookups get, which leaves time to answer without them within 30 s.
	Longest = 22 * calendar.Second
	// shownBytesMax is how much knowledge the LLM sees: all of it if that fits, else the best matches.
	shownBytesMax = 16 << 10
	indexesMax    = 4
)

// Notes holds what mentors have added to a course's knowledge.
type Notes interface {
	KnowledgeStamp(ctx context.Context, course string) (string, error)
	Knowledge(ctx context.Context, course string, after int64, limit int) ([]cohort.Knowledge, error)
}

// Responder runs the support effect.
type Responder struct {
	Catalog  *catalog.Catalog
	Notes    Notes
	LLM      *llm.Client
	Services effect.Services
	Now      func() calendar.Time

	indexes map[string]indexed // by course
}

// NewResponder returns a Responder that has yet to index any course.
func NewResponder(courses *catalog.Catalog, notes Notes, model *llm.Client, services effect.Services, now func() calendar.Time) *Responder {
	return &Responder{Catalog: courses, Notes: notes, LLM: model, Services: services, Now: now}
}

type indexed struct {
	version int
	stamp   string
	*support.Index
}

// Answer proposes a reply. It does not ask to be tried again, since the learner is waiting.
func (d *Responder) Answer(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	deadline := d.Now().Add(Longest)
	index, err := d.index(ctx, try.Member.Course)
	if err != nil {
		return effect.Outcome{}, err
	}
	advice := &record.Advice{Found: support.Answer(try.Support, index)}
	outcome := effect.Outcome{Result: record.Result{Advice: advice}}
	if !try.Support.UseLLM {
		return outcome, nil
	}
	written, summary, err := d.LLM.Advise(ctx, try, shown(index, try.Support), d.lookups(try), deadline)
	if _, unusable := errors.AsType[effect.UnusableError](err); err != nil && !unusable {
		slog.Warn("support goes on without the LLM", "course", try.Member.Course, "error", err)
		return outcome, nil
	}
	if advice.Written, advice.Summary = written, summary; written == nil {
		advice.Found = nil
	}
	return outcome, nil
}

// index returns the course's knowledge with the mentors' entries, or without any new ones while D1 is down.
func (d *Responder) index(ctx context.Context, course string) (*support.Index, error) {
	c, err := d.Catalog.Newest(ctx, course)
	if err != nil {
		return nil, err
	}
	stamp, err := d.Notes.KnowledgeStamp(ctx, course)
	known, notes := d.indexes[course], []cohort.Knowledge(nil)
	if err == nil && (known.version != c.Version || known.stamp != stamp) {
		notes, err = d.Notes.Knowledge(ctx, course, 0, cohort.KnowledgeMax)
	}
	if err != nil {
		slog.Warn("support goes on without the mentors' newest knowledge", "course", course, "error", err)
		stamp = ""
	}
	if known.version == c.Version && (stamp == "" || stamp == known.stamp) {
		return known.Index, nil
	}
	entries := support.Flatten(c.Knowledge)
	for _, note := range notes {
		entries = append(entries, support.Entry{ID: fmt.Sprint("mentor:", note.Number), Title: note.Question, Text: note.Answer})
	}
	if d.indexes == nil || len(d.indexes) >= indexesMax {
		d.indexes = map[string]indexed{}
	}
	index := support.NewIndex(entries)
	d.indexes[course] = indexed{c.Version, stamp, index}
	return index, nil
}

func shown(index *support.Index, request *record.Support) []support.Entry {
	if all := fitting(index.Entries); len(all) == len(index.Entries) {
		return all
	}
	var matching []support.Entry
	for _, match := range index.Search(request.Question) {
		matching = append(matching, match.Entry)
	}
	return fitting(matching)
}

func fitting(entries []support.Entry) []support.Entry {
	fit, room := []support.Entry{}, shownBytesMax
	for _, entry := range entries {
		if size := len(entry.ID) + len(entry.Title) + len(entry.Text); size <= room {
			fit, room = append(fit, entry), room-size
		}
	}
	return fit
}
