package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/domaintest"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// helpSeeker asks for every sort of help at any time, and remembers what they were given.
type helpSeeker struct {
	*domaintest.Learner
	t *rapid.T
	// solved holds the variants whose solutions they have read, and helpedAt when they last had help with each question.
	solved   map[string]bool
	helpedAt calendar.Times
}

// send returns false if the event is refused.
func (h *helpSeeker) send(kind event.Type, task string, data object) (domain.Output, bool) {
	h.Now = h.Now.Add(calendar.Minute)
	body := encode.JSON(object{"id": fmt.Sprint(h.Now), "type": kind, "taskId": task, "data": data})
	e, err := event.Parse(body, record.Actor{Role: record.Learner})
	if err != nil {
		h.t.Fatal(err)
	}
	out, err := h.Apply(domain.Input{Event: e})
	if err != nil && fault.As(err) == nil {
		h.t.Fatal(err)
	}
	return out, err == nil
}

func (h *helpSeeker) askHint(t *rapid.T) {
	id := rapid.SampledFrom([]string{"coat", "tip"}).Draw(t, "question")
	if _, given := h.send(event.HintRequested, "sale", object{"questionId": id}); given {
		h.helpedAt[id] = h.Now
	}
}

// askTutor takes a turn, which the LLM may answer with anything or not at all.
func (h *helpSeeker) askTutor(t *rapid.T) {
	id := rapid.SampledFrom([]string{"coat", "tip"}).Draw(t, "question")
	out, taken := h.send(event.TutorAsked, "sale", object{"questionId": id, "text": "Help"})
	if !taken {
		return
	}
	proposals := []*record.Proposal{nil, {Text: "What is a tenth of it?"}, {Text: "It is 24, 40, 56 or 72."}}
	turn := out.Effects[slices.IndexFunc(out.Effects, func(e record.Effect) bool { return e.Tutor != nil })]
	result := &record.Result{Effect: turn.Stub(), Proposal: rapid.SampledFrom(proposals).Draw(t, "proposal")}
	out, err := h.Apply(domain.Input{Result: result})
	if err != nil || out.Answer == nil || len(out.Evidence) > 0 {
		t.Fatalf("the turn gave %+v and %v, want an answer and no evidence", out, err)
	}
	h.helpedAt[id] = h.Now
}

func (h *helpSeeker) askSolution(t *rapid.T) {
	if len(h.Records.Evaluations) == 0 {
		return
	}
	work := rapid.SampledFrom(h.Records.Evaluations).Draw(t, "work")
	mark := rapid.SampledFrom(work.Marks).Draw(t, "mark")
	if _, given := h.send(event.SolutionRequested, "", object{"questionId": mark.ID, "evaluationId": work.ID}); given {
		h.solved[mark.ID+course.VariantName(mark.Values)] = true
		h.helpedAt[mark.ID] = h.Now
	}
}

func (h *helpSeeker) handIn(t *rapid.T) {
	task := rapid.SampledFrom(append(h.State.Progress.Attempts.Tasks(), "sale")).Draw(t, "task")
	sitting, err := h.State.Sitting(h, h.Newest(), task, h.Now)
	if err != nil {
		t.Fatal(err)
	}
	answers := []object{}
	for _, q := range sitting.Questions {
		answers = append(
			answers,
			object{"questionId": q.ID, "answer": rapid.SampledFrom([]course.Decimal{q.Key.Number, "1"}).Draw(t, "answer")},
		)
	}
	kind, data := event.QuizCompleted, object{"answers": answers}
	if sitting.Task.Type == course.Lesson {
		kind, data = event.TaskSubmitted, nil
	}
	out, _ := h.send(kind, sitting.Task.ID, data)
	for _, piece := range out.Evidence {
		id := piece.QuestionID
		isSolved := h.solved[id+course.VariantName(sitting.Attempt.Values[id])]
		isHelped := sitting.OnShow(id).At > 0 && h.helpedAt[id] > 0 || h.helpedAt[id].Add(h.Newest().Policy.FreshAfter) > h.Now
		if piece.Independent && (isSolved || isHelped) {
			t.Fatalf("%s is independent, though solved is %t and helped is %t", id, isSolved, isHelped)
		}
	}
}

func TestHelpNeverEndsInIndependentEvidence(t *testing.T) {
	t.Parallel()
	content, err := readSharedCourse("prices")
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		h := &helpSeeker{Learner: domaintest.NewLearner(), t: t, solved: map[string]bool{}, helpedAt: calendar.Times{}}
		publish := func(t *rapid.T) {
			// Each list of values puts the variants in another order.
			values := rapid.SampledFrom([]string{"30, 50, 70", "70, 30", "50", "90, 70, 50, 30"}).Draw(t, "values")
			text := strings.Replace(string(content), "30, 50, 70", values, 1) + "policy: {solutions: afterTry}"
			if err := h.Publish([]byte(text)); err != nil {
				t.Fatal(err)
			}
		}
		publish(t)
		if _, err := h.Apply(domain.Input{Enrolment: &enrolment.Enrolment{LearnerID: "l", Incarnation: "i"}}); err != nil {
			t.Fatal(err)
		}
		t.Repeat(map[string]func(*rapid.T){
			"hint":     h.askHint,
			"tutor":    h.askTutor,
			"solution": h.askSolution,
			"hand in":  h.handIn,
			"publish":  publish,
			"wait":     func(*rapid.T) { h.Now = h.Now.Add(calendar.Day) },
		})
	})
}
