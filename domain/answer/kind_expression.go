package answer

import (
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/algebra"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// expressionKind is a question that is answered by typing an expression, an equation or an inequality.
type expressionKind struct{}

func (expressionKind) traits() Traits {
	return Traits{Keys: []string{"form", "alternatives"}, Approach: wording.ApproachExpression}
}

func (expressionKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	var key course.Scalar
	d.Decode(path+".answer", written, &key)
	item.Key.Expression = string(key)
}

func (expressionKind) writeKey(item course.Item) any { return item.Key.Expression }

func (expressionKind) check(r *validate.Report, path string, item course.Item) {
	if item.Form != "" && !slices.Contains(course.Forms, item.Form) {
		r.Add(path+".form", fault.Malformed, "must be any, simplified, expanded or factored, not %s", fault.Quote(string(item.Form)))
	}
	if validate.Blank(item.Key.Expression) {
		r.Add(path+".answer", fault.Required, "must not be empty")
	}
	checkExpression(r, path+".answer", item.Key.Expression)
	checkAlternatives(r, path, item)
	for i, alternative := range item.Alternatives {
		checkExpression(r, document.Index(path+".alternatives", i)+".answer", string(alternative.Answer))
	}
}

func checkExpression(r *validate.Report, path, written string) {
	if _, err := algebra.ReadKey(written); err != nil && !validate.Blank(written) {
		r.Add(path, fault.Malformed, "%s cannot be read as mathematics: %v", fault.Quote(written), err)
	}
}

func (expressionKind) show(item course.Item, _ string) Shown {
	if item.Form == course.AnyForm {
		return Shown{}
	}
	return Shown{Form: item.Form}
}

// algebraQuestion returns what an answer is marked against. Its error is for a key that Check refuses.
func algebraQuestion(item course.Item, locales ...course.Locale) (algebra.Question, error) {
	key, err := algebra.ReadKey(item.Key.Expression)
	return algebra.Question{Key: key, Form: algebra.Form(item.Form), Prompt: item.Prompt.In(locales...)}, err
}

func (expressionKind) mark(item course.Item, given gjson.Result, locales []course.Locale) (Result, error) {
	q, answer, err := readGivenExpression(item, given, locales)
	if err != nil {
		return Result{}, err
	}
	if q.Mark(answer) == algebra.Right {
		return Result{Score: 1}, nil
	}
	result, _ := markByAlternatives(item, func(alternative course.Alternative) bool {
		foreseen, err := algebra.ReadKey(string(alternative.Answer))
		return err == nil && q.IsForeseen(answer, foreseen)
	})
	return result, nil
}

func readGivenExpression(item course.Item, given gjson.Result, locales []course.Locale) (algebra.Question, algebra.Expression, error) {
	q, err := algebraQuestion(item, locales...)
	if err != nil {
		return q, algebra.Expression{}, err
	}
	text, err := typedText(given, algebra.RunesMax)
	if err != nil {
		return q, algebra.Expression{}, err
	}
	notation := notationOf(text, locales[0])
	if given.Type == gjson.Number {
		// JSON's point is a decimal point in every country.
		notation = algebra.Notation{}
	}
	answer, err := q.Read(text, notation)
	return q, answer, refuseExpression(err, wording.Voice{Locale: locales[0], Fallback: locales[len(locales)-1]})
}

// ReadExpression returns LaTeX that shows a learner how what they typed is read.
func ReadExpression(typed string, locale course.Locale) (string, error) {
	notation := notationOf(typed, locale)
	read, err := algebra.Read(typed, notation)
	if err != nil {
		return "", refuseExpression(err, wording.Voice{Locale: locale})
	}
	return read.LaTeX(notation), nil
}

// notationOf asks the locale, which is slow, only if the text has a mark that it could bear on.
func notationOf(typed string, locale course.Locale) algebra.Notation {
	if !strings.ContainsAny(typed, ".,;，") {
		return algebra.Notation{}
	}
	return algebra.Notation{DecimalComma: locale.HasDecimalComma(), PointGroups: locale.GroupsWith(".")}
}

var unreadablePhrases = map[algebra.Reason]wording.Phrase{
	algebra.Unknown:    wording.MathsUnknown,
	algebra.Misplaced:  wording.MathsMisplaced,
	algebra.Unfinished: wording.MathsUnfinished,
	algebra.Unclosed:   wording.MathsUnclosed,
	algebra.Ambiguous:  wording.MathsAmbiguous,
	algebra.TooLarge:   wording.MathsTooLarge,
}

// refuseExpression says in the learner's language what was not understood.
func refuseExpression(err error, voice wording.Voice) error {
	unreadable, isUnreadable := errors.AsType[*algebra.UnreadableError](err)
	switch {
	case !isUnreadable:
		return err
	case unreadable.Reason == algebra.TooLarge:
		return fault.Value(fault.NotAnExpression, "%s", voice.Say(wording.MathsTooLarge))
	default:
		fragment := wording.Shorten(unreadable.Fragment, quotedRunesMax)
		return fault.Value(fault.NotAnExpression, "%s", voice.Say(unreadablePhrases[unreadable.Reason], fragment))
	}
}

var formPhrases = map[course.Form]wording.Phrase{
	course.AnyForm:    wording.WrongForm,
	course.Simplified: wording.NotSimplified,
	course.Expanded:   wording.NotExpanded,
	course.Factored:   wording.NotFactored,
}

var slipPhrases = map[algebra.Slip]wording.Phrase{
	algebra.OtherVariable:   wording.OtherVariable,
	algebra.NeedsValue:      wording.NeedsValue,
	algebra.NeedsEquation:   wording.NeedsEquation,
	algebra.NeedsInequality: wording.NeedsInequality,
	algebra.NeedsTuple:      wording.NeedsTuple,
	algebra.TooFew:          wording.TooFewSolutions,
	algebra.TooMany:         wording.TooManySolutions,
	algebra.Swapped:         wording.CoordinatesSwapped,
	algebra.Reversed:        wording.InequalityReversed,
	algebra.Strictness:      wording.BoundaryOff,
	algebra.Sign:            wording.WrongSign,
	algebra.UpsideDown:      wording.UpsideDown,
	algebra.Rounded:         wording.NotExact,
	algebra.PositiveOnly:    wording.PositiveOnly,
	algebra.TermSign:        wording.TermSignOff,
	algebra.FactorOff:       wording.MultipleOff,
	algebra.ExponentOff:     wording.ExponentOff,
	algebra.TermOff:         wording.TermOff,
	algebra.Brackets:        wording.DivisorUnbracketed,
}

func (expressionKind) diagnose(wrong wrongAnswer) saying {
	q, answer, err := readGivenExpression(wrong.item, wrong.given, wrong.locales)
	if err != nil {
		return saying{}
	}
	switch q.Mark(answer) {
	case algebra.HandedBack:
		return say(wording.HandedBack)
	case algebra.Unsolved:
		return say(wording.NotSolved)
	case algebra.OutOfForm:
		return say(formPhrases[wrong.item.Form])
	case algebra.Right, algebra.Wrong:
	}
	text := document.Scalar(wrong.given)
	return say(slipPhrases[q.Diagnose(text, notationOf(text, wrong.locales[0]))])
}

func (expressionKind) suggest(wrong wrongAnswer) saying {
	return say(wording.TestYourExpression, wrong.quoted())
}

func (expressionKind) guessChance(course.Item) float64 { return 0 }

// leaks looks for the key among the formulas of a text, and among its words, since ab looks like one.
func (expressionKind) leaks(item course.Item, said remark) bool {
	q, err := algebraQuestion(item)
	if err != nil {
		return false
	}
	plain := q.Key.Plain()
	return q.IsStatedIn(said.text) || said.holds(plain) || said.holds(strings.ReplaceAll(plain, " ", ""))
}
