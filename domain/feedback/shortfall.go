package feedback

import (
	"cmp"
	"slices"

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

// shortfall is a mark below the pass mark, put into words.
type shortfall struct {
	issue         record.Issue
	name          string
	misconception string
	gravity       gravity
	loss          float64
}

func (w Work) shortfalls() []shortfall {
	var all []shortfall
	for i := range w.Evaluation.Marks {
		mark := &w.Evaluation.Marks[i]
		switch {
		case mark.Judgement == nil || w.met(mark):
		case w.Task.Type == course.Project:
			all = append(all, w.criterionShortfall(w.Task.Rubric[i], mark))
		default:
			all = append(all, w.answerShortfall(i+1, mark))
		}
	}
	return all
}

// answerShortfall names a question by its number, since its prompt often holds the answer.
func (w Work) answerShortfall(number int, mark *record.Mark) shortfall {
	s := shortfall{name: w.Voice.Say(wording.QuestionName, number), gravity: mistake, loss: 1 - mark.Judgement.Score}
	class, phrase := record.FactualIssue, wording.WrongAnswer
	switch {
	case mark.Skipped:
		class, phrase, s.gravity = record.MissingEvidence, wording.NoAnswer, omission
	case mark.Judgement.Score > 0:
		phrase = wording.PartlyRight
	}
	return w.word(s, mark, class, w.Voice.Say(phrase), mark.Judgement.Signs)
}

func (w Work) criterionShortfall(c course.Criterion, mark *record.Mark) shortfall {
	s := shortfall{name: w.Voice.Name(c.Text), gravity: mistake, loss: c.Share() * (1 - mark.Judgement.Score)}
	class, text := record.MissingEvidence, w.Voice.Say(wording.NotShown)
	switch judgement := mark.Judgement; {
	case judgement.By.Kind == record.ByService, judgement.By.Kind != record.ByRule && judgement.Quote != "":
		class = record.FactualIssue // the work holds something, and it is wrong
	case judgement.By.Kind != record.ByRule:
	case c.Check.Type == course.Selector && c.Check.Min > 1:
		text = w.Voice.Say(wording.TooFewMatches, judgement.Found, c.Check.Min)
	case c.Check.Type == course.Words:
		text = w.Voice.Say(wording.TooFewWords, judgement.Found, c.Check.Min)
	}
	s = w.word(s, mark, class, text, append(slices.Clone(mark.Judgement.Signs), c.Misconception))
	if c.Required {
		s.gravity = blocker
	}
	return s
}

// word prefers the author's explanation of a misconception, then the grader's comment, then our own text.
func (w Work) word(s shortfall, mark *record.Mark, class record.IssueClass, builtIn string, signs []string) shortfall {
	const explanationRunesMax = 1000
	text := cmp.Or(mark.Judgement.Comment, builtIn)
	for _, id := range signs {
		if m := w.Course.Misconception(id); m != nil && w.Held(id) {
			class, text = record.MisconceptionIssue, wording.Shorten(w.Voice.Read(m.Explanation), explanationRunesMax)
			s.misconception, s.gravity = id, wrongIdea
			break
		}
	}
	s.issue = record.Issue{Class: class, Text: s.name + ": " + text, About: mark.ID}
	return s
}
