package feedback

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// onCriterion returns the advice on an unmet criterion, and whether it holds a hint. It says what was found, and then
// how to do better, unless a grader has said both. If the learner has had that, the next help is added.
func (a Adviser) onCriterion(c course.Criterion, mark *record.Mark) (_ *record.MarkAdvice, isHinted bool) {
	judgement := mark.Judgement
	reading := a.readingOn(c.Indicator, pointOfCriterion(c))
	finding := cmp.Or(sentences(a.onProgram(mark), judgement.Comment), a.count(c, judgement), a.Voice.Say(wording.NotShown))
	advice := record.MarkAdvice{Text: finding, Lesson: reading.place}
	if explanation := a.explain(signsOf(c, judgement)); explanation != "" {
		advice.Source = record.FromAuthor
		advice.Text = sentences(finding, explanation)
	} else if judgement.Ran != nil {
		advice.Source = record.FromDiagnosis
		if judgement.Comment != "" {
			advice.Source = record.FromAuthor
		}
	} else if judgement.Comment != "" {
		advice.Source = record.FromGrader
	}
	if advice.Source != "" && a.isNews(mark, advice.Text) {
		return &advice, false
	}
	help := a.nextHelpOnCriterion(c, mark, reading)
	return &record.MarkAdvice{
		Source: cmp.Or(advice.Source, help.Source),
		Text:   sentences(advice.Text, help.Text),
		Lesson: cmp.Or(help.Lesson, advice.Lesson),
	}, help.Source == record.FromHint
}

// nextHelpOnCriterion returns the first help with a criterion that the learner has not had.
func (a Adviser) nextHelpOnCriterion(c course.Criterion, mark *record.Mark, r reading) record.MarkAdvice {
	if !a.Task.Exam {
		if quotation, found := a.firstNews(mark, a.quotations(r)); found {
			return quotation
		}
	}
	if hint := a.hintOnCriterion(c); hint != "" && a.isNews(mark, hint) {
		return record.MarkAdvice{Source: record.FromHint, Text: a.Voice.Say(wording.HintOffered, hint)}
	}
	var help record.MarkAdvice
	switch {
	case a.count(c, mark.Judgement) != "":
		help = record.MarkAdvice{Source: record.FromDiagnosis, Text: r.text}
	case r.place != nil:
		help = record.MarkAdvice{Source: record.FromLesson, Text: r.text}
	default:
		help = record.MarkAdvice{Source: record.FromStock, Text: a.Voice.Say(wording.ApproachCriterion)}
	}
	if !a.isNews(mark, help.Text) {
		help.Text = sentences(help.Text, a.Voice.Say(wording.AdviceUsedUp))
	}
	return help
}

func signsOf(c course.Criterion, judgement *record.Judgement) []string {
	return append(slices.Clone(judgement.Signs), c.Misconception)
}

// count says how far short a check that counts fell, or returns "" for any other judgement.
func (a Adviser) count(c course.Criterion, judgement *record.Judgement) string {
	switch {
	case judgement.By.Kind != record.ByRule:
		return ""
	case c.Check.Type == course.Selector && c.Check.Min > 1:
		return a.Voice.Say(wording.TooFewMatches, judgement.Found, c.Check.Min)
	case c.Check.Type == course.Words:
		return a.Voice.Say(wording.TooFewWords, judgement.Found, c.Check.Min)
	default:
		return ""
	}
}

// hintOnCriterion returns the project's hint that is most about a criterion, or "" if none is.
func (a Adviser) hintOnCriterion(c course.Criterion) string {
	if a.Task.Exam {
		return ""
	}
	var hints []search.Entry
	for _, hint := range a.Voice.ReadAll(a.Task.Hints) {
		if fitsAdvice(hint) {
			hints = append(hints, search.Entry{Text: hint})
		}
	}
	matches := search.NewIndex(hints).Search(sentences(a.Voice.ReadAll(pointOfCriterion(c))...))
	if len(matches) == 0 {
		return ""
	}
	return hints[matches[0].Entry].Text
}

// pointOfCriterion returns the texts that say what a criterion is about.
func pointOfCriterion(c course.Criterion) []course.Text {
	point := []course.Text{c.Text}
	if c.Check != nil {
		point = append(point, course.Plain(c.Check.Selector), course.Plain(c.Check.Text))
	}
	return point
}
