package grading

import (
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

const (
	// confidenceMin is how sure the LLM must be for its mark to stand without a mentor.
	confidenceMin = 0.6
	// overduePatience is how long the LLM is still tried once a mentor has been asked too.
	overduePatience = 30 * calendar.Day
	// misconceptionsOffered bounds the list that the LLM may choose from.
	misconceptionsOffered = 20

	noLLM                = "no LLM is set up"
	explanationCriterion = "Shows, in the learner's own words, an understanding of how the quoted part was made or why it works"
)

// Graders finds someone to mark what no rule can: the LLM if there is one, or else a mentor.
type Graders struct {
	LLM    bool
	Budget record.Budget
	// Voice is the learner's, and Staff the mentors'.
	Voice wording.Voice
	Staff wording.Voice
}

// The LLM is asked once for each open answer, and once for all the criteria of a project.
func answerKey(w Work, questionID string) string { return "grade/" + w.ID + "/" + questionID }
func projectKey(w Work) string                   { return answerKey(w, "") }

// JudgeAnswers passes on the answers of a quiz that no rule has marked.
func (g Graders) JudgeAnswers(w Work) Requests {
	if w.Complete() {
		return Requests{}
	}
	if !g.LLM {
		return Requests{Ticket: g.askMentor(w, noLLM)}
	}
	var requests Requests
	for _, id := range w.Unmarked() {
		q := w.Question(id)
		item := record.GradeItem{
			ID:        id,
			Text:      g.Voice.Read(q.Prompt),
			Reference: g.Voice.Read(q.Key.Reference),
			Criteria:  g.Voice.ReadAll(q.Criteria),
		}
		if w.Explains != nil {
			item.Criteria = []string{explanationCriterion}
		}
		written := document.Scalar(gjson.ParseBytes(w.Mark(id).Answer))
		requests.Effects = append(requests.Effects, g.askLLM(w, answerKey(w, id), []record.GradeItem{item}, written, q.Indicators))
	}
	return requests
}

// askLLM returns the effect that has a text judged on some items. It may name the misconceptions of these indicators.
func (g Graders) askLLM(w Work, key string, items []record.GradeItem, text string, indicators []string) record.Effect {
	grade := &record.Grade{Language: g.Voice.Locale, Task: g.Voice.Name(w.Task.Title), Items: items, Work: text, Budget: g.Budget}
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

func (g Graders) askMentor(w Work, why string) *record.Ticket {
	return new(ticket.Grading(w.Evaluation, g.Staff.Name(w.Task.Title), why))
}

// TakeGrade accepts the LLM's judgements on what nobody has marked meanwhile. The marking is nil if
// the work stays as it is.
func (g Graders) TakeGrade(w Work, r *record.Result) (*Marking, Requests) {
	notAsked := func(id string) bool { return !slices.Contains(r.Effect.Subject.MarkIDs, id) }
	awaited := slices.DeleteFunc(w.Unmarked(), notAsked)
	if len(awaited) == 0 {
		return nil, Requests{}
	}
	if r.Failure != nil {
		return nil, Requests{Ticket: g.askMentor(w, r.Failure.Reason), Effects: retryAfterOutage(r)}
	}

	marking := &Marking{Work: w}
	var requests Requests
	for _, id := range awaited {
		judgement, given := r.Judgements[id]
		if !given {
			continue
		}
		if judgement.By.Confidence < confidenceMin {
			w.Mark(id).Suggested = w.vetted(judgement)
			continue
		}
		w.Mark(id).Judgement = w.vetted(judgement)
		marking.Judged = append(marking.Judged, id)
		requests.Facts = append(requests.Facts, llmFact(w, id, false))
	}
	if len(marking.Judged) < len(awaited) {
		requests.Ticket = g.askMentor(w, "the LLM was not sure, or quoted what is not in the work")
	}
	return marking, requests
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

// llmFact is a mark's part in the tally of how often mentors overrule the LLM.
func llmFact(w Work, markID string, overruled bool) record.Fact {
	return record.Fact{Kind: record.LLMMark, Subject: w.TaskID, Key: w.ID + "/" + markID, Value: record.OneIf(overruled)}
}
