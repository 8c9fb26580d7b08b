package draft

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// Idea is a question as a machine writes it.
type Idea struct {
	Skill       string              `json:"skill"`
	Type        course.QuestionType `json:"type"`
	Prompt      string              `json:"prompt"`
	Answer      string              `json:"answer"`
	Wrong       []Mistake           `json:"wrong"`
	Hints       []string            `json:"hints"`
	Explanation string              `json:"explanation"`
}

// Mistake is a wrong answer that a machine foresees. Its misconception has no title if it has none.
type Mistake struct {
	Answer        string    `json:"answer"`
	Feedback      string    `json:"feedback"`
	Misconception WrongIdea `json:"misconception"`
}

// Help is the hints and the steps of a question, as a machine writes them.
type Help struct {
	Hints []string `json:"hints"`
	Steps []struct {
		Prompt string `json:"prompt"`
		// Type is "read" for a step that is only read.
		Type   course.QuestionType `json:"type"`
		Answer string              `json:"answer"`
	} `json:"steps"`
}

// ProposeQuestion adds a question with its new misconceptions. If it fails a check, it adds nothing.
func (b *Brief) ProposeQuestion(idea Idea) error {
	d := b.draft
	key := Key{Questions, madeID("q", idea.Prompt)}
	switch {
	case !slices.ContainsFunc(b.Skills, func(skill Named) bool { return skill.ID == idea.Skill }):
		return errors.New("its skill is none of those given")
	case d.content(key, proposed) != "" || slices.Contains(b.Asked, idea.Prompt):
		return errors.New("the course has this question already")
	case len(idea.Wrong) > ProposalsMax || len(idea.Hints) > ProposalsMax:
		return fmt.Errorf("it may have at most %d hints, and as many wrong answers", ProposalsMax)
	}
	// The question is checked before its misconceptions are added, so that a refusal leaves none of them behind.
	if err := b.check(idea.content(key.ID, make([]string, len(idea.Wrong))), idea.Hints); err != nil {
		return err
	}
	ties := make([]string, len(idea.Wrong))
	for i, mistake := range idea.Wrong {
		wrong := mistake.Misconception
		known := slices.IndexFunc(b.Misconceptions, func(m Named) bool { return m.Title == wrong.Title })
		switch ideaKey, content := wrong.item(idea.Skill); {
		case known >= 0:
			ties[i] = b.Misconceptions[known].ID
		case d.content(ideaKey, proposed) != "":
			ties[i] = ideaKey.ID
		case wrong.isFit():
			ties[i] = ideaKey.ID
			b.propose(ideaKey, content)
		}
	}
	b.propose(key, idea.content(key.ID, ties))
	return nil
}

func (w WrongIdea) isFit() bool {
	isText := func(text string) bool { return strings.TrimSpace(text) != "" && len(text) <= course.TextBytesMax }
	return isText(w.Title) && isText(w.Explanation)
}

// content returns the idea as a course file has it. ties holds the id of each wrong answer's misconception, or "".
func (idea Idea) content(id string, ties []string) Content {
	q := contentOf(course.Metadata{ID: id, Type: idea.Type, Indicators: []string{idea.Skill}}).
		with("prompt", idea.Prompt).
		with("hints", idea.Hints).
		with("explanation", idea.Explanation)
	var wrong []Content
	for i, mistake := range idea.Wrong {
		wrong = append(wrong, Content("{}").with("feedback", mistake.Feedback).with("misconception", ties[i]))
	}
	if idea.Type != course.Choice {
		for i, mistake := range idea.Wrong {
			wrong[i] = wrong[i].with("answer", mistake.Answer)
		}
		return q.with("answer", keyOf(idea.Type, idea.Answer)).with("alternatives", wrong)
	}
	// A learner's page has the options' ids, so these must not tell which is the key.
	option := func(rest Content, text string) Content {
		return rest.with("id", madeID("o", id+text)).with("text", text)
	}
	options := []Content{option("{}", idea.Answer)}
	for i, mistake := range idea.Wrong {
		options = append(options, option(wrong[i], mistake.Answer))
	}
	return q.with("options", options).with("answer", options[0].get("id").Str)
}

func keyOf(questionType course.QuestionType, written string) any {
	if questionType == course.ShortText {
		return []string{written}
	}
	return written
}

// ProposeHelp gives the question the hints and the steps that it lacks.
func (b *Brief) ProposeHelp(help Help) error {
	content := b.draft.content(b.Key, proposed)
	var told []string
	if b.LacksHints {
		content = content.with("hints", help.Hints)
		told = help.Hints
	}
	if b.LacksSteps {
		var steps []Content
		for i, step := range help.Steps {
			written := Content("{}").with("id", fmt.Sprint("s", i+1)).with("prompt", step.Prompt)
			if step.Type != "read" {
				written = written.with("type", step.Type).with("answer", keyOf(step.Type, step.Answer))
			}
			steps = append(steps, written)
			told = append(told, step.Prompt)
		}
		content = content.with("steps", steps)
	}
	switch {
	case len(told) == 0:
		return errors.New("it has none of the help that was asked for")
	case len(help.Hints) > ProposalsMax || len(help.Steps) > ProposalsMax:
		return fmt.Errorf("it may have at most %d hints, and as many steps", ProposalsMax)
	}
	if err := b.check(content, told); err != nil {
		return err
	}
	b.propose(b.Key, content)
	return nil
}

// check says why a question is not fit to show its author. told holds the help that is new in it.
func (b *Brief) check(content Content, told []string) error {
	if len(content) > ItemBytesMax {
		return errors.New("it is too long")
	}
	examined, err := b.draft.Examine(Questions, json.RawMessage(content))
	if err != nil {
		return err
	}
	if len(examined.Errors) > 0 {
		return fmt.Errorf("%s: %s", examined.Errors[0].Field, examined.Errors[0].Message)
	}
	// A template's key is a formula, which no text can be held against.
	givesKey := func(text string) bool {
		return !examined.Question.IsTemplate() && answer.Leaks(text, examined.Question)
	}
	if slices.ContainsFunc(told, givesKey) {
		return errors.New("a hint or a step gives the answer away")
	}
	return nil
}

func (b *Brief) propose(key Key, content Content) {
	c := b.draft.changeTo(key)
	c.Proposal = content
	b.draft.Apply(c)
	b.Changes = append(b.Changes, c)
}
