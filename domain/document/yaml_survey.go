package document

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// collection is a list or a mapping in a YAML text.
type collection struct {
	kind       yaml.Kind
	inBrackets bool
	// cuts are where runs of its entries begin, and then where the last one ends.
	cuts []mark
}

func (c *collection) start() mark { return c.cuts[0] }

func (c *collection) end() mark { return c.cuts[len(c.cuts)-1] }

// survey finds the long collections of a YAML text, and where they can be cut. It only tells
// tokens apart. What they mean, and whether they are well formed, is left to the YAML library.
type survey struct {
	yamlCursor
	runBytes int

	open []*collection // from the outermost
	// entry is where the current line's key would begin, if entryIsNext is not set.
	entry       mark
	entryIsNext bool
	// last is the first byte of the last token, if that was a sign.
	last byte

	long    []*collection // in the order of the text
	aliased map[string]bool
}

// surveyYAML cuts each collection into runs of about so many bytes.
func surveyYAML(text string, runBytes int) (*survey, error) {
	s := &survey{yamlCursor: newYAMLCursor(text), runBytes: runBytes, aliased: map[string]bool{}}
	for s.skipToToken(); s.rest() != ""; s.skipToToken() {
		token := s.mark
		s.readToken()
		if len(s.open) > depthMax {
			return nil, tooDeep(token.place)
		}
	}
	s.closeAll()
	slices.SortStableFunc(s.long, func(a, b *collection) int {
		if a.start() == b.start() {
			return b.end().offset - a.end().offset
		}
		return a.start().offset - b.start().offset
	})
	return s, nil
}

func (s *survey) skipToToken() {
	s.skipSpace()
	for strings.HasPrefix(s.rest(), "#") {
		s.skipLine()
		s.skipSpace()
	}
}

func (s *survey) readToken() {
	if s.atDocumentMarker() || s.column == 1 && s.rest()[0] == '%' {
		s.closeAll()
		s.skipMarker()
		return
	}
	if s.inBrackets() {
		s.noteEntryInBrackets()
	} else {
		s.noteEntryInBlock()
	}
	sign := s.rest()[0]
	if s.atSign() {
		s.readSign(sign)
		s.last = sign
		return
	}
	s.last = 0
	s.skipWord(sign)
}

func (s *survey) skipMarker() {
	if s.rest()[0] == '%' {
		s.skipLine()
	} else {
		s.advance(len("---"))
	}
}

// atSign reports whether the next token is one byte that gives the text its structure.
func (s *survey) atSign() bool {
	rest := s.rest()
	standsAlone := startsBlank(rest[1:])
	switch rest[0] {
	case '[', ']', '{', '}', ',':
		return true
	case '-', '?':
		return standsAlone
	case ':':
		// In brackets, as in JSON, a colon needs no space after a key.
		return standsAlone || s.inBrackets() && !strings.ContainsRune("[{,:?", rune(s.last))
	default:
		return false
	}
}

func (s *survey) readSign(sign byte) {
	inBrackets := s.inBrackets()
	switch {
	case sign == '[':
		s.open = append(s.open, &collection{kind: yaml.SequenceNode, inBrackets: true})
	case sign == '{':
		s.open = append(s.open, &collection{kind: yaml.MappingNode, inBrackets: true})
	case inBrackets && (sign == ']' || sign == '}'):
		s.close()
	case !inBrackets && sign == '-':
		s.enterBlock(yaml.SequenceNode, s.mark)
	case !inBrackets && (sign == '?' || sign == ':'):
		s.enterBlock(yaml.MappingNode, s.entry)
	}
	s.advance(1)
}

// noteEntryInBrackets cuts before the token that begins an entry.
func (s *survey) noteEntryInBrackets() {
	beginsEntry := s.last == '[' || s.last == '{' || s.last == ','
	if beginsEntry && !strings.ContainsAny(s.rest()[:1], "]},") {
		s.cut(s.mark)
	}
}

// noteEntryInBlock closes the blocks that the next token stands outside of, and notes it if it may begin a key.
func (s *survey) noteEntryInBlock() {
	isItem := strings.HasPrefix(s.rest(), "-") && startsBlank(s.rest()[1:])
	for len(s.open) > 0 {
		endsList := s.column == s.indent() && s.innermost().kind == yaml.SequenceNode && !isItem
		if s.column >= s.indent() && !endsList {
			break
		}
		s.close()
	}
	if s.entryIsNext || s.line > s.entry.line {
		s.entry = s.mark
	}
	s.entryIsNext = false
}

// enterBlock notes an entry of a block, which it opens if this is the first. The next sign is the entry's.
func (s *survey) enterBlock(kind yaml.Kind, entry mark) {
	s.entryIsNext = true
	// A list may stand in the same column as the keys of its mapping.
	if entry.column > s.indent() || kind == yaml.SequenceNode && s.innermost().kind != kind {
		s.open = append(s.open, &collection{kind: kind})
	}
	isLoneColon := entry == s.mark && s.rest()[0] == ':'
	if len(s.innermost().cuts) == 0 || entry.column == s.indent() && !isLoneColon {
		s.cut(entry)
	}
}

func (s *survey) cut(entry mark) {
	c := s.innermost()
	if len(c.cuts) == 0 || entry.offset-c.end().offset >= s.runBytes {
		c.cuts = append(c.cuts, entry)
	}
}

// close ends the innermost collection before the next token.
func (s *survey) close() {
	c := s.innermost()
	s.open = s.open[:len(s.open)-1]
	if len(c.cuts) > 0 && s.offset-c.start().offset > s.runBytes {
		c.cuts = append(c.cuts, s.mark)
		s.long = append(s.long, c)
	}
}

func (s *survey) closeAll() {
	for len(s.open) > 0 {
		s.close()
	}
}

func (s *survey) innermost() *collection { return s.open[len(s.open)-1] }

func (s *survey) inBrackets() bool { return len(s.open) > 0 && s.innermost().inBrackets }

// indent returns the column of the innermost collection, which must be a block, or 0 if there is none.
func (s *survey) indent() int {
	if len(s.open) == 0 {
		return 0
	}
	return s.innermost().start().column
}

// skipWord passes over a scalar, a tag, an anchor or an alias.
func (s *survey) skipWord(first byte) {
	switch {
	case first == '\'' || first == '"':
		s.skipQuoted(first)
	case first == '*':
		s.aliased[s.readName()] = true
	case first == '&' || first == '!':
		s.readName()
	case (first == '|' || first == '>') && !s.inBrackets():
		s.skipIndentedLines()
	default:
		s.skipPlain()
	}
}

func (s *survey) skipQuoted(quote byte) {
	s.advance(1)
	for s.rest() != "" {
		next := s.rest()[0]
		s.advance(1)
		switch {
		case next == quote:
			return // Two single quotes, which stand for one, read here as the end of one text and the start of another.
		case next == '\\' && quote == '"':
			s.advance(1)
		}
	}
}

// readName returns what follows the sign of a tag, an anchor or an alias.
func (s *survey) readName() string {
	rest := s.rest()
	end := strings.IndexAny(rest, yamlSpace+",[]{}")
	if end < 0 {
		end = len(rest)
	}
	name := rest[1:end]
	if rest[0] != '!' {
		name = strings.TrimRight(name, ":")
	}
	s.advance(1 + len(name))
	return name
}

// skipIndentedLines passes over a text that begins with | or >.
func (s *survey) skipIndentedLines() {
	for {
		s.skipLine()
		s.skipSpace()
		if s.rest() == "" || s.column <= s.indent() || s.atDocumentMarker() {
			return
		}
	}
}

func (s *survey) skipPlain() {
	inBrackets := s.inBrackets()
	for s.advance(1); s.rest() != ""; s.advance(1) {
		if startsBlank(s.rest()) {
			s.skipSpace()
			isOutdented := !inBrackets && s.column <= s.indent()
			if s.rest() == "" || s.rest()[0] == '#' || isOutdented || s.atDocumentMarker() {
				return
			}
		}
		rest := s.rest()
		if rest[0] == ':' && startsBlank(rest[1:]) || inBrackets && strings.IndexByte(",[]{}", rest[0]) >= 0 {
			return
		}
	}
}
