package mastery

import (
	"slices"

	"stepwell/domain/course"
)

// solvedVariantsMax bounds what is kept of one template. Whoever reads so many of its solutions has spent it all.
const solvedVariantsMax = 10

// NoteSolution notes that the learner has read the solution of a question with these values.
func (m *Model) NoteSolution(q *course.Metadata, values course.Values) {
	if m.HasSolution(q, values) {
		return
	}
	solved := append(slices.Clone(m.Solved[q.ID]), course.VariantName(values))
	m.Solved[q.ID] = solved[max(0, len(solved)-solvedVariantsMax):]
}

// HasSolution reports whether the learner has read the solution of a question with these values.
func (m *Model) HasSolution(q *course.Metadata, values course.Values) bool {
	return slices.Contains(m.Solved[q.ID], course.VariantName(values))
}

// Spent reports whether a question can never again be independent evidence, because its author
// says so or solutions have given away its every key.
func (m *Model) Spent(q *course.Metadata) bool {
	if q.Uncounted {
		return true
	}
	solved := m.Solved[q.ID]
	if len(solved) == 0 {
		return false
	}
	// If it was no template when its solution was read, nothing says which variant has those numbers.
	return !hasOwnKeys(q) || len(solved) >= min(q.Variants, solvedVariantsMax) || m.HasSolution(q, nil)
}

// SkipSolved counts a template's next variants as met for as long as their solutions have been read,
// so that the one to come can be independent evidence.
func (m *Model) SkipSolved(q *course.Metadata, valuesOf func(nth int) course.Values) {
	for !m.Spent(q) && m.HasSolution(q, valuesOf(m.Variants[q.ID])) {
		m.Variants[q.ID]++
	}
}
