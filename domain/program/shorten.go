package program

import (
	"strings"

	"stepwell/domain/record"
)

// shortened returns a result with each of its texts cut to a length.
func shortened(t record.TestResult, runesMax int) record.TestResult {
	optional := func(text *string) *string {
		if text == nil {
			return nil
		}
		return new(head(*text, runesMax))
	}
	t.Stdin = head(t.Stdin, runesMax)
	t.Stdout = head(t.Stdout, runesMax)
	t.Call = head(t.Call, runesMax)
	t.Expected = optional(t.Expected)
	t.Got = optional(t.Got)
	if m := t.Mismatch; m != nil {
		t.Mismatch = &record.Mismatch{Line: m.Line, Expected: optional(m.Expected), Got: optional(m.Got)}
	}
	if e := t.Error; e != nil {
		t.Error = &record.ProgramError{Name: head(e.Name, runesMax), Message: head(e.Message, runesMax), Line: e.Line}
		t.Error.Trace = tail(e.Trace, runesMax)
	}
	return t
}

// head is wording.Shorten for text that is not Markdown, in which a $ is no formula and every space counts.
func head(text string, runesMax int) string {
	runes := 0
	for at := range text {
		runes++
		if runes > runesMax {
			return text[:at] + "…"
		}
	}
	return text
}

// tail keeps the end of a trace, which is where Python names the error.
func tail(text string, runesMax int) string {
	text = strings.TrimSpace(text)
	if runes := []rune(text); len(runes) > runesMax {
		return "…" + string(runes[len(runes)-runesMax:])
	}
	return text
}
