package view

import (
	"strconv"

	"stepwell/domain"
	"stepwell/domain/answer"
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// question is a question without its key, and with the help that the learner has had with it.
type question struct {
	item
	PromptLanguage course.Locale `json:"promptLanguage,omitempty"`
	Hints          hints         `json:"hints,omitzero"`
	Steps          steps         `json:"steps,omitzero"`
	// Solution is set once the learner has asked for it.
	Solution string `json:"solution,omitempty"`
	// SolutionOpen says, in work that was handed in, that they may ask.
	SolutionOpen bool `json:"solutionOpen,omitempty"`
}

// item is what a question, a step and a part have in common.
type item struct {
	ID      string              `json:"id"`
	Type    course.QuestionType `json:"type,omitempty"`
	Prompt  string              `json:"prompt,omitempty"`
	Options []option            `json:"options,omitempty"`
	Left    []string            `json:"left,omitempty"`
	Right   []string            `json:"right,omitempty"`
	Labels  map[string]string   `json:"labels,omitempty"`
	Unit    string              `json:"unit,omitempty"`
	Form    course.Form         `json:"form,omitempty"`
	Items   []string            `json:"items,omitempty"`
	Parts   []item              `json:"parts,omitempty"`
	Starter string              `json:"starter,omitempty"`
	answer.ShownSuite
}

type option struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

type hints struct {
	Shown []string `json:"shown,omitempty"`
	Left  int      `json:"left"`
}

type steps struct {
	Shown []step `json:"shown,omitempty"`
	Left  int    `json:"left"`
}

type step struct {
	item
	// Correct is nil until the step is answered.
	Correct  *bool  `json:"correct,omitempty"`
	Feedback string `json:"feedback,omitempty"`
}

func (s Source) questions(sitting attempt.Sitting) []question {
	voice := s.State.Voice(sitting.Course)
	views := []question{}
	for _, q := range sitting.Questions {
		// The order of the options is the same on every read, and differs between learners and attempts.
		seed := s.State.Incarnation + strconv.Itoa(sitting.Attempt.Number) + q.ID
		view := question{item: itemOf(q.Item(), seed, voice), PromptLanguage: languageOfQuestion(q, sitting, voice)}
		if !sitting.Withholds(q.ID) {
			guided := sitting.OnShow(q.ID)
			view.Hints = hintsOf(q.Hints, guided.Hints, voice)
			view.Steps = stepsOf(s.State, q, guided, voice)
		}
		if s.State.ShowsSolution(s.Newest, sitting, q) {
			view.Solution = voice.Read(q.Solution)
		}
		views = append(views, view)
	}
	return views
}

func itemOf(asked course.Item, seed string, voice wording.Voice) item {
	return readItem(answer.ShownPart{ID: asked.ID, Type: asked.Type, Prompt: asked.Prompt, Shown: answer.Show(asked, seed)}, voice)
}

// readItem puts what is shown into the learner's language.
func readItem(shown answer.ShownPart, voice wording.Voice) item {
	view := item{
		ID:     shown.ID,
		Type:   shown.Type,
		Prompt: voice.Read(shown.Prompt),
		Left:   shown.Left,
		Right:  shown.Right,
		Unit:   shown.Unit,
		Form:   shown.Form,
		Items:  voice.ReadAll(shown.Items),

		Starter:    voice.Read(shown.Starter),
		ShownSuite: shown.Suite,
	}
	view.Labels = map[string]string{}
	for side, label := range shown.Labels {
		view.Labels[side] = voice.Read(label)
	}
	for _, each := range shown.Options {
		view.Options = append(view.Options, option{ID: each.ID, Text: voice.Read(each.Text)})
	}
	for _, part := range shown.Parts {
		view.Parts = append(view.Parts, readItem(part, voice))
	}
	return view
}

func hintsOf(all []course.Text, shown int, voice wording.Voice) hints {
	// A new version may have fewer hints than were shown.
	shown = min(shown, len(all))
	return hints{Shown: voice.ReadAll(all[:shown]), Left: len(all) - shown}
}

func stepsOf(learner *domain.State, q *course.Question, guided attempt.Guided, voice wording.Voice) steps {
	shown := min(guided.Steps, len(q.Steps))
	views := steps{Left: len(q.Steps) - shown}
	for i := range shown {
		each := &q.Steps[i]
		view := stepOf(learner, q.ID, each, voice)
		correct, answered := guided.Answers[each.ID]
		if answered {
			view.Correct = &correct
		}
		if correct {
			view.Feedback = voice.Read(each.Explanation)
		}
		views.Shown = append(views.Shown, view)
	}
	return views
}

func stepOf(learner *domain.State, questionID string, shown *course.Step, voice wording.Voice) step {
	// A step outlasts its attempt, so its options keep their order in the next.
	return seededStep(shown, learner.Incarnation+questionID+shown.ID, voice)
}

// seededStep shows a step, with any options in the order that the seed gives.
func seededStep(shown *course.Step, seed string, voice wording.Voice) step {
	if !shown.Asks() {
		return step{item: item{ID: shown.ID, Prompt: voice.Read(shown.Prompt)}}
	}
	return step{item: itemOf(shown.Item(), seed, voice)}
}

// stepReplyOf shows the step that an event showed or answered, or nil if there is none.
func stepReplyOf(learner *domain.State, reply *domain.StepReply) *step {
	if reply == nil {
		return nil
	}
	view := stepOf(learner, reply.QuestionID, reply.Step, reply.Voice)
	if reply.Mark != nil {
		view.Correct = &reply.Mark.Correct
		view.Feedback = reply.Mark.Feedback
	}
	return &view
}
