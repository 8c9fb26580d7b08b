package grading

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

// Graders finds someone to mark what no rule can at once: the sandbox for a program, and else the LLM or a mentor.
type Graders struct {
	LLM    bool
	Budget record.Budget
	Marks  course.LLMMarks
	Newest *course.Course
	// Voice is the learner's, and Staff the mentors'.
	Voice wording.Voice
	Staff wording.Voice
}

// There is one effect for each open answer or program, and one for all the criteria of a project.
func answerKey(w Work, questionID string) string { return "grade/" + w.ID + "/" + questionID }

func projectKey(w Work) string { return answerKey(w, "") }

// JudgeAnswers passes on the answers of a quiz that no rule has marked.
func (g Graders) JudgeAnswers(w Work) Requests {
	var requests Requests
	for _, id := range w.Unmarked() {
		q := w.Question(id)
		if needsRun(w, id) {
			requests.Effects = append(requests.Effects, g.askSandbox(w, id))
			continue
		}
		if !g.LLM {
			requests.Ticket = g.askMentor(w, noLLM)
			continue
		}
		item := record.GradeItem{
			ID:        id,
			Text:      g.Voice.Read(q.Prompt),
			Reference: g.Voice.Read(q.Key.Reference),
			Criteria:  g.Voice.ReadAll(q.Criteria),
		}
		if w.Explains != nil {
			item.Criteria = []string{explanationCriterion}
		}
		written := writtenIn(w.Mark(id))
		requests.Effects = append(requests.Effects, g.askLLM(w, answerKey(w, id), []record.GradeItem{item}, written, q.Indicators))
	}
	return requests
}

// askMentor returns the ticket for work that a mentor must mark, and notes in the work that one was asked.
func (g Graders) askMentor(w Work, why string) *record.Ticket {
	notForSandbox := slices.DeleteFunc(w.Unmarked(), func(id string) bool { return needsRun(w, id) })
	return g.askMentorFor(w, notForSandbox, why)
}

func (g Graders) askMentorFor(w Work, markIDs []string, why string) *record.Ticket {
	w.MentorAsked = true
	return new(ticket.Grading(w.Evaluation, markIDs, g.Staff.Name(w.Task.Title), why))
}
