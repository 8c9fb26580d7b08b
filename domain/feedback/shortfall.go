package feedback

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// explanationRunesMax keeps an author's long explanation from crowding out the other issues.
const explanationRunesMax = 1000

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
	issue record.Issue
	// name is what the learner knows the question or the criterion by.
	name          string
	misconception string
	gravity       gravity
	// loss is how much of the score it cost.
	loss float64
}

func (w Writer) shortfalls() []shortfall {
	var all []shortfall
	for i := range w.Marks {
		mark := &w.Marks[i]
		if mark.Judgement == nil || w.met(mark) {
			continue
		}
		if w.Task.Type == course.Project {
			all = append(all, w.criterionShortfall(w.Task.Rubric[i], mark))
		} else {
			all = append(all, w.answerShortfall(i+1, mark))
		}
	}
	return all
}

// answerShortfall names a question by its number, since its prompt often holds the answer.
func (w Writer) answerShortfall(number int, mark *record.Mark) shortfall {
	s := shortfall{name: w.Voice.Say(wording.QuestionName, number), gravity: mistake, loss: 1 - mark.Judgement.Score}
	switch {
	case mark.Skipped:
		s.issue = record.Issue{Class: record.MissingEvidence, Text: w.Voice.Say(wording.NoAnswer)}
		s.gravity = omission
	case mark.Judgement.Score > 0:
		s.issue = record.Issue{Class: record.FactualIssue, Text: w.Voice.Say(wording.PartlyRight)}
	default:
		s.issue = record.Issue{Class: record.FactualIssue, Text: w.Voice.Say(wording.WrongAnswer)}
	}
	return w.inBestWords(s, mark, mark.Judgement.Signs)
}

func (w Writer) criterionShortfall(c course.Criterion, mark *record.Mark) shortfall {
	s := shortfall{
		issue:   w.criterionIssue(c, mark.Judgement),
		name:    w.Voice.Name(c.Text),
		gravity: mistake,
		loss:    c.Share() * (1 - mark.Judgement.Score),
	}
	s = w.inBestWords(s, mark, append(slices.Clone(mark.Judgement.Signs), c.Misconception))
	if c.Required {
		s.gravity = blocker
	}
	return s
}

// criterionIssue returns what can be said of an unmet criterion if nobody has said more.
func (w Writer) criterionIssue(c course.Criterion, judgement *record.Judgement) record.Issue {
	issue := record.Issue{Class: record.MissingEvidence, Text: w.Voice.Say(wording.NotShown)}
	if judgement.By.Kind != record.ByRule {
		if judgement.By.Kind == record.ByService || judgement.Quote != "" {
			// The work holds something, and it is wrong.
			issue.Class = record.FactualIssue
		}
		return issue
	}
	switch {
	case c.Check.Type == course.Selector && c.Check.Min > 1:
		issue.Text = w.Voice.Say(wording.TooFewMatches, judgement.Found, c.Check.Min)
	case c.Check.Type == course.Words:
		issue.Text = w.Voice.Say(wording.TooFewWords, judgement.Found, c.Check.Min)
	}
	return issue
}

// inBestWords prefers the author's explanation of a misconception, then the grader's comment, and
// then the stock text that the shortfall has already.
func (w Writer) inBestWords(s shortfall, mark *record.Mark, signs []string) shortfall {
	text := cmp.Or(mark.Judgement.Comment, s.issue.Text)
	for _, id := range signs {
		if m := w.Course.Misconception(id); m != nil && w.Misconceptions[id].Held() {
			text = wording.Shorten(w.Voice.Read(m.Explanation), explanationRunesMax)
			s.issue.Class = record.MisconceptionIssue
			s.misconception = id
			s.gravity = wrongIdea
			break
		}
	}
	s.issue.Text = s.name + ": " + text
	s.issue.About = mark.ID
	return s
}
