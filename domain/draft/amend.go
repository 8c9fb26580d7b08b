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

// Amend changes a published question as an amendment says.
func (d *Draft) Amend(a Amendment) error {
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
	content, err := d.amended(q, content, a)
	if err != nil {
		return err
	}
	if err := d.checkAmended(content, a); err != nil {
		return err
	}
	d.Apply(d.byPerson(d.changeTo(key), content))
	return nil
}

func (d *Draft) amended(q *course.Question, content Content, a Amendment) (Content, error) {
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
		return d.withTyped(content, q, answer.Written(q.Item(), given, d.language()), a), nil
	case a.Verdict == TrueKey && slices.Contains(keyedAsAnswered, q.Type):
		return withKey(content, given), nil
	case q.Type == course.Choice:
		return d.withOption(content, given.Str, a)
	default:
		return "", cannotAmend("this type of question has no place for it")
	}
}

// keyedAsAnswered holds the types whose key is written just as a learner's answer is.
var keyedAsAnswered = []course.QuestionType{course.Choice, course.Multi, course.Boolean, course.Match}

func withKey(content Content, key gjson.Result) Content {
	options := content.list("options")
	for i, option := range options {
		if slices.Contains(textsOf(key), option.get("id").Str) && !slices.Contains(textsOf(content.get("answer")), option.get("id").Str) {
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
func (d *Draft) withTyped(content Content, q *course.Question, typed string, a Amendment) Content {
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
		return content.with("alternatives", append([]Content{d.judged(entry, "score", a)}, others...))
	}
	content = content.with("alternatives", others)
	if q.Type == course.ShortText {
		return content.with("answer", []string{typed})
	}
	return content.with("answer", typed)
}

func (d *Draft) withOption(content Content, id string, a Amendment) (Content, error) {
	options := content.list("options")
	i := slices.IndexFunc(options, func(option Content) bool { return option.get("id").Str == id })
	if i < 0 {
		return "", fault.Field("answer", fault.UnknownID, "must be the id of one of the options")
	}
	options[i] = d.judged(options[i], "weight", a)
	return content.with("options", options), nil
}

// judged returns an option or an alternative with a verdict on it. scoreKey names its share of the marks.
func (d *Draft) judged(entry Content, scoreKey string, a Amendment) Content {
	if a.Verdict == Accepted {
		entry = cleared(entry).with(scoreKey, 1)
	}
	if a.Feedback != "" {
		entry = entry.with("feedback", d.reworded(entry.get("feedback"), a.Feedback))
	}
	if a.Misconception != "" {
		entry = entry.with("misconception", a.Misconception)
	}
	return entry
}

// reworded gives a text new words in the course's language, and keeps its translations.
func (d *Draft) reworded(text gjson.Result, words string) Content {
	if !text.IsObject() {
		return contentOf(words)
	}
	return Content(text.Raw).with(string(d.language()), words)
}

// checkAmended refuses a question that has errors, or that would still not give the answer the marks that were meant.
func (d *Draft) checkAmended(content Content, a Amendment) error {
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
