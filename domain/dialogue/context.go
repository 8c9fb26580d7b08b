package dialogue

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/lesson"
	"stepwell/domain/mastery"
	"stepwell/domain/misconception"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Limits on what the model is shown for one turn.
const (
	itemsMax     = 20 // of questions, marks, hints, skills or misconceptions
	passagesMax  = 3
	textRunesMax = 2000   // of a prompt, an answer, a hint or a turn
	workRunesMax = 24_000 // of a lesson, or of work that was handed in
)

// Situation is what is known of the learner as they take a turn.
type Situation struct {
	Model          *mastery.Model
	Misconceptions misconception.Cases
	Said           string
	// Draft is what they have so far, as they sent it. It may be empty.
	Draft json.RawMessage
	// Project is the text of LastWork, if that is a project and no newer draft is known.
	Project string
	// Related holds the passages that match Said.
	Related []lesson.Passage
}

// Context returns what the model is shown for a turn. It is built field by field from what the learner can see, so it holds no key.
func (t *Topic) Context(now Situation) *record.TutorContext {
	material := t.material()
	learner := record.LearnerContext{
		Language: t.Voice.Locale,
		Levels:   map[string]int{},
		HandedIn: t.handedIn(now.Project),
		Draft:    answerInWords(t.Question(t.QuestionID), now.Draft, t.Voice, workRunesMax),
		Message:  now.Said,
	}
	for _, id := range firstItems(t.skills()) {
		learner.Levels[t.Voice.Name(t.Course.Indicator(id).Title)] = now.Model.Of(id).Level
	}
	for _, id := range firstItems(now.Misconceptions.Signs(t.Course)) {
		if m := t.Course.Misconception(id); slices.Contains(t.skills(), m.Indicator) {
			learner.Misconceptions = append(learner.Misconceptions, t.Voice.Name(m.Title))
		}
	}
	for _, hint := range firstItems(t.HintsShown(t.QuestionID)) {
		learner.Hints = append(learner.Hints, shorten(t.Voice.Read(hint)))
	}
	for _, m := range t.Earlier {
		learner.Dialogue = append(learner.Dialogue, record.Exchange{Learner: shorten(m.Question), Tutor: shorten(m.Text)})
	}
	for _, p := range now.Related {
		if text := shorten(p.Text); !slices.Contains(material.Passages, text) && !strings.Contains(material.Body, text) {
			learner.Related = append(learner.Related, text)
		}
	}
	return &record.TutorContext{Material: material, Learner: learner}
}

func (t *Topic) material() record.Material {
	material := record.Material{Brief: t.Brief(t.Voice)}
	material.Body = wording.Shorten(material.Body, workRunesMax)
	for _, criterion := range t.Task.Rubric {
		material.Rubric = append(material.Rubric, record.Named{ID: criterion.ID, Text: shorten(t.Voice.Read(criterion.Text))})
	}
	for _, m := range t.Course.Misconceptions {
		if t.MayReveal(m.ID) && len(material.Misconceptions) < itemsMax {
			material.Misconceptions = append(material.Misconceptions, record.Named{ID: m.ID, Text: t.Voice.Name(m.Title)})
		}
	}
	if t.Task.Type != course.Lesson {
		for _, p := range t.passages(passagesMax, func(lesson.Passage) bool { return true }) {
			material.Passages = append(material.Passages, shorten(p.Text))
		}
	}
	if t.HandedIn {
		// The questions come with their answers, further down.
		return material
	}
	for i, q := range t.Questions {
		if t.includes(q.ID) && len(material.Questions) < itemsMax {
			material.Questions = append(material.Questions, seen(i, q, t.Voice))
		}
	}
	return material
}

// MayReveal reports whether the dialogue may raise a suspicion of a misconception. It must be on
// the topic's skills, and some question must be able to settle it.
func (t *Topic) MayReveal(misconceptionID string) bool {
	m := t.Course.Misconception(misconceptionID)
	return m != nil && slices.Contains(t.skills(), m.Indicator) && len(t.Course.QuestionsWithTrap(m.ID)) > 0
}

// handedIn returns nil if nothing on the topic has been handed in.
func (t *Topic) handedIn(project string) *record.HandedIn {
	w := t.LastWork
	if w == nil {
		return nil
	}
	var marks []record.MarkSeen
	for i, q := range w.Questions {
		if t.includes(q.ID) {
			mark := w.Mark(q.ID)
			marks = append(marks, markSeen(mark, seen(i, q, t.Voice), answerInWords(q, mark.Answer, t.Voice, textRunesMax)))
		}
	}
	for _, criterion := range w.Task.Rubric {
		marks = append(marks, markSeen(w.Mark(criterion.ID), record.QuestionSeen{Prompt: shorten(t.Voice.Read(criterion.Text))}, ""))
	}
	if len(marks) == 0 {
		return nil
	}
	if len(marks) > itemsMax {
		// What was right is the least likely to be asked about.
		slices.SortStableFunc(marks, func(a, b record.MarkSeen) int { return cmp.Compare(scoreOf(a), scoreOf(b)) })
	}
	return &record.HandedIn{Marks: firstItems(marks), Work: wording.Shorten(project, workRunesMax)}
}

func scoreOf(mark record.MarkSeen) float64 { return *cmp.Or(mark.Score, new(0.0)) }

func markSeen(mark *record.Mark, asked record.QuestionSeen, given string) record.MarkSeen {
	shown := record.MarkSeen{QuestionSeen: asked, Answer: given}
	if mark.Judgement != nil {
		shown.Score = &mark.Judgement.Score
	}
	// A mentor may well call the learner by name, so their words are left out.
	if mark.Advice != nil && mark.Judgement.By.Kind != record.ByMentor {
		shown.Feedback = shorten(mark.Advice.Text)
	}
	return shown
}

// seen shuffles by the question's id, so that the order betrays no key and is the same for every learner.
func seen(index int, q *course.Question, voice wording.Voice) record.QuestionSeen {
	question := seenOf(q.Prompt, answer.Show(q.Item(), q.ID), voice)
	question.Number = index + 1
	return question
}

func seenOf(prompt course.Text, shown answer.Shown, voice wording.Voice) record.QuestionSeen {
	question := record.QuestionSeen{
		Prompt: shorten(voice.Read(prompt)),
		Left:   shown.Left,
		Right:  shown.Right,
		Items:  voice.ReadAll(shown.Items),
		Unit:   shown.Unit,
		Form:   shown.Form,
	}
	for _, option := range shown.Options {
		question.Options = append(question.Options, voice.Name(option.Text))
	}
	for _, each := range shown.Parts {
		part := seenOf(each.Prompt, each.Shown, voice)
		part.ID = each.ID
		question.Parts = append(question.Parts, part)
	}
	return question
}

// answerInWords returns an answer as text, with each option's words in place of its id. The question may be nil.
func answerInWords(q *course.Question, given json.RawMessage, voice wording.Voice, runesMax int) string {
	content := new(course.Content)
	if q != nil {
		content = &q.Content
	}
	return wording.Shorten(inWords(content, gjson.ParseBytes(given), voice), runesMax)
}

func inWords(asked *course.Content, given gjson.Result, voice wording.Voice) string {
	if given.Type != gjson.JSON {
		if option := asked.Option(given.String()); option != nil {
			return voice.Name(option.Text)
		}
		return given.String()
	}
	var members []string
	for key, value := range given.ForEach {
		inner := asked
		if i := slices.IndexFunc(asked.Parts, func(part course.Part) bool { return part.ID == key.Str }); i >= 0 {
			inner = asked.Parts[i].Item().Content
		}
		words := inWords(inner, value, voice)
		if given.IsObject() {
			words = key.Str + ": " + words
		}
		members = append(members, words)
	}
	return strings.Join(members, "; ")
}

func shorten(text string) string { return wording.Shorten(text, textRunesMax) }

func firstItems[T any](items []T) []T { return items[:min(len(items), itemsMax)] }
