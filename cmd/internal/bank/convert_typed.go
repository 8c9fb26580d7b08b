package bank

import (
	"cmp"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// setTypedAnswers fills in a number or a text question. It returns the feedback on the key, and on any answer that is not foreseen.
func (w *writer) setTypedAnswers(c *course.Content, t *task) (onKey, onOthers []passage) {
	c.CaseSensitive = t.caseSensitive
	add := w.addText
	if t.kind == course.Number {
		add = w.addNumber
	}
	w.setUnit(c, t.units)
	for _, r := range t.responses {
		typed := strings.TrimSpace(r.text.Text)
		if typed == "*" && t.wildcards && r.weight <= 0 {
			onOthers = append(onOthers, r.feedback)
			continue
		}
		if r.weight < 0 {
			w.note("%s earns 0, since a mark cannot be negative", fault.Quote(typed))
		}
		if t.kind == course.ShortText && t.wildcards && strings.Contains(typed, "*") {
			c.Wildcards = true
		}
		var isKey bool
		for _, translation := range w.converter.Translations(typed) {
			isKey = add(c, strings.TrimSpace(translation.Words), r)
		}
		if isKey {
			onKey = append(onKey, r.feedback)
		}
	}
	if c.Key.Number == "" && c.Key.Formula == "" && c.Key.Texts == nil {
		w.refuse("no answer earns full marks")
	}
	return onKey, onOthers
}

// addNumber makes the first number with full marks the key, and any other an alternative.
func (w *writer) addNumber(c *course.Content, typed string, r response) (isKey bool) {
	value, tolerance := w.interval(typed, r.tolerance)
	if r.formula != "" {
		value = ""
	}
	var relative course.Decimal
	if r.relativeTolerance != "" {
		relative = w.decimal(w.number(r.relativeTolerance))
	}
	if r.weight == 1 && c.Key.Number == "" && c.Key.Formula == "" {
		c.Key.Number = value
		c.Key.Formula = r.formula
		c.Tolerance = tolerance
		c.RelativeTolerance = relative
		return true
	}
	alternative := w.alternative(course.Scalar(cmp.Or(r.formula, string(value))), r)
	alternative.Tolerance = tolerance
	c.Alternatives = append(c.Alternatives, alternative)
	return false
}

// addText adds a text with full marks to the key, and makes any other an alternative.
func (w *writer) addText(c *course.Content, typed string, r response) (isKey bool) {
	if r.weight != 1 {
		c.Alternatives = append(c.Alternatives, w.alternative(course.Scalar(typed), r))
		return false
	}
	if c.Wildcards && strings.Contains(typed, "*") && len(c.Alternatives) > 0 {
		w.note("%s is now tried before the answers above it that earn less", fault.Quote(typed))
	}
	c.Key.Texts = append(c.Key.Texts, typed)
	return true
}

func (w *writer) alternative(answer course.Scalar, r response) course.Alternative {
	return course.Alternative{Answer: answer, Score: max(0, r.weight), Feedback: w.remarks(r.feedback)}
}

// setUnit gives a number its first unit, and names each other unit that would not be converted as the bank says.
func (w *writer) setUnit(c *course.Content, units []unit) {
	if len(units) == 0 {
		return
	}
	c.Unit = strings.TrimSpace(units[0].Name)
	one := course.Item{Type: course.Number, Content: &course.Content{Key: course.Key{Number: "1"}, Unit: c.Unit, RelativeTolerance: "0.01"}}
	for _, other := range units[1:min(len(units), entriesMax)] {
		result, err := answer.Mark(one, encode.JSON(other.Multiplier+" "+other.Name), "en")
		if err != nil || result.Score != 1 {
			w.note("%s is not taken for 1 %s", fault.Quote(other.Multiplier+" "+other.Name), c.Unit)
		}
	}
}
