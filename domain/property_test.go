package domain_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/domaintest"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

// TestMain fixes the seed, so that a run is the same every time. Pass -rapid.seed=0 to explore.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "300", "rapid.nofailfile": "true", "rapid.shrinktime": "5s"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// player is a random learner. Every input that they cause is checked against the invariants.
type player struct {
	*domaintest.Learner
	t      *rapid.T
	random *rand.Rand
	skill  float64
}

func newPlayer(t *rapid.T) *player {
	p := &player{
		Learner: domaintest.NewLearner(drawCourse(t, 1)),
		t:       t,
		random:  rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
		skill:   rapid.SampledFrom([]float64{0, 0.3, 0.5, 0.8, 1}).Draw(t, "skill"),
	}
	p.LLM = true
	p.must(p.input(domain.Input{Enrolment: &enrolment.Enrolment{LearnerID: "l", Incarnation: "i", Profile: enrolment.Profile{Name: "L"}}}))
	return p
}

func (p *player) must(err error) {
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) input(in domain.Input) error {
	p.Now = p.Now.Add(calendar.Minute)
	before := p.State
	out, err := p.Apply(in)
	if err != nil && fault.As(err) == nil {
		p.t.Fatal(err)
	}
	if err == nil {
		p.checkModel(before, out)
		p.checkPlan()
		p.checkNudges(out)
		p.checkTerm(out)
	}
	return err
}

func (p *player) send(kind event.Type, task string, data any) error {
	e, err := event.Parse(
		encode.JSON(object{"id": fmt.Sprint(p.Now), "type": kind, "taskId": task, "data": data}),
		record.Actor{Role: record.Admin},
	)
	p.must(err)
	return p.input(domain.Input{Event: e})
}

func (p *player) checkModel(before *domain.State, out domain.Output) {
	live := slices.DeleteFunc(mastery.Live(p.Records.Evidence), func(e record.Evidence) bool { return p.State.Take.BeganAfter(e.ID) })
	for id, now := range p.State.Model.Indicators {
		was := before.Model.Of(id)
		pieces := slices.DeleteFunc(slices.Clone(live), func(e record.Evidence) bool { return e.Indicator != id })
		replayed, sources, novel := mastery.Model{}.Clone(), map[string]bool{}, 0
		for _, piece := range pieces {
			from := replayed.Of(id)
			replayed.Add(piece)
			to := replayed.Of(id)
			if piece.Independent && piece.Supports {
				sources[piece.Source] = true
				if piece.Novel {
					novel++
				}
			}
			switch {
			case to.Level > from.Level && (len(sources) < 3 || to.Level > 2 && novel < 3):
				p.t.Fatalf("%s rose to level %d on %d sources and %d novel pieces", id, to.Level, len(sources), novel)
			case !piece.Independent && to.Estimate > from.Estimate:
				p.t.Fatalf("the dependent piece %s raised the estimate", piece.ID)
			case to.Level != from.Level:
				clear(sources)
				novel = 0
			}
		}
		if !reflect.DeepEqual(replayed.Of(id), now) {
			p.t.Fatalf("%s is %+v, but its evidence gives %+v", id, now, replayed.Of(id))
		}
		if !reflect.DeepEqual(now, was) && (len(out.Evidence) == 0 || p.State.ModelVersion == before.ModelVersion) {
			p.t.Fatalf("%s changed with no evidence or no new version", id)
		}
	}
	for _, piece := range out.Evidence {
		recent := func(e record.Evidence) bool {
			return e.QuestionID == piece.QuestionID && e.At < piece.At && piece.At.Since(e.At) < 20*calendar.Hour
		}
		if piece.Independent && piece.QuestionID != "" && slices.ContainsFunc(live, recent) {
			p.t.Fatalf("%s is independent, though %s was answered just before", piece.ID, piece.QuestionID)
		}
	}
}

func (p *player) checkPlan() {
	progress := p.State.Progress
	_, open := progress.Attempts[progress.Current]
	stuck := slices.DeleteFunc(slices.Clone(p.State.Tickets), func(k record.Ticket) bool { return k.Kind != record.StuckTicket })
	unmet := func(g course.Goal) bool { return !progress.Met(g, &p.State.Model) }
	switch action := progress.Action; {
	case (action.Type == record.AssignTask) != open, action.Rationale == "":
		p.t.Fatalf("the action is %+v with the current task %q", action, progress.Current)
	case action.Type == record.Wait && !progress.Awaiting() && !p.State.Hold.On() && p.Timers["replan"] != max(action.Until, p.State.At+1):
		p.t.Fatalf("the learner waits for nothing: %+v with timers %v", action, p.Timers)
	case len(stuck) > 1, action.Type == record.CallMentor && len(stuck) == 0:
		p.t.Fatalf("the action is %s with %d stuck tickets", action.Type, len(stuck))
	case action.Type == record.Done && slices.ContainsFunc(p.Newest().Goals, unmet):
		p.t.Fatal("DONE with a goal unmet")
	}
}

func (p *player) checkNudges(out domain.Output) {
	nudges := slices.DeleteFunc(slices.Clone(out.Decisions), func(d record.Decision) bool { return d.Nudge == nil })
	quiet := p.Newest().Policy.QuietHours.Defer(p.State.At, "") != p.State.At
	leftAlone := quiet || p.State.Hold.On() || p.State.Progress.Awaiting() || p.State.Progress.Current == ""
	if len(nudges) > 1 || len(nudges) == 1 && leftAlone {
		p.t.Fatalf("%d nudges for a learner who is %s, at %s", len(nudges), p.State.Hold.Status(), p.State.At)
	}
}

func (p *player) score() float64 {
	if p.random.Float64() < p.skill {
		return 1
	}
	return 0
}

func (p *player) do(taskID string) error {
	s, err := p.State.Sitting(p, p.Newest(), taskID, p.Now)
	if err != nil {
		return err
	}
	if shown, isNews := p.State.Reading(taskID, p.Newest()); isNews {
		_, err := p.Apply(domain.Input{Shown: &shown})
		p.must(err)
	}
	switch s.Task.Type {
	case course.Lesson:
		return p.send(event.TaskSubmitted, taskID, nil)
	case course.Project:
		return p.send(event.TaskSubmitted, taskID, object{"deliverables": object{"d": "work"}})
	case course.Quiz:
		// It is answered below.
	}
	answers := []object{}
	for _, q := range s.Questions {
		given := pick(p, []string{"wrong", "trap", ""})
		if p.score() == 1 {
			given = "right"
		}
		answers = append(answers, object{"questionId": q.ID, "answer": given, "confidence": pick(p, []float64{0.2, 0.5, 0.9})})
	}
	return p.send(event.QuizCompleted, taskID, object{"answers": answers})
}

func pick[T any](p *player, from []T) (zero T) {
	if len(from) == 0 {
		return zero
	}
	return from[p.random.IntN(len(from))]
}

// finishEffect answers one of the effects in flight.
func (p *player) finishEffect() {
	result := &record.Result{Effect: pick(p, p.Effects), Judgements: map[string]record.Judgement{}}
	for _, id := range result.Effect.Subject.MarkIDs {
		result.Judgements[id] = record.Judgement{Score: p.score(), By: record.Evaluator{Kind: record.ByLLM, Confidence: 0.9}}
	}
	if result.Effect.Inspect != nil {
		result.Inspection = pick(p, []*record.Inspection{
			{Passage: "work"},
			{Passage: "work"},
			{Passage: "work", Overlaps: []record.Overlap{{Share: 1}}},
			{Faults: []record.LinkFault{{Deliverable: "d", Cause: record.LinkNotFound}}},
		})
	}
	p.must(p.input(domain.Input{Result: result}))
}

// wander does anything at all. Much of it is refused.
func (p *player) wander() {
	task := pick(p, append(slices.Sorted(maps.Keys(p.State.Progress.Attempts)), names("t", 3)...))
	switch p.random.IntN(16) {
	case 0:
		_ = p.send(pick(p, []event.Type{
			event.TaskStarted, event.TaskAbandoned, event.WorkSaved, event.HintRequested, event.HintRequested,
			event.Paused, event.Withdrawn, event.Resumed, event.DeadlineMissed, event.CourseCheckpoint,
		}), task, nil)
	case 1:
		_ = p.send(event.ReflectionSubmitted, task, object{"text": "hm"})
	case 2:
		_ = p.send(event.MentorObserved, "", object{"indicator": "s0", "score": p.score(), "note": "seen"})
	case 3:
		p.must(p.send(event.MentorReplied, "", object{"text": "go on", "resolve": p.random.IntN(2) == 0}))
	case 4:
		if e := pick(p, p.Records.Evaluations); e.ID != "" && !p.State.Take.BeganAfter(e.ID) {
			p.must(
				p.send(
					event.MentorGraded,
					"",
					object{"evaluationId": e.ID, "marks": []object{{"id": pick(p, e.Marks).ID, "score": p.score()}}},
				),
			)
		}
	case 5:
		p.Now = p.Now.Add(pick(p, []calendar.Duration{calendar.Hour, calendar.Day, 40 * calendar.Day}))
		p.must(p.input(domain.Input{}))
	case 6, 7:
		if len(p.Effects) > 0 {
			p.finishEffect()
		}
	case 14:
		p.runTerm(task)
	case 15:
		p.settleTicket()
	case 8, 9:
		_ = p.do(task)
	default:
		if current := p.State.Progress.Current; current != "" && !p.State.Hold.Archived {
			p.must(p.do(current))
		}
	}
}

// runTerm does one of the things that staff do in the course of a term.
func (p *player) runTerm(task string) {
	start := p.Now.Add(pick(p, []calendar.Duration{-calendar.Day, calendar.Hour}))
	switch p.random.IntN(6) {
	case 0:
		_ = p.send(event.DeadlineExtended, task, object{"due": pick(p, []string{"start+1d", "2026-12-01"})})
	case 1:
		p.must(p.send(event.Announced, "", object{"text": "news"}))
	case 2:
		p.must(p.send(event.ProfileUpdated, "", object{"startsAt": start}))
	case 3:
		_ = p.send(event.RetakeStarted, "", object{"startsAt": start})
	default:
		p.must(p.send(pick(p, []event.Type{event.CourseClosed, event.CourseReopened, event.CourseReopened}), "", nil))
	}
}

// settleTicket appeals some work, or answers any ticket with or without a verdict.
func (p *player) settleTicket() {
	t := pick(p, p.Records.Tickets)
	reply := object{"text": "so", "ticketId": t.ID, "resolve": true}
	switch {
	case t.Kind == record.AuthorshipTicket:
		reply["verdict"] = pick(p, []string{"", "own", "copied", "copied"})
	case p.random.IntN(2) == 0:
		_ = p.send(event.AppealRequested, "", object{"evaluationId": pick(p, p.Records.Evaluations).ID, "text": "no"})
		return
	}
	_ = p.send(event.MentorReplied, "", reply)
}

// checkTerm checks that copied work counts for nothing, and that nothing is given or taken before it opens.
func (p *player) checkTerm(out domain.Output) {
	for _, e := range out.Evaluations {
		counts := func(piece record.Evidence) bool { return piece.EvaluationID == e.ID && !piece.Withdrawn }
		if e.Copied && (e.Outcome == record.Pass || e.Score > 0 || slices.ContainsFunc(mastery.Live(p.Records.Evidence), counts)) {
			p.t.Fatalf("the copied work %s still counts", e.ID)
		}
	}
	if current := p.State.Progress.Current; p.State.Deadlines(p.Newest()).ClosedUntil(current, p.State.At) > 0 {
		p.t.Fatalf("%s is assigned before it opens", current)
	}
	if p.State.Hold.Archived && len(p.Timers) > 0 {
		p.t.Fatalf("a course that is put away has the timers %v", p.Timers)
	}
}

// follow does as the agent says until it says DONE or MENTOR, and fails if that takes longer than progress could.
func (p *player) follow() {
	c := p.Newest()
	milestones := len(c.Tasks) + mastery.Advanced*len(c.Indicators)
	for range 4 * (planning.StallAfter + 1) * (milestones + 2) {
		switch action := p.State.Progress.Action; {
		case action.Type == record.AssignTask:
			p.must(p.do(p.State.Progress.Current))
		case len(p.Effects) > 0:
			p.finishEffect()
		case action.Type == record.Wait && action.Until > 0:
			p.Now = max(p.Now, action.Until)
			p.must(p.input(domain.Input{}))
		case action.Type == record.Wait:
			p.t.Fatal("the learner waits for a grade that nobody is working on")
		default:
			return
		}
	}
	p.t.Fatalf("the learner goes round for ever, now at %+v", p.State.Progress.Action)
}

func (p *player) live() {
	for range rapid.IntRange(0, 2).Draw(p.t, "new versions") {
		for range p.random.IntN(30) {
			p.wander()
		}
		p.Versions = append(p.Versions, drawCourse(p.t, len(p.Versions)+1))
		p.must(p.input(domain.Input{}))
	}
	for range p.random.IntN(30) {
		p.wander()
	}
	p.must(p.send(event.CourseReopened, "", nil))
	p.must(p.send(event.Resumed, "", nil))
	p.follow()
}

func TestLevelsRestOnEvidenceAndNoLearnerMeetsADeadEnd(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) { newPlayer(t).live() })
}

func TestTheJournalReplaysToTheSameModel(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(t)
		p.live()
		replay, err := p.Replay()
		p.must(err)
		got, want := encode.JSON([]any{replay.State, replay.Records}), encode.JSON([]any{p.State, p.Records})
		if !bytes.Equal(got, want) {
			t.Fatalf("replayed:\n%s\nlived:\n%s", got, want)
		}
	})
}

func FuzzEvent(f *testing.F) {
	data, err := os.ReadFile("../courses/fractions.json")
	if err != nil {
		f.Fatal(err)
	}
	source, err := coursefile.Load(data)
	if err != nil {
		f.Fatal(err)
	}
	c, _ := course.Unpack(source.Pack(), 1)
	f.Add(`{"type":"QUIZ_COMPLETED","taskId":"comparing","data":{"answers":[{"questionId":"halves","answer":["a"],"confidence":1}]}}`)
	f.Add(`{"type":"PROFILE_UPDATED","occurredAt":"2026-01-01T00:00:00Z","data":{"timeZone":"UTC","locale":"vi","goals":[]}}`)
	f.Add(`{"type":"MENTOR_REPLIED","data":{"text":"x","ticketId":"tkt_i_1_1","resolve":true}}`)
	f.Add(`{"type":"WEBSITE_PUBLISHED","data":{"url":"example.org"}}`)
	f.Add(`{"type":"DEADLINE_EXTENDED","taskId":"comparing","data":{"due":"start+14d"}}`)
	f.Add(`{"type":"RETAKE_STARTED","data":{"startsAt":"2027-01-01T00:00:00Z","group":"B"}}`)
	f.Fuzz(func(t *testing.T, body string) {
		learner := domaintest.NewLearner(c)
		if _, err := learner.Apply(
			domain.Input{Enrolment: &enrolment.Enrolment{Incarnation: "i", Profile: enrolment.Profile{Name: "L"}}},
		); err != nil {
			t.Fatal(err)
		}
		e, err := event.Parse([]byte(body), record.Actor{Role: record.Admin})
		if err == nil {
			_, err = learner.Apply(domain.Input{Event: e})
		}
		if err != nil && fault.As(err) == nil {
			t.Fatalf("%v is not a refusal", err)
		}
	})
}
