package mastery

import (
	"cmp"
	"slices"

	"stepwell/domain/record"
)

// Ledger reads the evidence that is recorded so far, one submission at a time, since the whole may not fit in memory.
//
// It calls take for each submission in order of time. A submission is the selected pieces that have
// one time, in the order in which they were recorded, and so with their corrections after them.
type Ledger func(only Selection, take func(submission []record.Evidence)) error

// Selection picks pieces from a ledger. A field that is not set lets every piece through.
type Selection struct {
	Indicators []string
	Kind       record.EvidenceKind
	QuestionID string
}

// Holds reports whether a piece is selected.
func (s Selection) Holds(p record.Evidence) bool {
	return (len(s.Indicators) == 0 || slices.Contains(s.Indicators, p.Indicator)) &&
		(s.Kind == "" || s.Kind == p.Kind) &&
		(s.QuestionID == "" || s.QuestionID == p.QuestionID)
}

// Submissions splits pieces that are in the order of recording, as a Ledger does. It sorts them in place.
func Submissions(pieces []record.Evidence) [][]record.Evidence {
	slices.SortStableFunc(pieces, func(a, b record.Evidence) int { return cmp.Compare(a.At, b.At) })
	var submissions [][]record.Evidence
	for len(pieces) > 0 {
		end := 1
		for end < len(pieces) && pieces[end].At == pieces[0].At {
			end++
		}
		submissions = append(submissions, pieces[:end:end])
		pieces = pieces[end:]
	}
	return submissions
}

// With returns the ledger as it will be once more pieces are recorded.
func (l Ledger) With(pieces []record.Evidence) Ledger {
	return func(only Selection, take func([]record.Evidence)) error {
		leftOut := func(p record.Evidence) bool { return !only.Holds(p) }
		added := Submissions(slices.DeleteFunc(slices.Clone(pieces), leftOut))
		err := l(only, func(recorded []record.Evidence) {
			for len(added) > 0 && added[0][0].At < recorded[0].At {
				take(added[0])
				added = added[1:]
			}
			if len(added) > 0 && added[0][0].At == recorded[0].At {
				recorded = slices.Concat(recorded, added[0])
				added = added[1:]
			}
			take(recorded)
		})
		if err != nil {
			return err
		}
		for _, submission := range added {
			take(submission)
		}
		return nil
	}
}

// ProjectSkill is a project together with one of its indicators.
type ProjectSkill struct{ TaskID, Indicator string }

// Projects returns the piece that stands for each project on each indicator, which is that of its latest draft.
func (l Ledger) Projects() (map[ProjectSkill]record.Evidence, error) {
	standing := map[ProjectSkill]record.Evidence{}
	err := l(Selection{Kind: record.ProjectWork}, func(draft []record.Evidence) {
		for _, p := range Live(draft) {
			standing[ProjectSkill{p.TaskID, p.Indicator}] = p
		}
	})
	return standing, err
}
