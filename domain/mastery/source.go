package mastery

import (
	"slices"
	"strconv"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// The three pieces behind a rise come from three sources, so that one key which is known by heart
// earns nothing however often it is typed.

// sourcesKept bounds what an indicator remembers. Only the first three decide a rise.
const sourcesKept = 2 * course.PiecesPerRise

// sourceOf returns the source of the learner's next answer to a question.
func (m *Model) sourceOf(q *course.Metadata) string {
	switch {
	case hasOwnKeys(q):
		return "variant:" + q.ID + ":" + strconv.Itoa(m.Variants[q.ID]%q.Variants)
	case q.Family != "":
		return "family:" + q.Family
	default:
		return "question:" + q.ID
	}
}

// hasOwnKeys reports whether a question is a template in which each variant has another key. Where
// an option is ticked, the id of the right one is the same in every variant.
func hasOwnKeys(q *course.Metadata) bool { return q.Variants > 0 && !answer.TraitsOf(q.Type).Ticked }

// Advances reports whether a right answer to a question would bring an indicator nearer to its next level.
func (m *Model) Advances(q *course.Metadata, indicator string) bool {
	known := m.Of(indicator)
	if m.Spent(q) || known.needsNovel() && !m.Novel(q) {
		return false
	}
	lacksSources := known.Support < course.PiecesPerRise || known.needsNovel()
	return !lacksSources || !slices.Contains(known.Sources, m.sourceOf(q))
}

// count counts a supporting piece toward the next rise, unless its source has been counted.
// A piece from format 1 names no source and always counts, so that stored levels stay.
func (in *Indicator) count(p record.Evidence) {
	if slices.Contains(in.Sources, p.Source) {
		return
	}
	if p.Source != "" && len(in.Sources) < sourcesKept {
		in.Sources = append(slices.Clone(in.Sources), p.Source)
	}
	in.Support++
	if p.Novel {
		in.Novel++
	}
}
