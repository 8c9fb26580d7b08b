package bank

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"stepwell/cmd/internal/richtext"
	"stepwell/cmd/internal/sheet"
	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// readKey reads the answer's cell as the item's kind calls for.
func (r *csvRow) readKey(key string, row sheet.Row) {
	switch r.kind {
	case course.Choice, course.Multi:
		r.pickOptions(r.typed(key))
	case course.Boolean:
		r.readTruth(key)
	case course.Number, course.ShortText:
		r.dropOptions()
		r.readAcceptedAnswers(key, row)
	case course.Match:
		r.dropOptions()
		for _, entry := range splitList(key) {
			left, right, _ := strings.Cut(entry, "->")
			r.pairs = append(r.pairs, pair{left: passage{Text: left}, right: passage{Text: right}})
		}
	case course.Open:
		r.dropOptions()
		r.reference = cellPassage(key)
		if r.reference.Markup == richtext.Plain && isProgram(key) {
			r.reference = passage{Text: "~~~\n" + key + "\n~~~", Markup: richtext.Markdown}
		}
	case course.Code, course.Expression, course.Order, course.Parts:
		// A spreadsheet cannot name these types.
	}
}

// typed refuses an option or a key that a spreadsheet has changed. A backslash before it says that it is meant.
func (r *csvRow) typed(text string) string {
	meant, isEscaped := strings.CutPrefix(text, `\`)
	switch {
	case !sheet.IsShortDate(meant) && !sheet.IsErrorValue(meant):
		return text
	case !isEscaped:
		const format = `a spreadsheet has changed a cell into %s; format the column as text and type it again, or write \%s if it is meant`
		r.refuse(format, text, text)
	}
	return meant
}

func (r *csvRow) dropOptions() {
	if len(r.responses) > 0 {
		r.note("its options are dropped, since it is a %s question", r.kind)
	}
	r.responses = nil
}

// readTruth takes a word for true or false, or the name of an option that holds such a word.
func (r *csvRow) readTruth(key string) {
	if len(r.responses) > 0 {
		if places := r.namedOptions(key); len(places) == 1 {
			key = r.responses[places[0]].text.Text
		}
	}
	r.responses = nil
	truth, known := parseTruth(key)
	if !known {
		r.refuse("the answer must be true or false, not %s", fault.Quote(key))
	}
	r.truth = truth
}

var (
	mayBeGrouped = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d{3}$`)
	// roundedNumber matches how a spreadsheet saves a whole number of 12 to 15 digits.
	roundedNumber = regexp.MustCompile(`^-?\d[.,]\d{5}E\+1[1-4]$`)
)

func (r *csvRow) readAcceptedAnswers(key string, row sheet.Row) {
	tolerance := row.Get(toleranceColumn)
	if endsInStrayBar(key) {
		r.refuse(`the answer %s ends in a bar; take it off, or write \| for each bar that is part of the answer`, fault.Quote(key))
	}
	for _, text := range splitList(key) {
		if r.kind == course.Number && mayBeGrouped.MatchString(text) && !row.IsNumber(answerColumn) {
			r.note("the point in %s is read as a decimal mark", text)
		}
		if roundedNumber.MatchString(text) && tolerance == "" {
			r.refuse("a spreadsheet has rounded the answer to %s; write it in full, or give a tolerance", text)
		}
		r.responses = append(r.responses, response{text: passage{Text: r.typed(text)}, weight: 1, tolerance: tolerance})
	}
}

// guessKind is for a row that names no type.
func (r *csvRow) guessKind(key string) course.QuestionType {
	entries := splitList(key)
	switch {
	case len(r.responses) > 0:
		return course.Choice
	case strings.EqualFold(key, "true"), strings.EqualFold(key, "false"):
		return course.Boolean
	case isTruthValue(key):
		// A spreadsheet writes capitals, while a language course may ask for the word.
		if key != strings.ToUpper(key) {
			r.refuse("the answer %s may be a truth value or a word to type; give the type boolean or text", fault.Quote(key))
		}
		return course.Boolean
	case !slices.ContainsFunc(entries, func(entry string) bool { return !isNumber(entry) }):
		return course.Number
	case strings.Count(key, "->") > 1:
		return course.Match
	case isProgram(key), slices.ContainsFunc(entries, isSentence), strings.Contains(key, "```"):
		r.note("its answer is a sentence or a program, so it is an open question; give the type text to have it typed exactly")
		return course.Open
	default:
		return course.ShortText
	}
}

// codeOrFraction matches what reads as a number but must be typed as it stands, such as 007, +44 20 7946 or 6/8.
var codeOrFraction = regexp.MustCompile(`^[-+−]?0\d|^\+.* |[/⁄\p{No}]`)

func isNumber(text string) bool {
	_, err := answer.ParseNumber(text, "en")
	return err == nil && !codeOrFraction.MatchString(powerOfTen.ReplaceAllString(text, ""))
}

var powerOfTen = regexp.MustCompile(`[x×*·] *10.+$`)

// These are the words that spreadsheets in several languages write for a truth value, after [sheet.Fold].
var (
	trueValues  = strings.Fields("true verdadero verdadeiro vrai wahr vero waar prawda pravda dogru igaz истина істина đung")
	falseValues = strings.Fields("false falso faux falsch onwaar fałsz nepravda yanlis hamis ложь хибність sai")
)

func isTruthValue(key string) bool {
	isWord := !strings.ContainsFunc(key, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
	return isWord && slices.Contains(slices.Concat(trueValues, falseValues), sheet.Fold(key))
}

func parseTruth(word string) (truth, known bool) {
	word = sheet.Fold(word)
	if slices.Contains(trueValues, word) || slices.Contains([]string{"t", "yes", "y", "1"}, word) {
		return true, true
	}
	return false, slices.Contains(falseValues, word) || slices.Contains([]string{"f", "no", "n", "0"}, word)
}
