package course

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on a question.
const (
	OptionsMax            = 50 // also of pairs and of accepted texts
	QuestionIndicatorsMax = 10
)

func (v *validator) question(path string, q *Question) {
	v.text(path+".prompt", q.Prompt)
	v.texts(path+".hints", q.Hints)
	v.count(path+".indicators", "indicators", len(q.Indicators), 1, QuestionIndicatorsMax)
	v.referAll(v.indicators, path+".indicators", q.Indicators)
	if err := CheckID(q.Family); err != nil && q.Family != "" {
		v.Add(path+".family", "%v", err)
	}
	switch q.Type {
	case Choice, Multi:
		v.options(path, q)
	case Boolean:
	case Number:
		if q.Tolerance.Rat().Sign() < 0 {
			v.Add(path+".tolerance", "must not be negative")
		}
	case ShortText:
		v.count(path+".answer", "accepted texts", len(q.Key.Texts), 1, OptionsMax)
		if slices.ContainsFunc(q.Key.Texts, isBlank) {
			v.Add(path+".answer", "an accepted text must not be empty")
		}
	case Match:
		v.pairs(path+".answer", q.Key.Pairs)
	case Open:
		v.text(path+".answer", q.Key.Reference)
		v.texts(path+".criteria", q.Criteria)
	default:
		v.Add(path+".type", "must be choice, multi, boolean, number, text, match or open, not %s", fault.Quote(string(q.Type)))
		return
	}
	hasOptions := q.Type == Choice || q.Type == Multi
	v.onlyFor(path+".options", len(q.Options) > 0, hasOptions, "choice and multi questions")
	v.onlyFor(path+".keepOrder", q.KeepOrder, hasOptions, "choice and multi questions")
	v.onlyFor(path+".tolerance", q.Tolerance != "", q.Type == Number, "number questions")
	v.onlyFor(path+".caseSensitive", q.CaseSensitive, q.Type == ShortText, "text questions")
	v.onlyFor(path+".ignoreAccents", q.IgnoreAccents, q.Type == ShortText, "text questions")
	v.onlyFor(path+".criteria", len(q.Criteria) > 0, q.Type == Open, "open questions")
}

func (v *validator) options(path string, q *Question) {
	v.count(path+".options", "options", len(q.Options), 2, OptionsMax)
	options := newNames("option")
	for i, option := range q.Options {
		path := document.Index(path+".options", i)
		v.declare(options, path, option.ID)
		v.text(path+".text", option.Text)
		v.optionalText(path+".feedback", option.Feedback)
		if option.Misconception == "" {
			continue
		}
		v.refer(v.misconceptions, path+".misconception", option.Misconception)
		if slices.Contains(q.Key.Options, option.ID) {
			v.Add(path+".misconception", "a right option cannot be a sign of a misconception")
		}
	}
	switch {
	case len(q.Key.Options) == 0:
		v.Add(path+".answer", "must name an option")
	case q.Type == Choice:
		v.refer(options, path+".answer", q.Key.Options[0])
	default:
		v.referAll(options, path+".answer", q.Key.Options)
	}
}

func (v *validator) pairs(path string, pairs map[string]string) {
	v.count(path, "pairs", len(pairs), 2, OptionsMax)
	for _, left := range slices.Sorted(maps.Keys(pairs)) {
		if isBlank(left) || isBlank(pairs[left]) {
			v.Add(document.Key(path, left), "neither side of a pair may be empty")
		}
	}
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
