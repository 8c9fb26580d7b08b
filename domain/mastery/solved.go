package mastery

import (
	"slices"

	"stepwell/domain/course"
)

const (
	// everyVariant stands in Model.Solved for the whole of a question.
	everyVariant = ""
	// solvedVariantsMax bounds what is kept of one template. Whoever reads more of its solutions has spent it all.
	solvedVariantsMax = 10
)

// NoteSolution notes that the learner has read the solution of a question with these values.
func (m *Model) NoteSolution(q *course.Metadata, values course.Values) {
	if m.HasSolved(q, values) {
		return
	}
	solved := append(slices.Clone(m.Solved[q.ID]), course.VariantName(values))
	if !hasOwnKeys(q) || len(solved) > solvedVariantsMax {
		solved = []string{everyVariant}
	}
	m.Solved[q.ID] = solved
}

// HasSolved reports whether a solution has given away the key of a question with these values.
func (m *Model) HasSolved(q *course.Metadata, values course.Values) bool {
	return m.Spent(q) || slices.Contains(m.Solved[q.ID], course.VariantName(values))
}

// Spent reports whether solutions have given away every key of a question, so that it can never
// again be independent evidence.
func (m *Model) Spent(q *course.Metadata) bool {
	solved := m.Solved[q.ID]
	if len(solved) == 0 {
		return false
	}
	return !hasOwnKeys(q) || len(solved) >= q.Variants || slices.Contains(solved, everyVariant)
}
