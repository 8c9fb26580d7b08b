package grading

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/trust"
	"stepwell/domain/wording"
)

const (
	// overduePatience is how long the LLM is still tried once a mentor has been asked too.
	overduePatience = 30 * calendar.Day
	// misconceptionsOffered bounds the list that the LLM may choose from.
	misconceptionsOffered = 20

	noLLM                = "no LLM is set up"
	explanationCriterion = "Shows, in the learner's own words, an understanding of how the quoted part was made or why it works"
)

// askLLM returns the effect that has a text judged on some items. It may name the misconceptions of these indicators.
func (g Graders) askLLM(w Work, key string, items []record.GradeItem, text string, indicators []string) record.Effect {
	grade := &record.Grade{
		Brief:      w.Brief(g.Voice),
		Language:   g.Voice.Locale,
		Items:      items,
		Work:       text,
		Budget:     g.Budget,
		WantsNotes: w.Task.Type == course.Project,
	}
	for _, m := range w.Course.Misconceptions {
		if slices.Contains(indicators, m.Indicator) && len(grade.Misconceptions) < misconceptionsOffered {
			grade.Misconceptions = append(grade.Misconceptions, record.Named{ID: m.ID, Text: g.Voice.Name(m.Title)})
		}
	}
	subject := w.subject()
	for _, item := range items {
		subject.MarkIDs = append(subject.MarkIDs, item.ID)
	}
	return record.Effect{Key: key, Patience: w.Course.Policy.LLMPatience, Subject: subject, Grade: grade}
}

// TakeGrade accepts the LLM's judgements on what nobody has marked meanwhile. The marking is nil if
// the work stays as it is.
func (g Graders) TakeGrade(w Work, r *record.Result) (*Marking, Requests) {
	notAsked := func(id string) bool { return !slices.Contains(r.Effect.Subject.MarkIDs, id) }
	awaited := slices.DeleteFunc(w.Unmarked(), notAsked)
	if len(awaited) == 0 {
		return nil, Requests{}
	}
	marking := &Marking{Work: w}
	if r.Failure != nil {
		return marking, Requests{Ticket: g.askMentor(w, r.Failure.Reason), Effects: retryAfterOutage(r)}
	}

	grade := r.Effect.Grade
	trial := trust.Case{Policy: g.Marks, Earned: r.Earned, Addressed: trust.AddressesMarker(grade.Work), Seed: w.At.String() + w.ID}
	var requests Requests
	why := "the LLM left a mark out, or quoted what is not in the work"
	for _, item := range grade.Items {
		given, isGiven := r.Judgements[item.ID]
		if !isGiven || !slices.Contains(awaited, item.ID) {
			continue
		}
		judgement := w.fromMarker(given)
		if w.Task.Type != course.Project && judgement.Score < 1 {
			requests.Effects = append(requests.Effects, askForComment(w, grade, item, judgement.Score))
		}
		mark := w.Mark(item.ID)
		mark.Held = trial.Hold(given)
		if mark.Held != "" {
			mark.Suggested = judgement
			why = holdReasons[mark.Held]
			continue
		}
		mark.Judgement = judgement
		marking.Judged = append(marking.Judged, item.ID)
		requests.Facts = append(requests.Facts, llmFact(w, item.ID, false))
	}
	if len(marking.Judged) < len(awaited) {
		requests.Ticket = g.askMentor(w, why)
	}
	return marking, requests
}

var holdReasons = map[record.Hold]string{
	record.HeldAddressed: "the work seems to speak to its marker, so the LLM's mark is only a suggestion",
	record.HeldUnsure:    "the LLM was not sure, so its mark is only a suggestion",
	record.HeldByPolicy:  "a mentor confirms each mark that the LLM suggests in this course",
	record.HeldUnproven:  "the LLM's mark is a suggestion until it has agreed with mentors on enough work",
	record.HeldSpotCheck: "this work was drawn for a spot check, so the LLM's mark is a suggestion",
}

// fromMarker vets a judgement of the LLM. A project's rubric is no secret, but a comment on an answer is kept from the learner.
func (w Work) fromMarker(j record.Judgement) *record.Judgement {
	if w.Task.Type != course.Project {
		j.MarkerComment = wording.Shorten(j.Comment, commentRunesMax)
		j.Comment = ""
		j.Notes = nil
	}
	j.Notes = w.vettedNotes(j.Notes)
	return w.vetted(j)
}

// retryAfterOutage keeps trying an LLM that was away, in case it is back before a mentor gets to the work.
func retryAfterOutage(r *record.Result) []record.Effect {
	if !r.Failure.Outage || r.Effect.Grade.Overdue {
		return nil
	}
	again := r.Effect
	again.Grade = new(*r.Effect.Grade)
	again.Grade.Overdue = true
	again.Patience = overduePatience
	again.NotBefore = r.Failure.RetryAt
	return []record.Effect{again}
}
