package domaintest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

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

func describeNotes(notes []record.Note) string {
	var text strings.Builder
	for _, note := range notes {
		fmt.Fprintf(&text, "\nnote on “%s”: %s", note.Quote, note.Text)
	}
	return text.String()
}

// showDialogue prints what the tutor said in the scene.
func showDialogue(s *Story, _ *line) error {
	for _, m := range s.learner.Records.Messages {
		if m.Source == "" || !s.inScene(m.ID) {
			continue
		}
		place := fmt.Sprintf("%s, attempt %d", cmp.Or(m.QuestionID, taskName(m.TaskID)), m.Attempt)
		s.print("Tutor (%s, on %s%s): %s%s", m.Source, place, when(m.Ready, ", ready to go back"), m.Text, describeReview(m.Review))
	}
	return nil
}

func describeReview(review *record.DraftReview) string {
	if review == nil {
		return ""
	}
	var text strings.Builder
	for _, criterion := range review.Criteria {
		verdict := "for the learner to check"
		if criterion.Met != nil {
			verdict = cmp.Or(when(*criterion.Met, "met"), "not yet met")
		}
		fmt.Fprintf(&text, "\n%s: %s%s", criterion.ID, verdict, when(criterion.Comment != "", ". "+criterion.Comment))
	}
	return text.String() + describeNotes(review.Notes)
}

func describeTurn(request *record.Tutor) []string {
	shown := request.Context
	details := describeBrief(shown.Brief)
	add := func(label string, texts ...string) {
		for _, text := range texts {
			details = append(details, when(text != "", label+": "+text))
		}
	}
	for _, m := range shown.Misconceptions {
		add("misconception to look for", m.Text)
	}
	add("passage", shown.Passages...)
	for _, q := range shown.Questions {
		add("question", q.Prompt)
	}
	learner := shown.Learner
	for _, skill := range slices.Sorted(maps.Keys(learner.Levels)) {
		add("level", fmt.Sprint(learner.Levels[skill], " in ", skill))
	}
	add("misconception shown", learner.Misconceptions...)
	if learner.HandedIn != nil {
		for _, mark := range learner.HandedIn.Marks {
			add("handed in", mark.Prompt+" → "+mark.Answer+when(mark.Score != nil, " ("+scoreName(*cmp.Or(mark.Score, new(0.0)))+")"))
		}
		add("work handed in", learner.HandedIn.Work)
	}
	add("hint seen", learner.Hints...)
	for _, exchange := range learner.Dialogue {
		add("learner said", exchange.Learner)
		add("tutor said", exchange.Tutor)
	}
	add("draft", learner.Draft)
	if request.Draft != nil {
		for _, handed := range request.Draft.Deliverables {
			add("draft of "+handed.ID, handed.Value)
		}
	}
	return details
}
