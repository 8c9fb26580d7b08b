package document

import (
	"errors"
	"io"
	"iter"
	"sort"
	"strings"

	"go.yaml.in/yaml/v4"
)

// runBytes is about how much YAML is parsed at a time. The library builds a whole tree, which takes up to 160 times its text.
const runBytes = 4 << 10

// piece is a stretch of a YAML text, made into a document of its own: all of the text, or a run of a
// long collection's entries. Each long collection inside it is hollow: one entry, a stand-in, replaces its own.
type piece struct {
	text strings.Builder
	// linesBefore is added to a line of the piece, and columnsBefore to a column of its first line, to give the place in the whole.
	linesBefore, columnsBefore int
	// hollow holds the collections by where their stand-ins are in the whole.
	hollow map[place]*collection
}

// whole returns the outermost piece.
func (s *survey) whole() *piece {
	p := new(piece)
	s.copyInto(p, s.long, 0, len(s.text))
	return p
}

// runs yields the pieces that hold a long collection's entries.
func (s *survey) runs(c *collection) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		for i, from := range c.cuts[:len(c.cuts)-1] {
			opening, closing := strings.Repeat(" ", from.column-1), ""
			if c.inBrackets {
				opening, closing = c.brackets()
			}
			p := &piece{linesBefore: from.line - 1, columnsBefore: from.column - 1 - len(opening)}
			p.text.WriteString(opening)
			s.copyInto(p, s.longAfter(c, from), from.offset, c.cuts[i+1].offset)
			p.text.WriteString(closing)
			if !yield(p) {
				return
			}
		}
	}
}

// brackets returns what a run is put between. After "---" it cannot be a key, so the library need not read ahead.
func (c *collection) brackets() (opening, closing string) {
	if c.kind == yaml.SequenceNode {
		return "--- [", "]"
	}
	return "--- {", "}"
}

// longAfter returns the long collections that begin at one of c's cuts or later, without c itself.
func (s *survey) longAfter(c *collection, cut mark) []*collection {
	later := startingAt(s.long, cut.offset)
	if len(later) > 0 && later[0] == c {
		return later[1:]
	}
	return later
}

func startingAt(sorted []*collection, offset int) []*collection {
	return sorted[sort.Search(len(sorted), func(i int) bool { return sorted[i].start().offset >= offset }):]
}

// copyInto copies the text between two offsets, and leaves hollow those of the long collections that are there.
func (s *survey) copyInto(p *piece, long []*collection, from, to int) {
	p.hollow = map[place]*collection{}
	for len(long) > 0 && long[0].end().offset <= to {
		c := long[0]
		p.text.WriteString(s.text[from:c.start().offset])
		p.writeStandIn(c)
		from = c.end().offset
		long = startingAt(long, from)
	}
	p.text.WriteString(s.text[from:to])
}

// writeStandIn keeps all that follows a collection on its line and in its column.
func (p *piece) writeStandIn(c *collection) {
	at, end := c.start().place, c.end().place
	after := ""
	switch {
	case c.inBrackets:
	case c.kind == yaml.SequenceNode:
		p.text.WriteString("- ")
		at.column += len("- ")
	default:
		after = ":"
	}
	p.hollow[at] = c
	p.text.WriteString("x" + after)
	spaces := end.column - at.column - len("x"+after)
	if end.line > at.line {
		spaces = end.column - 1
	}
	p.text.WriteString(strings.Repeat("\n", end.line-at.line))
	p.text.WriteString(strings.Repeat(" ", max(0, spaces)))
}

// locate turns a line and a column of the piece into a place in the whole text.
func (p *piece) locate(line, column int) place {
	if line == 1 {
		column += p.columnsBefore
	}
	return place{line: line + p.linesBefore, column: column}
}

// syntaxError is the library's complaint about a piece, with its place in the whole text.
type syntaxError struct {
	at      place
	message string
}

func (e *syntaxError) Error() string { return e.message }

// parse returns the piece's top node. All its nodes have their places in the whole text.
// It refuses a second document. An empty one is let through, since a closing "---" is harmless.
func (p *piece) parse() (*yaml.Node, error) {
	loader, err := yaml.NewLoader(strings.NewReader(p.text.String()), yaml.WithV3Defaults(), yaml.WithPlugin(anyAlias{}))
	if err != nil {
		return nil, err
	}
	var top *yaml.Node
	for {
		var document yaml.Node
		err := loader.Load(&document)
		switch {
		case errors.Is(err, io.EOF) && top == nil:
			return nil, unreadable(place{}, "the text is empty")
		case errors.Is(err, io.EOF):
			return top, nil
		case err != nil:
			return nil, p.syntaxErrorOf(err)
		case top == nil:
			top = document.Content[0]
			p.relocate(top)
		case document.Content[0].Tag != "!!null":
			return nil, unreadable(p.locate(document.Line, document.Column), "a second YAML document starts here; keep one in a file")
		}
	}
}

func (p *piece) syntaxErrorOf(err error) error {
	syntax, ok := errors.AsType[*yaml.LoadError](err)
	switch {
	case !ok:
		return &syntaxError{message: err.Error()}
	case syntax.Mark.Line == 0:
		return &syntaxError{message: syntax.Message}
	default:
		return &syntaxError{at: p.locate(syntax.Mark.Line, syntax.Mark.Column), message: syntax.Message}
	}
}

func (p *piece) relocate(n *yaml.Node) {
	at := p.locate(n.Line, n.Column)
	n.Line, n.Column = at.line, at.column
	for _, child := range n.Content {
		p.relocate(child)
	}
}

// anyAlias has the library take every alias, since its anchor may be in another piece. The converter looks it up.
type anyAlias struct{}

func (a anyAlias) NewAliasDataContext(yaml.AliasDataServices) (yaml.AliasDataContext, error) {
	return a, nil
}

func (anyAlias) BeginDocument() error                  { return nil }
func (anyAlias) EndDocument() error                    { return nil }
func (anyAlias) DefineAnchor(string, *yaml.Node) error { return nil }

func (anyAlias) ResolveAlias(string) (*yaml.Node, bool, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, true, nil
}
