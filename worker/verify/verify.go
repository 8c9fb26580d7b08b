// Package verify opens a project's deliverables as the public would, and runs the rubric's checks on them.
package verify

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

const (
	// timeBudget is how long a try goes on starting requests.
	timeBudget = 40 * calendar.Second
	// Longest is how long a try may take.
	Longest = timeBudget + ServiceTimeout
	// WorkBytesMax is how much of a project an LLM is shown. A larger one goes to a mentor.
	WorkBytesMax = 48 << 10
	// projectBytesMax bounds what all of a project's links may hold together.
	projectBytesMax = 2 * PageBytesMax
)

var errOutOfTime = &effect.PassingError{Reason: "the checks ran out of time"}

// Verifier runs the effects that look at a learner's work.
type Verifier struct {
	Fetch        effect.Fetch
	Services     effect.Services
	Fingerprints Fingerprints
	Now          func() calendar.Time

	AllowPrivate           bool
	GitHubAPI, GitHubToken string
}

// run is one try.
type run struct {
	*Verifier
	try               effect.Try
	deadline          calendar.Time
	starter, examples []uint64
	found             record.Inspection
}

func (v *Verifier) start(try effect.Try) *run {
	return &run{Verifier: v, try: try, deadline: v.Now().Add(timeBudget)}
}

func (r *run) timeLeft() calendar.Duration { return r.deadline.Since(r.Now()) }

// Visit checks that a link opens.
func (v *Verifier) Visit(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	r, sighting := v.start(try), new(record.VisitResult)
	m, err := r.open(ctx, try.Visit.URL)
	if err == nil {
		m.describe([]byte(m.source))
		sighting.Digest = m.Digest
	} else if err := r.note(err, ""); err != nil {
		return effect.Outcome{}, err
	} else if len(r.found.Faults) > 0 {
		sighting.Fault = &r.found.Faults[0]
	}
	return effect.Outcome{Result: record.Result{Visit: sighting}}, nil
}

// Inspect opens a project's deliverables, keeps a snapshot of each, and judges what rules and services can.
func (v *Verifier) Inspect(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	r := v.start(try)
	materials, err := r.openAll(ctx)
	if err != nil {
		return effect.Outcome{}, err
	}
	outcome := effect.Outcome{Result: record.Result{Inspection: &r.found}, Files: map[string]string{}}
	r.found.Partial = len(materials) < len(try.Inspect.Deliverables)
	r.found.Judgements = map[string]record.Judgement{}
	r.starter, r.examples = courseShingles(try.Inspect.Starter), courseShingles(try.Inspect.Examples)
	for _, m := range materials {
		r.found.Snapshots = append(r.found.Snapshots, m.Snapshot)
		outcome.Files[effect.SnapshotName(try.Subject.EvaluationID, m.Deliverable)] = m.source
		if len(r.found.Faults) > 0 {
			continue
		}
		if err := r.examine(ctx, m); err != nil {
			return effect.Outcome{}, err
		}
	}
	return outcome, nil
}

func (r *run) openAll(ctx context.Context) ([]*material, error) {
	var materials []*material
	bytes := 0
	for _, handed := range r.try.Inspect.Deliverables {
		m, err := handedIn(handed), error(nil)
		if handed.Type == course.URLDeliverable {
			m, err = r.open(ctx, handed.Value)
		}
		if err == nil && bytes+len(m.source) > projectBytesMax {
			err = dead(record.LinkTooLarge, 0)
		}
		if err != nil {
			if err := r.note(err, handed.ID); err != nil {
				return nil, err
			}
			continue
		}
		m.Deliverable, m.At = handed.ID, r.Now()
		m.describe([]byte(m.source))
		materials, bytes = append(materials, m), bytes+len(m.source)
	}
	return materials, nil
}

// describe fills in the snapshot's size and digest, unless they are there.
func (m *material) describe(content []byte) {
	if m.Digest == "" {
		sum := sha256.Sum256(content)
		m.Bytes, m.Digest = len(content), hex.EncodeToString(sum[:])
	}
}

// note records why a part could not be judged, or returns the error if another try is worth making.
func (r *run) note(err error, deliverable string) error {
	if link, ok := errors.AsType[*deadLinkError](err); ok {
		if link.passing && !r.try.Last {
			return &effect.PassingError{Reason: link.Error()}
		}
		link.Deliverable = deliverable
		r.found.Faults = append(r.found.Faults, link.LinkFault)
		return nil
	}
	_, unusable := errors.AsType[effect.UnusableError](err)
	if _, passing := errors.AsType[*effect.PassingError](err); !unusable && (!passing || !r.try.Last) {
		return err
	}
	if !slices.Contains(r.found.Unchecked, err.Error()) {
		r.found.Unchecked = append(r.found.Unchecked, err.Error())
	}
	return nil
}

// examine runs a deliverable's checks. All that needs the tree comes before anything that waits,
// so that the trees of projects checked at the same time are never in memory together.
func (r *run) examine(ctx context.Context, m *material) error {
	judge := func(outside bool) error {
		for _, c := range r.try.Inspect.Checks {
			if c.Deliverable != m.Deliverable || (c.Type == course.Service) != outside {
				continue
			}
			if judgement, err := r.check(ctx, c, m); err == nil {
				r.found.Judgements[c.CriterionID] = judgement
			} else if err := r.note(err, m.Deliverable); err != nil {
				return err
			}
		}
		return nil
	}
	if err := judge(false); err != nil {
		return err
	}
	text, unreadable := m.text()
	m.tree = nil
	r.show(m, text, unreadable)
	if err := judge(true); err != nil {
		return err
	}
	overlap, err := r.overlap(ctx, text)
	if overlap != nil {
		r.found.Overlaps, r.found.Passage = append(r.found.Overlaps, *overlap), passageOf(text)
	}
	if r.try.Last { // a signal is not worth holding a grade back for
		return nil
	}
	return err
}

// show adds a deliverable to what a grader sees: its source if that fits, else its text.
func (r *run) show(m *material, text string, unreadable error) {
	if passage := passageOf(text); len(r.found.Overlaps) == 0 && len(passage) > len(r.found.Passage) {
		r.found.Passage = passage
	}
	for _, content := range []string{m.source, text} {
		if unreadable == nil && len(r.found.Work)+len(content) <= WorkBytesMax {
			r.found.Work += fmt.Sprintf("[%s]\n%s\n\n", m.Deliverable, content)
			return
		}
	}
	r.found.Partial, r.found.Unchecked = true, append(
		r.found.Unchecked,
		fmt.Sprintf("%q is too long for the LLM, or is not text", m.Deliverable),
	)
}

// passageOf returns some words from a third of the way in, past any title and menu.
func passageOf(text string) string {
	const runesMax = 200
	if len(text) > 3*runesMax {
		_, text, _ = strings.Cut(text[len(text)/3:], " ")
	}
	return strings.Join(strings.Fields(wording.Shorten(text, runesMax)), " ")
}
