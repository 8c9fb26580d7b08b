package attempt

import (
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Hint is one of a question's hints, or one of the task's own.
type Hint struct {
	Text course.Text
	// Fresh is set if it has not been shown in this attempt.
	Fresh bool

	question *course.Question // It is nil for the task's own.
	index    int
}

// key returns where Attempt.HintsShown counts the hint.
func (h Hint) key() string {
	if h.question == nil {
		return ""
	}
	return h.question.ID
}

// AskForHint counts a learner's request for a hint on a question, or on the whole task for "".
func (s *Sitting) AskForHint(questionID string) error {
	if questionID != "" && s.Question(questionID) == nil {
		return fault.Field("data.questionId", fault.UnknownID, "%s is not a question of this attempt", fault.Quote(questionID))
	}
	s.Attempt.HintsAsked++
	return nil
}

// NextHint returns the first hint that has not been shown, or else the last one again.
// It returns false if the author wrote none.
func (s *Sitting) NextHint(questionID string) (Hint, bool) {
	hints := s.hintsFor(questionID)
	if len(hints) == 0 {
		return Hint{}, false
	}
	for _, hint := range hints {
		if hint.Fresh {
			return hint, true
		}
	}
	return hints[len(hints)-1], true
}

// hintsFor puts a question's own hints before the task's. For the whole task it is the other way round.
func (s *Sitting) hintsFor(questionID string) []Hint {
	var hints []Hint
	add := func(question *course.Question, texts []course.Text) {
		for i, text := range texts {
			hint := Hint{Text: text, question: question, index: i}
			hint.Fresh = i >= s.Attempt.HintsShown[hint.key()]
			hints = append(hints, hint)
		}
	}
	if q := s.Question(questionID); q != nil {
		add(q, q.Hints)
		add(nil, s.Task.Hints)
		return hints
	}
	add(nil, s.Task.Hints)
	for _, q := range s.Questions {
		add(q, q.Hints)
	}
	return hints
}

// ShowHint notes that a hint was shown, and returns what it helps with.
func (s *Sitting) ShowHint(hint Hint) mastery.Help {
	shown := record.Writable(s.Attempt.HintsShown)
	shown[hint.key()] = max(shown[hint.key()], hint.index+1)
	s.Attempt.HintsShown = shown
	if hint.question != nil {
		return mastery.Help{Questions: []*course.Question{hint.question}}
	}
	return s.helpWithAll()
}

// Scaffold sets how much help comes with the task, and returns what that helps with.
// An offer of hints helps with nothing until one is taken.
func (s *Sitting) Scaffold(scaffolding Scaffolding) mastery.Help {
	s.Attempt.Scaffolding = scaffolding
	if scaffolding == ShowExample {
		return s.helpWithAll()
	}
	return mastery.Help{}
}

func (s *Sitting) helpWithAll() mastery.Help {
	help := mastery.Help{Questions: s.Questions}
	if s.Task.Type == course.Project {
		help.Project = s.Task.ID
	}
	return help
}
