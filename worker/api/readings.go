package api

import (
	"cmp"
	"strings"

	"stepwell/domain/algebra"
	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// reading is how a typed expression is understood.
type reading struct {
	LaTeX string `json:"latex"`
}

// readExpression lets a learner see how an answer is read before they hand it in.
// It knows no question, so it can give nothing away, and it stores nothing.
func readExpression(_ *Edge, r request) (wire.Reply, error) {
	var sent struct {
		Text   string        `json:"text" doc:"required"`
		Locale course.Locale `json:"locale"`
	}
	if err := document.Unmarshal(r.body, &sent); err != nil {
		return wire.Reply{}, err
	}
	text := strings.TrimSpace(sent.Text)
	var problems fault.Problems
	checkLength(&problems, "text", text, algebra.RunesMax)
	if err := problems.Err(); err != nil {
		return wire.Reply{}, err
	}
	latex, err := answer.ReadExpression(text, cmp.Or(sent.Locale, "en"))
	if err != nil {
		return wire.Reply{}, fault.FieldError("text", err)
	}
	return wire.OK(reading{LaTeX: latex}), nil
}
