package coursefile

import (
	"iter"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/latex"
)

// warnOfFormulas only warns, since a text with no thought of LaTeX may well hold \[ or $$.
func warnOfFormulas(warnings *fault.Problems, within string, texts iter.Seq2[string, course.Text]) {
	for path, text := range texts {
		for _, translation := range text {
			if err := latex.Check(translation.Words); err != nil {
				path := document.Key(within, pathOf(path, text, translation))
				warnings.Add(path, fault.Malformed, "%v, so it is shown as it is written", err)
			}
		}
	}
}

// warnOfGaps finds the gaps that stand where no page can put a box.
func warnOfGaps(warnings *fault.Problems, path string, item course.Item) {
	for _, translation := range item.Prompt {
		for span := range latex.Split(translation.Words) {
			for i := range item.Parts {
				if gap := item.Parts[i].Gap(); span.Kind == latex.Formula && strings.Contains(span.Text, gap) {
					warnings.Add(pathOf(path, item.Prompt, translation), fault.Misplaced,
						"%s stands inside a formula; close the formula before it, and open another after it", gap)
				}
			}
		}
	}
}

// pathOf returns the path of one language of a text.
func pathOf(path string, text course.Text, translation course.Translation) string {
	if len(text) == 1 {
		return path
	}
	return document.Key(path, string(translation.Locale))
}
