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

// Problems returns what would be wrong with the question in a course that has its indicators and no misconceptions.
func (q *Question) Problems() fault.Problems {
	v := &validator{indicators: newNames("indicator"), misconceptions: newNames("misconception")}
	for _, id := range q.Indicators {
		v.declare(v.indicators, "indicators", id)
	}
	v.question("question", q)
	return v.Problems
}

func (v *validator) question(path string, q *Question) {
	v.text(path+".prompt", q.Prompt)
	v.texts(path+".hints", q.Hints)
	v.optionalText(path+".feedback", q.Feedback)
	v.optionalText(path+".explanation", q.Explanation)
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
		v.tolerance(path, q.Tolerance)
	case ShortText:
		v.count(path+".answer", "accepted texts", len(q.Key.Texts), 1, OptionsMax)
		if slices.ContainsFunc(q.Key.Texts, isBlank) {
			v.Add(path+".answer", "an accepted text must not be empty")
		}
	case Match:
		v.pairs(path+".answer", q.Key.Pairs)
		v.count(path+".distractors", "distractors", len(q.Distractors), 0, OptionsMax)
		if slices.ContainsFunc(q.Distractors, isBlank) {
			v.Add(path+".distractors", "a distractor must not be empty")
		}
	case Open:
		v.text(path+".answer", q.Key.Reference)
		v.texts(path+".criteria", q.Criteria)
	default:
		v.Add(path+".type", "must be choice, multi, boolean, number, text, match or open, not %s", fault.Quote(string(q.Type)))
		return
	}
	v.alternatives(path+".alternatives", q)
	v.placement(path, q)
	if q.IsTemplate() {
		v.template(path, q)
	}
}

// placement refuses the keys that belong to other types of question.
func (v *validator) placement(path string, q *Question) {
	hasOptions := q.Type == Choice || q.Type == Multi
	v.onlyFor(path+".options", len(q.Options) > 0, hasOptions, "choice and multi questions")
	v.onlyFor(path+".keepOrder", q.KeepOrder, hasOptions, "choice and multi questions")
	v.onlyFor(path+".tolerance", q.Tolerance != "", q.Type == Number, "number questions")
	v.onlyFor(path+".caseSensitive", q.CaseSensitive, q.Type == ShortText, "text questions")
	v.onlyFor(path+".ignoreAccents", q.IgnoreAccents, q.Type == ShortText, "text questions")
	v.onlyFor(path+".criteria", len(q.Criteria) > 0, q.Type == Open, "open questions")
	v.onlyFor(path+".wildcards", q.Wildcards, q.Type == ShortText, "text questions")
	v.onlyFor(path+".distractors", len(q.Distractors) > 0, q.Type == Match, "match questions")
	v.onlyFor(path+".alternatives", len(q.Alternatives) > 0, q.Type == Number || q.Type == ShortText, "number and text questions")
	v.onlyFor(path+".variables", q.IsTemplate(), q.Type == Number || hasOptions, "number, choice and multi questions")
	v.onlyFor(path+".where", len(q.Where) > 0, q.IsTemplate(), "questions with variables")
}

func (v *validator) tolerance(path string, tolerance Decimal) {
	if tolerance.Rat().Sign() < 0 {
		v.Add(path+".tolerance", "must not be negative")
	}
}

func (v *validator) alternatives(path string, q *Question) {
	v.count(path, "alternatives", len(q.Alternatives), 0, OptionsMax)
	for i, alternative := range q.Alternatives {
		path := document.Index(path, i)
		if isBlank(string(alternative.Answer)) {
			v.Add(path+".answer", "must not be empty")
		}
		if alternative.Score < 0 || alternative.Score > 1 {
			v.Add(path+".score", "must be from 0 to 1; write 50%% as 0.5")
		}
		if alternative.Misconception != "" {
			v.refer(v.misconceptions, path+".misconception", alternative.Misconception)
		}
		v.tolerance(path, alternative.Tolerance)
		v.onlyFor(path+".tolerance", alternative.Tolerance != "", q.Type == Number, "number questions")
		v.optionalText(path+".feedback", alternative.Feedback)
	}
}

func (v *validator) options(path string, q *Question) {
	v.count(path+".options", "options", len(q.Options), 2, OptionsMax)
	options := newNames("option")
	for i, option := range q.Options {
		path := document.Index(path+".options", i)
		v.declare(options, path, option.ID)
		v.text(path+".text", option.Text)
		v.optionalText(path+".feedback", option.Feedback)
		if w := option.Weight; w != nil && (*w < -1 || *w > 1) {
			v.Add(path+".weight", "must be from -1 to 1; write 50%% as 0.5")
		}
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
