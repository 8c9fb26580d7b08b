package draft

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Verdict is what an author has decided about an answer that learners give.
type Verdict string

// The verdicts.
const (
	// Accepted gives the answer full marks, beside the key.
	Accepted Verdict = "accepted"
	// TrueKey puts the answer in the place of the key.
	TrueKey Verdict = "key"
	// Foreseen leaves the answer's marks, and gives it feedback or a misconception.
	Foreseen Verdict = "foreseen"
)

// Amendment says what a question is to make of one answer.
type Amendment struct {
	QuestionID string `json:"questionId" doc:"required"`
	// Answer is as a learner sends it.
	Answer   json.RawMessage `json:"answer" doc:"required"`
	Verdict  Verdict         `json:"verdict" doc:"required"`
	Feedback string          `json:"feedback"`
	// Misconception is the id of one that the course has.
	Misconception    string     `json:"misconception"`
	NewMisconception *WrongIdea `json:"newMisconception"`
}

// WrongIdea is a misconception that has no id yet.
type WrongIdea struct {
	Title       string `json:"title" doc:"required"`
	Explanation string `json:"explanation" doc:"required"`
}

// item returns the idea as an item of a course. Its id comes from its title, so that one idea is never added twice.
func (w WrongIdea) item(indicator string) (Key, Content) {
	key := Key{Misconceptions, madeID("m", indicator+"\n"+w.Title)}
	return key, contentOf(course.Misconception{
		ID:          key.ID,
		Indicator:   indicator,
		Title:       course.Plain(w.Title),
		Explanation: course.Plain(w.Explanation),
	})
}

// ApplyTo changes a published question in a draft, as the amendment says.
func (a Amendment) ApplyTo(d *Draft) error {
	key := Key{Questions, a.QuestionID}
	content := d.published.content(key)
	if content == "" {
		return fault.New(fault.NotFound, "question_not_found", "the course has no question %s", fault.Quote(a.QuestionID))
	}
	q := d.published.course.Question(a.QuestionID)
	if a.NewMisconception != nil {
		ideaKey, idea := a.NewMisconception.item(q.Indicators[0])
		d.Apply(d.byPerson(d.changeTo(ideaKey), idea))
		a.Misconception = ideaKey.ID
	}
	content, err := a.amended(q, content, d.language())
	if err != nil {
		return err
	}
	if err := a.check(d, content); err != nil {
		return err
	}
	d.Apply(d.byPerson(d.changeTo(key), content))
	return nil
}

func (a Amendment) amended(q *course.Question, content Content, language course.Locale) (Content, error) {
	isTyped := slices.Contains([]course.QuestionType{course.Number, course.ShortText, course.Expression}, q.Type)
	given := gjson.ParseBytes(a.Answer)
	switch {
	case !slices.Contains([]Verdict{Accepted, TrueKey, Foreseen}, a.Verdict):
		return "", fault.Field("verdict", fault.Malformed, "must be accepted, key or foreseen")
	case a.Verdict == Foreseen && a.Feedback+a.Misconception == "":
		return "", fault.Field("feedback", fault.Required, "must be given, unless a misconception is")
	case q.IsTemplate():
		return "", cannotAmend("each learner has other numbers in a template")
	case isTyped:
		return a.withTyped(content, answer.Written(q.Item(), given, language), language), nil
	case a.Verdict == TrueKey && slices.Contains(keyedAsAnswered, q.Type):
		return withKey(content, given), nil
	case q.Type == course.Choice:
		return a.withOption(content, given.Str, language)
	default:
		return "", cannotAmend("this type of question has no place for it")
	}
}

// keyedAsAnswered holds the types whose key is written just as a learner's answer is.
var keyedAsAnswered = []course.QuestionType{course.Choice, course.Multi, course.Boolean, course.Match}

func withKey(content Content, key gjson.Result) Content {
	before, after := textsOf(content.get("answer")), textsOf(key)
	options := content.list("options")
	for i, option := range options {
		if id := option.get("id").Str; slices.Contains(after, id) && !slices.Contains(before, id) {
			options[i] = cleared(option).with("weight", nil)
		}
	}
	return content.with("options", options).with("answer", Content(key.Raw))
}

// cleared takes from an option or an alternative what was said of it as a wrong answer.
func cleared(entry Content) Content { return entry.with("feedback", nil).with("misconception", nil) }

func cannotAmend(reason string) error {
	return fault.New(fault.Conflict, "cannot_amend", "%s; edit the question instead", reason)
}

// withTyped puts a typed answer first among the alternatives, so that no other catches it, unless it is to be the key.
func (a Amendment) withTyped(content Content, typed string, language course.Locale) Content {
	entry := Content("{}").with("answer", typed)
	var others []Content
	for _, alternative := range content.list("alternatives") {
		if strings.EqualFold(document.Scalar(alternative.get("answer")), typed) {
			entry = alternative
		} else {
			others = append(others, alternative)
		}
	}
	if a.Verdict != TrueKey {
		return content.with("alternatives", append([]Content{a.judged(entry, "score", language)}, others...))
	}
	content = content.with("alternatives", others)
	return content.with("answer", keyOf(course.QuestionType(content.get("type").Str), typed))
}

func (a Amendment) withOption(content Content, id string, language course.Locale) (Content, error) {
	options := content.list("options")
	i := slices.IndexFunc(options, func(option Content) bool { return option.get("id").Str == id })
	if i < 0 {
		return "", fault.Field("answer", fault.UnknownID, "must be the id of one of the options")
	}
	options[i] = a.judged(options[i], "weight", language)
	return content.with("options", options), nil
}

// judged returns an option or an alternative with a verdict on it. scoreKey names its share of the marks.
func (a Amendment) judged(entry Content, scoreKey string, language course.Locale) Content {
	if a.Verdict == Accepted {
		entry = cleared(entry).with(scoreKey, 1)
	}
	if a.Feedback != "" {
		entry = entry.with("feedback", reworded(entry.get("feedback"), a.Feedback, language))
	}
	if a.Misconception != "" {
		entry = entry.with("misconception", a.Misconception)
	}
	return entry
}

// reworded gives a text new words in one language, and keeps its others.
func reworded(text gjson.Result, words string, language course.Locale) Content {
	if !text.IsObject() {
		return contentOf(words)
	}
	return Content(text.Raw).with(string(language), words)
}

// check refuses a question that has errors, or that would still not give the answer the marks that were meant.
func (a Amendment) check(d *Draft, content Content) error {
	examined, err := d.Examine(Questions, json.RawMessage(content))
	if err := cmp.Or(err, examined.Err()); err != nil {
		return err
	}
	result, err := answer.Mark(examined.Question.Item(), a.Answer, d.language())
	if err != nil {
		return fault.FieldError("answer", err)
	}
	if a.Verdict != Foreseen && result.Score < 1 {
		return cannotAmend("the question's own rules, such as its form, would still mark this answer down")
	}
	return nil
}
