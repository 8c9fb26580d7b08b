package attempt

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// taskHints is the key under which Attempt.HintsShown counts the task's own hints.
const taskHints = ""

// NextHint returns the first help with a question that has not been shown, or else the last again.
// For "" it is help with the whole task. It returns false if there is none to give.
func (s *Sitting) NextHint(questionID string) (Hint, bool) {
	hints := s.hintsFor(questionID)
	if len(hints) == 0 {
		return Hint{}, false
	}
	if hint, found := firstFresh(hints); found {
		return hint, true
	}
	return hints[len(hints)-1], true
}

// hintsFor puts a question's hints and steps before the task's hints. For the whole task it is the
// other way round, and there are no steps, since a step makes sense only beside its question.
func (s *Sitting) hintsFor(questionID string) []Hint {
	if s.Exam {
		return nil
	}
	var hints []Hint
	for i, text := range s.Task.Hints {
		hints = append(hints, Hint{Text: text, Fresh: i >= s.Attempt.HintsShown[taskHints], index: i})
	}
	if q := s.Question(questionID); q != nil {
		return slices.Concat(s.Guide.hintsOf(q), s.Guide.stepsOf(q), hints)
	}
	for _, q := range s.Questions {
		hints = append(hints, s.Guide.hintsOf(q)...)
	}
	return hints
}

// AskForHint counts a learner's request for help with a question, or with the whole task for "",
// and returns what NextHint does. Going on to a new step is working on the question, and is not counted.
func (s *Sitting) AskForHint(questionID string) (Hint, bool) {
	hint, found := s.NextHint(questionID)
	if hint.Step == nil || !hint.Fresh {
		s.Attempt.HintsAsked++
	}
	if guided, helped := s.Guide.Guidance[questionID]; helped {
		// This brings back what was put away, even if the hint is one of the task's.
		s.Guide.keep(s.Question(questionID), guided)
	}
	return hint, found
}

// ShowHint notes that a hint or a step was shown, and returns what it helps with.
func (s *Sitting) ShowHint(hint Hint) mastery.Help {
	if hint.question != nil {
		return s.Guide.Show(hint)
	}
	shown := record.Writable(s.Attempt.HintsShown)
	shown[taskHints] = max(shown[taskHints], hint.index+1)
	s.Attempt.HintsShown = shown
	return s.helpWithAll()
}

// HasExample reports whether the task has a worked example that the learner may be shown.
func (s *Sitting) HasExample() bool { return s.Task.Example != nil && !s.Exam }

// Scaffold sets how much help comes with the task, and returns what that helps with.
// An offer of hints helps with nothing until one is taken.
func (s *Sitting) Scaffold(scaffolding Scaffolding) mastery.Help {
	if s.Exam {
		return mastery.Help{}
	}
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

// TaskHintsShown returns how many of the task's own hints the attempt shows.
func (s *Sitting) TaskHintsShown() int { return s.Attempt.HintsShown[taskHints] }

// Withholds reports whether an exam keeps all help with a question from the learner.
func (s *Sitting) Withholds(questionID string) bool { return s.Exam || s.Guide.UnderExam(questionID) }

// OnShow returns the help that stands beside a question in this attempt. Help that was already
// freshAfter old when the attempt opened is put away until the learner asks, so that they can show the skill unaided.
func (s *Sitting) OnShow(questionID string) Guided {
	guided := s.Guide.Guidance[questionID]
	if s.Withholds(questionID) || guided.At.Add(s.Course.Policy.FreshAfter) <= s.Attempt.OpenedAt {
		return Guided{}
	}
	if guided.Variant != course.VariantName(s.Attempt.Values[questionID]) {
		guided.Answers = nil
	}
	return guided
}

// HelpOnShow returns what has a hint, a step, an example or a dialogue beside it, however long ago that was shown.
func (s *Sitting) HelpOnShow() mastery.Help {
	showsHints := s.TaskHintsShown() > 0 && !s.Exam
	showsExample := s.Attempt.Scaffolding == ShowExample && s.HasExample()
	if showsHints || showsExample || s.Guide.Tutored[s.Task.ID] {
		return s.helpWithAll()
	}
	unaided := func(q *course.Question) bool { return s.OnShow(q.ID).At == 0 }
	return mastery.Help{Questions: slices.DeleteFunc(slices.Clone(s.Questions), unaided)}
}

// ForgetHelp drops the help with the questions that were answered rightly without it.
func (s *Sitting) ForgetHelp(marks []record.Mark) {
	for _, mark := range marks {
		isRight := mark.Judgement != nil && mark.Judgement.Score == 1
		if isRight && s.OnShow(mark.ID).At == 0 {
			delete(s.Guide.Guidance, mark.ID)
		}
	}
}
