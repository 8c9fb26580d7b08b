package feedback

import (
	"cmp"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// gravity orders issues: what blocks a pass or will spoil later work comes first.
type gravity int

const (
	omission gravity = iota
	mistake
	wrongIdea
	blocker
)

// shortfall is a mark below the pass mark.
type shortfall struct {
	mark *record.Mark
	// name is what the learner knows the question or the criterion by.
	name string
	// checkedFor is what a revision has to show: the question's skill, or the criterion.
	checkedFor string
	class      record.IssueClass
	// misconception is set if the mark shows one that is more than a slip.
	misconception string
	gravity       gravity
	// loss is how much of the score it cost.
	loss float64
}

func (w Writer) shortfalls() []shortfall {
	var all []shortfall
	for i := range w.Marks {
		mark := &w.Marks[i]
		if mark.Judgement == nil || w.met(mark) || isPassedOver(w.Work, mark) {
			continue
		}
		if w.Task.Type == course.Project {
			all = append(all, w.criterionShortfall(w.Task.Rubric[i], mark))
		} else {
			all = append(all, w.answerShortfall(i, mark))
		}
	}
	return all
}

// answerShortfall names a question by its number, since its prompt often holds the answer.
func (w Writer) answerShortfall(place int, mark *record.Mark) shortfall {
	s := shortfall{
		mark:       mark,
		name:       w.Voice.Say(wording.QuestionName, place+1),
		checkedFor: skillOf(w.Work, w.Questions[place], w.Voice),
		class:      record.FactualIssue,
		gravity:    mistake,
		loss:       1 - mark.Judgement.Score,
	}
	if mark.Skipped {
		s.class = record.MissingEvidence
		s.gravity = omission
	}
	return w.withMisconception(s, mark.Judgement.Signs)
}

func (w Writer) criterionShortfall(c course.Criterion, mark *record.Mark) shortfall {
	judgement := mark.Judgement
	s := shortfall{
		mark:       mark,
		name:       w.Voice.Name(c.Text),
		checkedFor: w.Voice.Name(c.Text),
		class:      record.MissingEvidence,
		gravity:    mistake,
		loss:       c.Share() * (1 - judgement.Score),
	}
	if judgement.By.Kind == record.ByService || judgement.Ran != nil || judgement.By.Kind != record.ByRule && judgement.Quote != "" {
		// The work holds something, and it is wrong.
		s.class = record.FactualIssue
	}
	s = w.withMisconception(s, signsOf(c, judgement))
	if c.Required {
		s.gravity = blocker
	}
	return s
}

// withMisconception classes a shortfall as a misconception if it shows one that the learner holds.
func (w Writer) withMisconception(s shortfall, signs []string) shortfall {
	for _, id := range signs {
		if w.Course.Misconception(id) != nil && w.Misconceptions[id].Held() {
			s.class = record.MisconceptionIssue
			s.misconception = id
			s.gravity = wrongIdea
			break
		}
	}
	return s
}

// issue puts a shortfall into words. A mark in work that has been pending since format 1 has no advice yet.
func (w Writer) issue(s shortfall) record.Issue {
	advice := cmp.Or(s.mark.Advice, &record.MarkAdvice{Source: record.FromStock, Text: w.Voice.Say(wording.NotShown)})
	return record.Issue{
		Class:  s.class,
		Text:   s.name + ": " + advice.Text,
		About:  s.mark.ID,
		Source: advice.Source,
		Lesson: advice.Lesson,
	}
}
