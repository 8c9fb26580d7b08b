package domain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/domain/feedback"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/wording"
)

// Limits on support.
const (
	QuestionsPerHourMax = 30

	dialogueMessagesMax = 6
	turnRunesMax        = 1500
	taskRunesMax        = 4000
)

// ParseQuestion reads a request to support as the event that it is recorded as.
func ParseQuestion(body []byte, actor record.Actor) (*Event, error) {
	var question struct {
		ID   string `json:"id"`
		Text string `json:"text" doc:"required"`
	}
	if err := document.Unmarshal(body, &question); err != nil {
		return nil, err
	}
	if err := checkNote("text", question.Text); err != nil {
		return nil, err
	}
	return ParseEvent(
		encode.JSON(map[string]any{"id": question.ID, "type": SupportAsked, "data": map[string]string{"text": question.Text}}),
		actor,
	)
}

// SupportKey is the key of the effect that answers a question.
func SupportKey(eventID string) string { return "support/" + eventID }

func (t *turn) askSupport(e *Event) error {
	question, err := e.readText()
	if err != nil {
		return err
	}
	t.Asked = slices.DeleteFunc(slices.Clone(t.Asked), func(at calendar.Time) bool { return t.At.Since(at) >= calendar.Hour })
	if len(t.Asked) >= QuestionsPerHourMax {
		refusal := fault.New(fault.TooFast, "rate_limited", "support takes %d questions an hour", QuestionsPerHourMax)
		refusal.RetryAfter = int(t.Asked[0].Add(calendar.Hour).Since(t.At)/calendar.Second) + 1
		return refusal
	}
	t.Asked = append(t.Asked, t.At)
	request := &record.Support{EventID: e.ID, Question: question, Language: t.voice.Locale, UseLLM: t.llm, Budget: t.budget()}
	var errs [4]error
	request.Dialogue, errs[0] = t.dialogue()
	request.Task, errs[1] = t.describeTask()
	request.GradingStatus, errs[2] = t.gradingStatus()
	request.LastEvaluation, errs[3] = t.describeLastEvaluation()
	t.start(record.Effect{Key: SupportKey(e.ID), Support: request}) // with no patience: the learner is waiting
	return cmp.Or(errs[:]...)
}

func (t *turn) dialogue() ([]record.Turn, error) {
	messages, err := t.history.Dialogue(dialogueMessagesMax)
	var turns []record.Turn
	for _, m := range messages {
		if m.Question != "" {
			turns = append(turns, record.Turn{From: "learner", Text: wording.Shorten(m.Question, turnRunesMax), At: m.At})
		}
		from := "agent"
		if m.From != "" {
			from = "mentor"
		}
		turns = append(turns, record.Turn{From: from, Text: wording.Shorten(m.Text, turnRunesMax), At: m.At})
	}
	return turns, err
}

// describeTask returns the current task as the learner sees it, and so with no key.
func (t *turn) describeTask() (string, error) {
	if t.Progress.Current == "" {
		return "", nil
	}
	s, err := t.Sitting(t.courses, t.course, t.Progress.Current, t.At)
	if err != nil {
		return "", err
	}
	parts := []course.Text{s.Task.Title, s.Task.Objective, s.Task.Body}
	for _, criterion := range s.Task.Rubric {
		parts = append(parts, criterion.Text)
	}
	for _, q := range s.Questions {
		parts = append(parts, q.Prompt)
	}
	return wording.Shorten(strings.Join(t.voice.ReadAll(parts), "\n"), taskRunesMax), nil
}

// newestTasks returns the tasks that have an evaluation, the last handed in first.
func (t *turn) newestTasks() []string {
	ids := slices.DeleteFunc(
		slices.Collect(maps.Keys(t.Progress.Tasks)),
		func(id string) bool { return t.Progress.Tasks[id].Evaluation == "" },
	)
	slices.SortFunc(ids, func(a, b string) int { return cmp.Compare(t.Progress.Tasks[b].At, t.Progress.Tasks[a].At) })
	return ids
}

func (t *turn) gradingStatus() (string, error) {
	const linesMax = 5
	var lines []string
	for i, id := range t.newestTasks() {
		if task := t.Progress.Tasks[id]; len(lines) < linesMax && (i == 0 || task.Pending) {
			w, err := t.workOf(task.Evaluation)
			if err != nil {
				return "", err
			}
			lines = append(lines, t.statusOf(w))
		}
	}
	return cmp.Or(strings.Join(lines, "\n\n"), t.voice.Say(wording.NothingHandedIn)), nil
}

func (t *turn) statusOf(w work) string {
	title := t.voice.Name(w.Task.Title)
	switch {
	case w.Void():
		return t.voice.Say(wording.StatusVoid, title)
	case w.Outcome == record.Pass:
		return t.voice.Say(wording.StatusPassed, title, 100*w.Score)
	case !w.Pending():
		return t.voice.Say(wording.StatusNotPassed, title, 100*w.Score)
	case slices.ContainsFunc(t.Tickets, about(record.GradingTicket, w.ID)):
		return t.voice.Say(wording.StatusWithMentor, title)
	default:
		return t.voice.Say(wording.StatusMarking, title)
	}
}

// describeLastEvaluation says what the checks found in the newest work that fell short, or else in the newest.
func (t *turn) describeLastEvaluation() (string, error) {
	ids := t.newestTasks()
	if len(ids) == 0 {
		return t.voice.Say(wording.NothingHandedIn), nil
	}
	short := slices.IndexFunc(ids, func(id string) bool {
		task, isProject := t.Progress.Tasks[id], t.course.Task(id) != nil && t.course.Task(id).Type == course.Project
		// A project that awaits a grader has been through its checks.
		return !course.IsMadeUp(id) && (task.Pending && isProject || !task.Pending && task.Failures+task.Faults > 0)
	})
	w, err := t.workOf(t.Progress.Tasks[ids[max(0, short)]].Evaluation)
	if err != nil {
		return "", err
	}
	f := w.Feedback
	if w.Pending() { // what has been checked so far
		f.Issues = feedback.IssuesSoFar(t.feedbackOn(w))
	}
	return strings.TrimSpace(t.statusOf(w) + "\n\n" + feedback.Markdown(f)), nil
}

// takeAdvice answers with the LLM's words if they give nothing away, else with what was found
// without it, and else calls in a mentor.
func (t *turn) takeAdvice(r *record.Result) error {
	request, advice := r.Effect.Support, cmp.Or(r.Advice, new(record.Advice))
	answer := advice.Found
	if advice.Written != nil {
		leaks, err := t.leaks(advice.Written.Text)
		switch {
		case err != nil:
			return err
		case !leaks:
			answer = advice.Written
		case answer == nil:
			answer = &record.Answer{Text: t.voice.Say(wording.NoSpoilers)}
		}
	}
	reply := record.SupportReply{EventID: request.EventID, Action: "escalate", Text: t.withContact(t.voice.Say(wording.Escalated))}
	if answer != nil {
		reply.Action, reply.Text, reply.Sources = "answer", answer.Text, answer.Sources
	} else {
		var err error
		if reply.TicketID, err = t.escalate(request, advice.Summary); err != nil {
			return err
		}
	}
	t.say(record.SupportMessage, "", reply.Text).Question = request.Question
	t.out.Support = &reply
	return nil
}

// leaks reports whether a text gives away an answer of any attempt that is open.
func (t *turn) leaks(text string) (bool, error) {
	for _, id := range slices.Sorted(maps.Keys(t.Progress.Attempts)) {
		s, err := t.Sitting(t.courses, t.course, id, t.At)
		if err != nil || answer.Leaks(text, s.Questions...) {
			return true, err
		}
	}
	return false, nil
}

// escalate opens the one support ticket, or brings it up to date.
func (t *turn) escalate(request *record.Support, summary string) (string, error) {
	dialogue, err := t.dialogue()
	if err != nil {
		return "", err
	}
	if summary != "" {
		summary = fmt.Sprintf(" (The LLM's summary: %s)", summary)
	}
	id, opened := t.openTicket(record.Ticket{Kind: record.SupportTicket, TaskID: t.Progress.Current, Summary: request.Question + summary})
	if !opened {
		t.recordTicket(t.Tickets[t.openIndex(id)])
	}
	dialogue = append(dialogue, record.Turn{From: "learner", Text: request.Question, At: t.At})
	t.out.Tickets[len(t.out.Tickets)-1].Context.Dialogue = dialogue
	for _, word := range support.Topic(request.Question) {
		t.tally(record.Unanswered, word, request.EventID, 1)
	}
	return id, nil
}
