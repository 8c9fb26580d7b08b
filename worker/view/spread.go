package view

import (
	"bytes"
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// spreadRowsMax bounds the answers that are listed, besides the options that nobody picked.
const spreadRowsMax = 20

// questionFigures says how learners did when they first met a question.
type questionFigures struct {
	Answers int `json:"answers"`
	Skips   int `json:"skips"`
	// MeanScore counts a skip as 0, as a quiz does.
	MeanScore      float64 `json:"meanScore"`
	LikelyWrongKey bool    `json:"likelyWrongKey"`
}

func figuresOf(c *course.Course, q *course.Question, t cohort.Tally) questionFigures {
	return questionFigures{
		Answers:        t.Count - t.Skips,
		Skips:          t.Skips,
		MeanScore:      record.Round(t.Total / float64(max(1, t.Count))),
		LikelyWrongKey: hasRivalKey(c, q, t),
	}
}

// hasRivalKey reports whether learners agree on an answer that fails. On a question that is merely
// hard they scatter, or fall into a trap that the author has set.
func hasRivalKey(c *course.Course, q *course.Question, t cohort.Tally) bool {
	const (
		agreeingMin = 4
		leadMin     = 3
	)
	if len(t.Spread) == 0 {
		return false
	}
	rival := t.Spread[0]
	agree := rival.Count >= agreeingMin && 2*rival.Count >= t.Count
	leads := len(t.Spread) == 1 || rival.Count >= leadMin*t.Spread[1].Count
	return agree && leads && rival.Score < c.Policy.PassMark && rowOf(c, sampleOf(q), rival).Misconception == ""
}

// Spread is a question with its key, and the answers that learners gave when they first met it.
type Spread struct {
	Question item `json:"question"`
	Key      any  `json:"key"`
	// Template says that each learner has other numbers than the question shown.
	Template bool `json:"template"`
	questionFigures
	Rows []spreadRow `json:"rows"`
	// Others counts the answers that no row has: rare ones, long ones, and those from before answers were tallied.
	Others int `json:"others"`
}

// spreadRow is one answer with the score that it got.
type spreadRow struct {
	cohort.Given
	// ScoreNow is what the newest version would give it. It is nil if that cannot read it.
	ScoreNow *float64 `json:"scoreNow"`
	// Listed says that the question names the answer: as its key, an option or an alternative.
	Listed        bool   `json:"listed"`
	Misconception string `json:"misconception,omitempty"`
}

// SpreadOf shows the tally of a question that the course has.
func SpreadOf(c *course.Course, voice wording.Voice, t cohort.Tally) Spread {
	written := c.Question(t.Subject)
	q := sampleOf(written)
	spread := Spread{
		Question:        itemOf(q.Item(), "", voice),
		Key:             answer.WrittenKey(q.Item()),
		Template:        written.Variants > 0,
		questionFigures: figuresOf(c, written, t),
		Rows:            []spreadRow{},
	}
	spread.Others = spread.Answers
	given := t.Spread[:min(len(t.Spread), spreadRowsMax)]
	for _, each := range slices.Concat(given, unpicked(q, given)) {
		spread.Rows = append(spread.Rows, rowOf(c, q, each))
		spread.Others -= each.Count
	}
	return spread
}

// sampleOf returns a question as it is, or one variant of a template.
func sampleOf(q *course.Question) *course.Question { return attempt.NextVariant(q, "", 0) }

// unpicked returns a count of 0 for each option of a choice that nobody has picked, since that may be the key.
func unpicked(q *course.Question, given []cohort.Given) []cohort.Given {
	if q.Type != course.Choice {
		return nil
	}
	var none []cohort.Given
	for _, option := range q.Options {
		id := encode.JSON(option.ID)
		if !slices.ContainsFunc(given, func(g cohort.Given) bool { return bytes.Equal(g.Answer, id) }) {
			result, _ := answer.Mark(q.Item(), id, "") // A question can read its own options.
			none = append(none, cohort.Given{Answer: id, Score: result.Score})
		}
	}
	return none
}

func rowOf(c *course.Course, q *course.Question, given cohort.Given) spreadRow {
	row := spreadRow{Given: given}
	result, err := answer.Mark(q.Item(), given.Answer, c.Language)
	if err != nil || result.NeedsGrader {
		return row
	}
	row.ScoreNow = new(record.Round(result.Score))
	row.Listed = answer.TraitsOf(q.Type).Ticked || result.Score > 0 || len(result.Foreseen) > 0
	for _, mistake := range result.Foreseen {
		if mistake.Misconception != "" {
			row.Misconception = mistake.Misconception
		}
	}
	return row
}
