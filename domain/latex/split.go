// Package latex finds the formulas in an author's Markdown, so that the rules which cut, compare or
// search a text can treat them as a reader would. It typesets nothing: the pages do that.
package latex

import (
	"iter"
	"strings"
)

// Kind says what a stretch of Markdown is.
type Kind int

// The kinds of span.
const (
	Prose Kind = iota
	Code
	Formula
	// Unclosed is a \(, \[ or $$ that nothing closes. It is shown as prose.
	Unclosed
)

// Span is a stretch of Markdown.
type Span struct {
	Kind Kind
	// Start is its offset in bytes, and Text includes its delimiters.
	Start int
	Text  string
}

// Inside returns a formula without its delimiters.
func (s Span) Inside() string {
	width := 2
	if s.Text[0] == '$' && s.Text[1] != '$' {
		width = 1
	}
	return s.Text[width : len(s.Text)-width]
}

var closerOf = map[string]string{`\(`: `\)`, `\[`: `\]`, "$$": "$$"}

// Split yields the spans that make up a text. A formula stands in \(…\), \[…\], $$…$$ or $…$, and never in code.
func Split(markdown string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		s := scanner{text: markdown}
		proseStart := 0
		for at := 0; at < len(markdown); {
			kind, end := s.read(at)
			if kind != Prose {
				if proseStart < at && !yield(Span{Prose, proseStart, markdown[proseStart:at]}) {
					return
				}
				if !yield(Span{kind, at, markdown[at:end]}) {
					return
				}
				proseStart = end
			}
			at = end
		}
		if proseStart < len(markdown) {
			yield(Span{Prose, proseStart, markdown[proseStart:]})
		}
	}
}

// Cut returns the start of a text, of up to so many bytes, that does not end inside a formula.
func Cut(markdown string, length int) string {
	for span := range Split(markdown) {
		if span.Start+len(span.Text) <= length {
			continue
		}
		if span.Kind == Formula {
			length = span.Start
		}
		break
	}
	return markdown[:length]
}

type scanner struct {
	text string
	// lackingUntil holds how far each closer is known to be absent, so that no stretch is searched twice for it.
	lackingUntil map[string]int
}

// read returns what starts at an offset, and where it ends.
func (s *scanner) read(at int) (kind Kind, end int) {
	rest := s.text[at:]
	switch rest[0] {
	case '`', '~':
		return s.readCode(at)
	case '\\', '$':
	default:
		return Prose, at + 1
	}
	pair := rest[:min(2, len(rest))]
	if closer, opens := closerOf[pair]; opens {
		if found := s.find(closer, at+len(pair)); found >= 0 {
			return Formula, found + len(closer)
		}
		return Unclosed, at + len(pair)
	}
	if rest[0] == '\\' {
		return Prose, at + len(pair)
	}
	return s.readDollar(at)
}

// readDollar follows Pandoc: there is no space just inside the dollars, and no digit after the second. So "$5 and $6" is money.
func (s *scanner) readDollar(at int) (kind Kind, end int) {
	closer := s.find("$", at+1)
	if closer < 0 || isSpace(s.text[at+1]) || isSpace(s.text[closer-1]) {
		return Prose, at + 1
	}
	if closer+1 < len(s.text) && isDigit(s.text[closer+1]) {
		return Prose, at + 1
	}
	return Formula, closer + 1
}

// readCode reads a fenced block, which may run to the end of the text, or a span between backticks.
func (s *scanner) readCode(at int) (kind Kind, end int) {
	const fenceMin = 3
	marks := runAt(s.text, at)
	end = at + len(marks)
	if len(marks) >= fenceMin && startsLine(s.text, at) {
		if closer := strings.Index(s.text[end:], marks); closer >= 0 {
			return Code, end + closer + len(runAt(s.text, end+closer))
		}
		return Code, len(s.text)
	}
	if marks[0] == '`' {
		if closer := s.find(marks, end); closer >= 0 {
			return Code, closer + len(marks)
		}
	}
	return Prose, end
}

// find returns the offset of the next closer in the same paragraph, or -1.
func (s *scanner) find(closer string, from int) int {
	if from < s.lackingUntil[closer] {
		return -1
	}
	isCode := closer[0] == '`'
	at := from
	for at < len(s.text) && !endsParagraph(s.text[at:]) {
		switch {
		case isCode && s.text[at] == '`':
			run := runAt(s.text, at)
			if run == closer {
				return at
			}
			at += len(run)
		case strings.HasPrefix(s.text[at:], closer):
			return at
		case !isCode && s.text[at] == '\\':
			at += 2
		default:
			at++
		}
	}
	if s.lackingUntil == nil {
		s.lackingUntil = map[string]int{}
	}
	s.lackingUntil[closer] = at
	return -1
}

func endsParagraph(rest string) bool {
	return rest[0] == '\n' && strings.HasPrefix(strings.TrimLeft(rest[1:], " \t\r"), "\n")
}

// startsLine looks past the marks of an indent or a quotation.
func startsLine(text string, at int) bool {
	before := strings.TrimRight(text[:at], " \t>")
	return before == "" || strings.HasSuffix(before, "\n")
}

// runAt returns the character at an offset, as often as it is repeated there.
func runAt(text string, at int) string {
	return text[at : len(text)-len(strings.TrimLeft(text[at:], text[at:at+1]))]
}

func isSpace(b byte) bool { return b == ' ' || b == '\t' || b == '\n' || b == '\r' }

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
