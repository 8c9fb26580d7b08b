package domaintest

import (
	"cmp"
	"fmt"
	"slices"

	"stepwell/domain"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

func isTutor(e record.Effect) bool { return e.Tutor != nil }

// askTutor takes a turn in the dialogue about a task.
func askTutor(s *Story, l *line) error {
	turn := object{"text": l.word(), "questionId": l.option("question")}
	if draft := l.option("draft"); draft != "" {
		turn["draft"] = draft
	}
	return s.sendTurn(l.option("task"), turn, int(l.number("times", 1)))
}

// askReview asks for feedback on a draft that has the deliverables which the line names.
func askReview(s *Story, l *line) error {
	draft := object{}
	for _, o := range l.allOptions() {
		draft[o.name] = o.value
	}
	return s.sendTurn(l.word(), object{"review": true, "draft": draft}, 1)
}

func (s *Story) sendTurn(taskID string, turn object, times int) error {
	turn["taskId"] = cmp.Or(taskID, s.learner.State.Progress.Current)
	for range times {
		turn["id"] = fmt.Sprint("turn-", s.learner.State.Seq)
		parsed, err := event.ParseTurn(encode(turn), asLearner)
		if err != nil {
			return err
		}
		if err := s.apply(domain.Input{Event: parsed}); err != nil {
			return err
		}
	}
	return nil
}

func saveDraft(s *Story, l *line) error {
	draft := l.word()
	return s.send(asLearner, object{"type": "WORK_SAVED", "taskId": l.option("task"), "data": object{"draft": draft}})
}

// llmTutors answers the oldest turn that waits. For a review, the line says which criteria the LLM finds met and unmet.
func llmTutors(s *Story, l *line) error {
	effect, err := s.findEffect("the tutor's LLM", isTutor)
	if err != nil {
		return err
	}
	proposal := &record.Proposal{Ready: l.flag("ready"), Misconception: l.option("misconception"), Notes: notesOf(l)}
	proposal.Text = l.word()
	proposal.Judgements = map[string]record.Judgement{}
	for _, id := range splitList(l.option("met")) {
		proposal.Judgements[id] = record.Judgement{Score: 1, By: record.Evaluator{Kind: record.ByLLM}}
	}
	comment := l.option("comment")
	for _, id := range splitList(l.option("unmet")) {
		proposal.Judgements[id] = record.Judgement{Comment: comment, By: record.Evaluator{Kind: record.ByLLM}}
	}
	return s.finishTurn(effect, proposal)
}

func llmHandsToTutor(s *Story, _ *line) error {
	effect, err := s.findEffect("an answer from the LLM", isSupport)
	if err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Advice: &record.Advice{ForTutor: true}})
}

// finishTurn ends a turn with a proposal or with none. A draft meets its checks, but for those that the story has named.
func (s *Story) finishTurn(effect record.Effect, proposal *record.Proposal) error {
	result := record.Result{Effect: effect.Stub(), Proposal: proposal}
	if draft := effect.Tutor.Draft; draft != nil {
		result.Inspection = s.site.open(draft.Deliverables, s.learner.Now)
		opened := func(c record.Check) bool {
			return slices.ContainsFunc(result.Inspection.Snapshots, func(s record.Snapshot) bool { return s.Deliverable == c.Deliverable })
		}
		judgeChecks(result.Inspection, filter(draft.Checks, opened), parseLine("checks failing="+s.draftFails))
	}
	return s.finish(result)
}

func draftFails(s *Story, l *line) error {
	s.draftFails = l.word()
	return nil
}

// notesOf takes the line's note, which is given as note=TEXT on=QUOTE.
func notesOf(l *line) []record.Note {
	if note := (record.Note{Text: l.option("note"), Quote: l.option("on")}); note.Text != "" {
		return []record.Note{note}
	}
	return nil
}
