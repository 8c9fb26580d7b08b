package algebra

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type tokenKind int

const (
	endToken tokenKind = iota
	numberToken
	symbolToken
	functionToken
	signToken
)

type token struct {
	kind tokenKind
	// text is the one spelling of what was written.
	text    string
	written string
	// spaced is set if a space comes before it.
	spaced bool
}

func (t token) is(signs ...string) bool { return t.kind == signToken && isOneOf(t.text, signs...) }

// style settles what can be read in two ways.
type style struct {
	Notation
	commas commaUse
	// eulerFirst reads 2e-3 as 2e less 3.
	eulerFirst bool
	// addsNegatives reads x+-3 as x plus -3, and not as x ± 3.
	addsNegatives bool
	// wideDivisors reads 1/2x as 1/(2x).
	wideDivisors bool
}

// lettersInProductMax is how many letters in a row are taken for a product. More are taken for a word.
const lettersInProductMax = 4

// scanner cuts a text into tokens.
type scanner struct {
	style
	rest   string
	tokens []token
	spaced bool
	// brackets is how many round or square brackets are open.
	brackets int
}

func scan(text string, style style) ([]token, *UnreadableError) {
	s := scanner{style: style, rest: plainCharacters(text)}
	for s.rest != "" {
		if err := s.next(); err != nil {
			return nil, err
		}
	}
	return s.tokens, nil
}

// plainCharacters spells out raised and lowered characters, and gives each sign one spelling.
func plainCharacters(text string) string {
	var out strings.Builder
	open := ""
	for _, r := range strings.TrimRight(norm.NFC.String(text), ". \n") + " " {
		if script := scriptOf(r); script != open {
			if open != "" {
				out.WriteString("}")
			}
			out.WriteString(script)
			open = script
		}
		switch {
		case unicode.Is(unicode.Cf, r):
		case r == 'º' || r == '˚':
			out.WriteString("°")
		case r < utf8.RuneSelf || r == 'ℝ':
			out.WriteRune(r)
		case unicode.Is(unicode.No, r) && open == "":
			// The spaces keep 1½ from being read as 11/2.
			out.WriteString(" " + norm.NFKC.String(string(r)) + " ")
		default:
			out.WriteString(norm.NFKC.String(string(r)))
		}
	}
	return keyboards.Replace(out.String())
}

// scriptOf returns the LaTeX that opens a run of characters such as r, if r is raised or lowered.
func scriptOf(r rune) string {
	switch {
	case r < utf8.RuneSelf:
		return ""
	case strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱˣʸᵗᵏᵐ", r):
		return "^{"
	case strings.ContainsRune("₀₁₂₃₄₅₆₇₈₉₊₋ₙₖᵢ", r):
		return "_{"
	default:
		return ""
	}
}

// emit adds a token that took up so many bytes.
func (s *scanner) emit(t token, size int) {
	t.written = s.rest[:size]
	t.spaced = s.spaced
	s.tokens = append(s.tokens, t)
	s.rest = s.rest[size:]
	s.spaced = false
	switch {
	case t.is("(", "[", "⟨"):
		s.brackets++
	case t.is(")", "]", "⟩"):
		s.brackets--
	}
}

func (s *scanner) skip(size int) {
	s.rest = s.rest[size:]
	s.spaced = true
}

func (s *scanner) next() *UnreadableError {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case unicode.IsSpace(r) || unicode.Is(unicode.Sc, r) || r == '~':
		s.skip(size)
	case startsWithDigit(strings.TrimPrefix(s.rest, ".")):
		return s.number()
	case isLatin(r):
		return s.letters()
	case r == '\\':
		return s.command()
	case strings.HasPrefix(s.rest, "+-") && !s.addsNegatives:
		s.emit(signOf("±"), len("+-"))
	case r == '{' && s.unbraceFunction():
	case strings.HasPrefix(s.rest, "!=") && s.spaced:
		// Without the space, it is a factorial before an equals sign.
		s.emit(signOf("≠"), len("!="))
	case r == '\'' && len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].kind == symbolToken:
		s.tokens[len(s.tokens)-1].text += "'"
		s.rest = s.rest[size:]
	case strings.ContainsRune(signs, r):
		s.emit(signOf(string(r)), size)
	case strings.ContainsRune("√∛∜", r):
		s.emit(functionOf(string(r)), size)
	case unicode.Is(unicode.Greek, r) && unicode.IsLetter(r) || isOneOf(string(r), infinity, emptySet, allReals):
		s.emit(symbolOf(string(r)), size)
	case unicode.IsLetter(r):
		return &UnreadableError{Unknown, prefixOf(s.rest, unicode.IsLetter)}
	default:
		return &UnreadableError{Unknown, string(r)}
	}
	return nil
}

// unbraceFunction drops the braces of {\sin}^2, and reports whether there were such.
func (s *scanner) unbraceFunction() bool {
	name, after, _ := strings.Cut(s.rest[1:], "}")
	isFunction := names()[strings.TrimPrefix(name, `\`)].kind == functionToken
	if isFunction {
		s.rest = name + " " + after
	}
	return isFunction
}

// letters reads a run of letters: a word, or else names and variables.
func (s *scanner) letters() *UnreadableError {
	run := prefixOf(s.rest, isLatin)
	if word, known := words()[strings.ToLower(run)]; known {
		s.emit(word, len(run))
		return nil
	}
	variables := 0
	for rest := run; rest != ""; {
		t, size := nameAtStartOf(rest)
		if size == 1 {
			variables++
		}
		s.emit(t, size)
		rest = rest[size:]
	}
	if variables > lettersInProductMax {
		return &UnreadableError{Unknown, run}
	}
	return nil
}

// nameAtStartOf returns the longest name that the letters start with, or else the first letter.
// A name may have capitals, since a phone adds one of its own accord.
func nameAtStartOf(letters string) (t token, size int) {
	for size := min(len(letters), len("epsilon")); size > 1; size-- {
		for _, spelling := range []string{letters[:size], strings.ToLower(letters[:size])} {
			if t, known := names()[spelling]; known {
				return t, size
			}
		}
	}
	return symbolOf(letters[:1]), 1
}

// command reads what starts with a backslash.
func (s *scanner) command() *UnreadableError {
	name := prefixOf(s.rest[1:], isLatin)
	if name == "" {
		_, size := utf8.DecodeRuneInString(s.rest[1:])
		name = s.rest[1 : 1+size]
	}
	size := 1 + len(name)
	argument, after, hasArgument := bracedAtStartOf(s.rest[size:])
	switch {
	case isLayout(name):
		s.skip(size)
	case isTypeface(name) && hasArgument:
		s.rest = " " + argument + " " + after
	case isOneOf(name, "begin", "end") && isOneOf(argument, "matrix", "bmatrix", "pmatrix"):
		s.emit(signOf(name), len(s.rest)-len(after))
	case name == "mathbb" && argument == "R":
		s.emit(symbolOf(allReals), len(s.rest)-len(after))
	case isOneOf(name, "bar", "hat") && len(argument) == 1 && isLatin(rune(argument[0])):
		s.emit(symbolOf(`\`+name+"{"+argument+"}"), len(s.rest)-len(after))
	case greek[name] != "":
		s.emit(symbolOf(greek[name]), size)
	default:
		for _, table := range []map[string]token{commands(), names(), words()} {
			if t, known := table[name]; known {
				s.emit(t, size)
				return nil
			}
		}
		return &UnreadableError{Unknown, s.rest[:size]}
	}
	return nil
}

// bracedAtStartOf cuts a text after the pair of braces that it starts with.
func bracedAtStartOf(text string) (inside, after string, found bool) {
	text = strings.TrimLeft(text, " ")
	depth := 0
	for i, r := range text {
		switch {
		case r == '{':
			depth++
		case depth == 0:
			return "", "", false
		case r == '}' && depth == 1:
			return text[1:i], text[i+1:], true
		case r == '}':
			depth--
		}
	}
	return "", "", false
}

func prefixOf(text string, test func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, test))]
}

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
