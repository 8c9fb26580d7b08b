package verify

import (
	"context"
	"fmt"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

const (
	// workBytesMax is how much of a project an LLM is shown. A larger one goes to a mentor.
	workBytesMax = 48 << 10
	// projectBytesMax bounds what all of a project's links may hold together.
	projectBytesMax = 2 * pageBytesMax
)

// Inspect opens a project's deliverables, keeps a snapshot of each, and judges what rules and services can.
func (v *Verifier) Inspect(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	r := v.start(try)
	defer r.end()
	materials, err := r.openAll(ctx)
	if err != nil {
		return effect.Outcome{}, err
	}
	r.found.Partial = len(materials) < len(try.Inspect.Deliverables)
	snapshots := map[string]string{}
	for _, m := range materials {
		r.found.Snapshots = append(r.found.Snapshots, m.Snapshot)
		snapshots[record.SnapshotName(try.Subject.EvaluationID, m.Deliverable)] = m.source
		if len(r.found.Faults) > 0 {
			// Nothing is marked while a link is dead.
			continue
		}
		if err := r.examine(ctx, m); err != nil {
			return effect.Outcome{}, err
		}
	}
	return effect.Outcome{Result: record.Result{Inspection: &r.found}, Files: snapshots}, nil
}

// openAll returns the deliverables that open, and records why the others do not.
func (r *run) openAll(ctx context.Context) ([]*material, error) {
	for _, handed := range r.try.Inspect.Deliverables {
		if err := r.hold(len(handed.Value)); err != nil {
			return nil, err
		}
	}
	var materials []*material
	room := projectBytesMax
	for _, handed := range r.try.Inspect.Deliverables {
		m, err := r.openDeliverable(ctx, handed)
		if err == nil && len(m.source) > room {
			err = deadLink(record.LinkTooLarge, noStatus)
		}
		if err != nil {
			if err := r.recordOrRetry(err, handed); err != nil {
				return nil, err
			}
			continue
		}
		m.Deliverable = handed.ID
		m.At = r.Now()
		materials = append(materials, m)
		room -= len(m.source)
	}
	return materials, nil
}

func (r *run) openDeliverable(ctx context.Context, handed record.Handed) (*material, error) {
	if handed.Type == course.URLDeliverable {
		return r.open(ctx, handed.Value)
	}
	return handedIn(handed), nil
}

// examine runs a deliverable's checks. All that needs its HTML tree comes before anything that waits,
// so that the trees of projects checked at the same time are never in memory together.
func (r *run) examine(ctx context.Context, m *material) error {
	byRule, byService := r.checksOf(m)
	text, err := r.read(ctx, m, byRule)
	if err != nil {
		return err
	}
	r.offerPassage(text)
	if err := r.judge(ctx, byService, m); err != nil {
		return err
	}
	overlap, err := r.overlap(ctx, m.Deliverable, text)
	if overlap != nil {
		r.found.Overlaps = append(r.found.Overlaps, *overlap)
		r.found.Passage = passageOf(text)
	}
	if r.try.Last {
		// An overlap is only a signal, and not worth holding a grade back for.
		return nil
	}
	return err
}

// read judges a deliverable by rules, adds it to what a grader sees and returns its text. It then lets the HTML tree go.
func (r *run) read(ctx context.Context, m *material, byRule []record.Check) (string, error) {
	m.doubtScripts()
	if err := r.judge(ctx, byRule, m); err != nil {
		return "", err
	}
	text, unreadable := m.text()
	m.tree = nil
	r.addToWork(m, text, unreadable == nil)
	return text, nil
}

func (r *run) checksOf(m *material) (byRule, byService []record.Check) {
	for _, c := range r.try.Inspect.Checks {
		if c.Deliverable != m.Deliverable {
			continue
		}
		if c.Type == course.Service || c.Type == course.Tests {
			byService = append(byService, c)
		} else {
			byRule = append(byRule, c)
		}
	}
	return byRule, byService
}

func (r *run) judge(ctx context.Context, checks []record.Check, m *material) error {
	for _, c := range checks {
		judgement, err := r.check(ctx, c, m)
		if err == nil && judgement.Score < 1 {
			err = m.doubtAbout(c.Check)
		}
		if err != nil {
			if err := r.recordOrRetry(err, record.Handed{ID: m.Deliverable}); err != nil {
				return err
			}
			continue
		}
		r.found.Judgements[c.CriterionID] = judgement
	}
	return nil
}

// addToWork adds a deliverable to what a grader sees: its source if that fits, and otherwise its text.
func (r *run) addToWork(m *material, text string, readable bool) {
	if m.doubt != nil {
		r.found.Partial = true
		r.noteUnchecked(m.doubt.Error())
		return
	}
	content := m.source
	room := workBytesMax - len(r.found.Work)
	if len(content) > room {
		content = text
	}
	if !readable || len(content) > room {
		r.found.Partial = true
		r.noteUnchecked(fmt.Sprintf("%q is too long for the LLM, or is not text", m.Deliverable))
		return
	}
	r.found.Work += fmt.Sprintf("[%s]\n%s\n\n", m.Deliverable, content)
}

// offerPassage keeps the longest passage to ask the learner about, unless one from an overlapping text is chosen already.
func (r *run) offerPassage(text string) {
	passage := passageOf(text)
	if len(r.found.Overlaps) == 0 && len(passage) > len(r.found.Passage) {
		r.found.Passage = passage
	}
}

// passageOf returns some words from a third of the way in, past any title and menu.
func passageOf(text string) string {
	const runesMax = 200
	if len(text) > 3*runesMax {
		_, text, _ = strings.Cut(text[len(text)/3:], " ")
	}
	return strings.Join(strings.Fields(wording.Shorten(text, runesMax)), " ")
}
