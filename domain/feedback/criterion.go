package feedback

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// onCriterion returns the advice on an unmet criterion. It says what was found,
// and then how to do better, unless a grader has said both.
func (a Adviser) onCriterion(c course.Criterion, judgement *record.Judgement) *record.MarkAdvice {
	reading := a.readingOn(c.Indicator, pointOfCriterion(c))
	advise := func(source record.AdviceSource, texts ...string) *record.MarkAdvice {
		return &record.MarkAdvice{Source: source, Text: sentences(texts...), Lesson: reading.place}
	}
	count := a.count(c, judgement)
	finding := cmp.Or(judgement.Comment, count, a.Voice.Say(wording.NotShown))
	if explanation := a.explain(signsOf(c, judgement)); explanation != "" {
		return advise(record.FromAuthor, finding, explanation)
	}
	if judgement.Comment != "" {
		return advise(record.FromGrader, finding)
	}
	if !a.Task.Exam {
		reading = a.quote(reading)
	}
	if reading.isQuoted {
		return advise(record.FromLesson, finding, reading.text)
	}
	if hint := a.hintOnCriterion(c); hint != "" {
		return advise(record.FromHint, finding, a.Voice.Say(wording.HintOffered, hint))
	}
	switch {
	case count != "":
		return advise(record.FromDiagnosis, finding, reading.text)
	case reading.place != nil:
		return advise(record.FromLesson, finding, reading.text)
	default:
		return advise(record.FromStock, finding, a.Voice.Say(wording.ApproachCriterion))
	}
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
