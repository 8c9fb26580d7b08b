package domain_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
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

func decode[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err)
	}
	return value
}

// player is a random learner. Every input that they cause is checked against the invariants.
type player struct {
	*world
	t      *rapid.T
	random *rand.Rand
	skill  float64
}

func newPlayer(t *rapid.T) *player {
	p := &player{
		world: newWorld(drawCourse(t, 1)), t: t, random: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)),
		skill: rapid.SampledFrom([]float64{0, 0.3, 0.5, 0.8, 1}).Draw(t, "skill"),
	}
	p.must(p.input(domain.Input{Enrolment: &enrolment.Enrolment{LearnerID: "l", Incarnation: "i", Profile: enrolment.Profile{Name: "L"}}}))
	return p
}

func (p *player) must(err error) {
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) input(in domain.Input) error {
	p.now = p.now.Add(calendar.Minute)
	in.At, in.CourseVersion, in.LLM = p.now, len(p.versions), true
	before, stored := p.state, encode.JSON(p.state)
	out, err := p.step(in)
	if !bytes.Equal(stored, encode.JSON(before)) {
		p.t.Fatal("the step changed the state that it was given")
	}
	if err != nil && fault.As(err) == nil {
		p.t.Fatal(err)
	}
	if err == nil {
		p.checkModel(before, out)
		p.checkPlan()
		p.checkNudges(out)
	}
	return err
}

func (p *player) send(kind event.Type, task string, data any) error {
	event, err := event.Parse(
		encode.JSON(object{"id": fmt.Sprint(p.now), "type": kind, "taskId": task, "data": data}),
		record.Actor{Role: record.Admin},
	)
	p.must(err)
	return p.input(domain.Input{Event: event})
}

func (p *player) checkModel(before *domain.State, out domain.Output) {
	live := mastery.Live(p.records.Evidence)
	for id, now := range p.state.Model.Indicators {
		was := before.Model.Of(id)
		pieces := slices.DeleteFunc(slices.Clone(live), func(e record.Evidence) bool { return e.Indicator != id })
		replayed, support, novel := mastery.Model{}.Clone(), 0, 0
		for _, piece := range pieces {
			from := replayed.Of(id)
			replayed.Add(piece)
			to := replayed.Of(id)
			if piece.Independent && piece.Supports {
				if support++; piece.Novel {
					novel++
				}
			}
			switch {
			case to.Level > from.Level && (support < 3 || to.Level > 2 && novel < 3):
				p.t.Fatalf("%s rose to level %d on %d supporting pieces, %d of them novel", id, to.Level, support, novel)
			case !piece.Independent && to.Estimate > from.Estimate:
				p.t.Fatalf("the dependent piece %s raised the estimate", piece.ID)
			case to.Level != from.Level:
				support, novel = 0, 0
			}
		}
		if replayed.Of(id) != now {
			p.t.Fatalf("%s is %+v, but its evidence gives %+v", id, now, replayed.Of(id))
		}
		if now != was && (len(out.Evidence) == 0 || p.state.ModelVersion == before.ModelVersion) {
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
	progress := p.state.Progress
	_, open := progress.Attempts[progress.Current]
	stuck := slices.DeleteFunc(slices.Clone(p.state.Tickets), func(k record.Ticket) bool { return k.Kind != record.StuckTicket })
	unmet := func(g course.Goal) bool { return !progress.Met(g, &p.state.Model) }
	switch action := progress.Action; {
	case (action.Type == record.AssignTask) != open, action.Rationale == "":
		p.t.Fatalf("the action is %+v with the current task %q", action, progress.Current)
	case action.Type == record.Wait && !progress.Awaiting() && p.state.Hold.Status() == "active" && p.timers["replan"] != max(action.Until, p.state.At+1):
		p.t.Fatalf("the learner waits for nothing: %+v with timers %v", action, p.timers)
	case len(stuck) > 1, action.Type == record.CallMentor && len(stuck) == 0:
		p.t.Fatalf("the action is %s with %d stuck tickets", action.Type, len(stuck))
	case action.Type == record.Done && slices.ContainsFunc(p.newest().Goals, unmet):
		p.t.Fatal("DONE with a goal unmet")
	}
}

func (p *player) checkNudges(out domain.Output) {
	nudges := slices.DeleteFunc(slices.Clone(out.Decisions), func(d record.Decision) bool { return d.Nudge == nil })
	quiet := p.newest().Policy.QuietHours.Defer(p.state.At, "") != p.state.At
	leftAlone := quiet || p.state.Hold.Status() != "active" || p.state.Progress.Awaiting() || p.state.Progress.Current == ""
	if len(nudges) > 1 || len(nudges) == 1 && leftAlone {
		p.t.Fatalf("%d nudges for a learner who is %s, at %s", len(nudges), p.state.Hold.Status(), p.state.At)
	}
}

func (p *player) score() float64 {
	if p.random.Float64() < p.skill {
		return 1
	}
	return 0
}

func (p *player) do(taskID string) error {
	s, err := p.state.Sitting(p, p.newest(), taskID, p.now)
	if err != nil {
		return err
	}
	switch s.Task.Type {
	case course.Lesson:
		return p.send(event.TaskSubmitted, taskID, nil)
	case course.Project:
		return p.send(event.TaskSubmitted, taskID, object{"deliverables": object{"d": "work"}})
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
	n := p.random.IntN(len(p.effects))
	result := &record.Result{Effect: p.effects[n], Judgements: map[string]record.Judgement{}}
	p.effects = slices.Delete(p.effects, n, n+1)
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
	task := pick(p, append(slices.Sorted(maps.Keys(p.state.Progress.Attempts)), names("t", 3)...))
	switch p.random.IntN(14) {
	case 0:
		_ = p.send(pick(p, []event.Type{
			event.TaskStarted, event.TaskAbandoned, event.WorkSaved, event.HintRequested, event.HintRequested,
			event.Paused, event.Resumed, event.DeadlineMissed, event.CourseCheckpoint,
		}), task, nil)
	case 1:
		_ = p.send(event.ReflectionSubmitted, task, object{"text": "hm"})
	case 2:
		_ = p.send(event.MentorObserved, "", object{"indicator": "s0", "score": p.score(), "note": "seen"})
	case 3:
		p.must(p.send(event.MentorReplied, "", object{"text": "go on"}))
	case 4:
		if e, _ := p.Evaluation(pick(p, slices.Sorted(maps.Keys(p.evaluations)))); e != nil {
			p.must(
				p.send(
					event.MentorGraded,
					"",
					object{"evaluationId": e.ID, "marks": []object{{"id": pick(p, e.Marks).ID, "score": p.score()}}},
				),
			)
		}
	case 5:
		p.now = p.now.Add(pick(p, []calendar.Duration{calendar.Hour, calendar.Day, 40 * calendar.Day}))
		p.must(p.input(domain.Input{}))
	case 6, 7:
		if len(p.effects) > 0 {
			p.finishEffect()
		}
	case 8, 9:
		_ = p.do(task)
	default:
		if current := p.state.Progress.Current; current != "" {
			p.must(p.do(current))
		}
	}
}

// follow does as the agent says until it says DONE or MENTOR, and fails if that takes longer than progress could.
func (p *player) follow() {
	c := p.newest()
	milestones := len(c.Tasks) + mastery.Advanced*len(c.Indicators)
	for range 4 * (planning.StallAfter + 1) * (milestones + 2) {
		switch action := p.state.Progress.Action; {
		case action.Type == record.AssignTask:
			p.must(p.do(p.state.Progress.Current))
		case len(p.effects) > 0:
			p.finishEffect()
		case action.Type == record.Wait && action.Until > 0:
			p.now = max(p.now, action.Until)
			p.must(p.input(domain.Input{}))
		case action.Type == record.Wait:
			p.t.Fatal("the learner waits for a grade that nobody is working on")
		default:
			return
		}
	}
	p.t.Fatalf("the learner goes round for ever, now at %+v", p.state.Progress.Action)
}

func (p *player) live() {
	for range rapid.IntRange(0, 2).Draw(p.t, "new versions") {
		for range p.random.IntN(30) {
			p.wander()
		}
		p.versions = append(p.versions, drawCourse(p.t, len(p.versions)+1))
		p.must(p.input(domain.Input{}))
	}
	for range p.random.IntN(30) {
		p.wander()
	}
	p.must(p.send(event.Resumed, "", nil))
	p.follow()
}

func TestLevelsRestOnEvidenceAndNoLearnerMeetsADeadEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { newPlayer(t).live() })
}

func TestTheJournalReplaysToTheSameModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(t)
		p.live()
		replay := newWorld(p.versions...)
		for _, in := range p.journal {
			_, err := replay.step(decode[domain.Input](encode.JSON(in)))
			p.must(err)
			state, err := domain.DecodeState(encode.JSON(replay.state)) // as the Worker does between inputs
			p.must(err)
			replay.state = &state
		}
		got, want := encode.JSON([]any{replay.state, replay.records}), encode.JSON([]any{p.state, p.records})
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
	f.Fuzz(func(t *testing.T, body string) {
		w := newWorld(c)
		_, err := w.step(
			domain.Input{At: w.now, CourseVersion: 1, Enrolment: &enrolment.Enrolment{Incarnation: "i", Profile: enrolment.Profile{Name: "L"}}},
		)
		if err != nil {
			t.Fatal(err)
		}
		event, err := event.Parse([]byte(body), record.Actor{Role: record.Admin})
		if err == nil {
			_, err = w.step(decode[domain.Input](encode.JSON(domain.Input{At: w.now, CourseVersion: 1, Event: event})))
		}
		if err != nil && fault.As(err) == nil {
			t.Fatalf("%v is not a refusal", err)
		}
		if _, err := domain.DecodeState(encode.JSON(w.state)); err != nil {
			t.Fatal(err)
		}
	})
}
