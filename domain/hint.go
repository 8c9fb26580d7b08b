package domain

import (
	"maps"

	"stepwell/domain/coaching"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

func (t *turn) requestHint(e *Event) error {
	var data struct {
		QuestionID string `json:"questionId"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	s, err := t.sittingFor(e)
	if err != nil {
		return err
	}
	if data.QuestionID != "" && s.Question(data.QuestionID) == nil {
		return fault.Field("data.questionId", fault.UnknownID, "%s is not a question of this attempt", fault.Quote(data.QuestionID))
	}
	if s.Attempt.HintsAsked++; s.Attempt.HintsAsked >= t.course.Policy.HintLimit {
		t.Watch.Raise(coaching.Trouble{Trigger: coaching.Hints, TaskID: s.Task.ID})
	}
	t.out.Hint = t.voice.Say(wording.GeneralHint)
	if h, _, ok := nextHint(s, data.QuestionID); ok {
		t.out.Hint = t.showHint(&s, h)
	}
	t.engage(s)
	t.say(record.HintMessage, s.Task.ID, t.out.Hint)
	return nil
}

// hint is one rung of a question's ladder, or of the task's own if question is nil.
type hint struct {
	question *course.Question
	rung     int
	text     course.Text
}

func (h hint) ladder() string {
	if h.question == nil {
		return ""
	}
	return h.question.ID
}

// nextHint returns the first hint not yet shown, or else the last one again. For a question its
// own hints come before the task's; for the whole task it is the other way round.
func nextHint(s Sitting, questionID string) (h hint, fresh, ok bool) {
	var hints []hint
	add := func(q *course.Question, texts []course.Text) {
		for rung, text := range texts {
			hints = append(hints, hint{q, rung, text})
		}
	}
	if q := s.Question(questionID); q != nil {
		add(q, q.Hints)
		add(nil, s.Task.Hints)
	} else {
		add(nil, s.Task.Hints)
		for _, q := range s.Questions {
			add(q, q.Hints)
		}
	}
	for _, h = range hints {
		if h.rung >= s.Attempt.HintsShown[h.ladder()] {
			return h, true, true
		}
	}
	return h, false, len(hints) > 0
}

// showHint returns a hint's words, and notes that what it helps with is no longer independent.
func (t *turn) showHint(s *Sitting, h hint) string {
	shown := map[string]int{}
	maps.Copy(shown, s.Attempt.HintsShown)
	shown[h.ladder()] = max(shown[h.ladder()], h.rung+1)
	s.Attempt.HintsShown = shown
	if h.question != nil {
		t.Model.HelpQuestion(&h.question.Metadata, t.At)
	} else {
		t.helpWith(s.Paper)
	}
	return t.voice.Read(h.text)
}

func (t *turn) helpWith(p Paper) {
	for _, q := range p.Questions {
		t.Model.HelpQuestion(&q.Metadata, t.At)
	}
	if p.Task.Type == course.Project {
		t.Model.HelpProject(p.Task.ID, t.At)
	}
}
