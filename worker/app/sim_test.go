package app_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

var (
	simSeed  = flag.Uint64("sim.seed", 1, "the simulation's first seed")
	simSteps = flag.Int("sim.steps", 8*stepsPerSeed, "how many steps to simulate, with a new seed for every thousand")
)

const (
	stepsPerSeed = 1000
	simWebhook   = "https://school.example/hook"
	simSite      = "https://pages.example.org/recipe"
)

var simRecipe = obj{"site": simSite, "notes": "I doubled the same pieces."}

func TestSimulationKeepsEveryPromise(t *testing.T) {
	met := map[string]int{}
	for n := range uint64(*simSteps / stepsPerSeed) {
		t.Run(fmt.Sprint("seed ", *simSeed+n), func(t *testing.T) {
			s := simulate(t, *simSeed+n, plantedBug{})
			for _, breach := range s.breaches {
				t.Error(breach)
			}
			for what, times := range s.met {
				met[what] += times
			}
		})
	}
	for _, what := range slices.Sorted(maps.Keys(met)) {
		t.Logf("%8d %s", met[what], what)
	}
	for _, what := range mustBeMet() {
		if met[what] == 0 {
			t.Errorf("nothing was counted as %q", what)
		}
	}
}

// mustBeMet lists what a run must have counted for its checks to mean anything. That includes a job for every payload of an effect.
func mustBeMet() []string {
	list := []string{
		"acknowledged at /events", "acknowledged at /tutor", "drafts acknowledged", "trial runs answered",
		"work graded: explain", "work graded: coding", "work graded: doubler", "work left with a mentor: coding",
		"mails sent again under their key", "columns that ended right", "results in the record store",
	}
	for field := range reflect.TypeFor[record.Effect]().Fields() {
		if kind := field.Type.Kind(); kind == reflect.Pointer || kind == reflect.Slice {
			list = append(list, "jobs: "+strings.ToLower(field.Name))
		}
	}
	return list
}

func TestSimulationRepeatsItself(t *testing.T) {
	if first, second := simulate(t, 1, plantedBug{}), simulate(t, 1, plantedBug{}); !maps.Equal(first.met, second.met) {
		t.Errorf("one seed gave\n%v and\n%v", first.met, second.met)
	}
}

// plantedBug makes the real code behave as it would with a slip in it, from outside.
type plantedBug struct {
	sql              *strings.Replacer
	ignoresRollbacks bool
	ignoresD1Errors  bool
}

func (b plantedBug) rewrite(statement string) string {
	if b.sql == nil {
		return statement
	}
	return b.sql.Replace(statement)
}

func TestSimulationCatchesPlantedBugs(t *testing.T) {
	const seedsMax = 30
	inSQL := func(oldNew ...string) plantedBug { return plantedBug{sql: strings.NewReplacer(oldNew...)} }
	for _, c := range []struct {
		name   string
		bug    plantedBug
		breaks promise
	}{
		{"a failed commit is acknowledged", plantedBug{ignoresRollbacks: true}, nothingLost},
		{"a repeat is not recognised", inSQL("UNIQUE INDEX", "INDEX", "event_id = ?", "event_id = ? AND false"), nothingTwice},
		{"a failed sync moves the cursor", plantedBug{ignoresD1Errors: true}, d1Converges},
		{"a late sync overwrites a newer one", inSQL("AND seq <= ?4", ""), d1Converges},
		{"a lease never ends", inSQL("due = ?6, tries = tries + 1", "due = ?6 * 2, tries = tries + 1"), gradesEnd},
		{
			"each try at a mail has a key of its own",
			inSQL("tries, effect, (", "tries, json_replace(effect, '$.mail.id', 'k' || due), ("),
			oneKeyAMail,
		},
		{
			"a mail that must wait is dropped",
			inSQL("UPDATE outbox SET due = ?6, leased = 0, tries = 0 WHERE", "DELETE FROM outbox WHERE ?6 AND"),
			mailArrives,
		},
		{
			"a grade that must wait is dropped",
			inSQL("UPDATE outbox SET due = ?6, leased = 0, tries = 0 WHERE", "DELETE FROM outbox WHERE ?6 AND"),
			gradeArrives,
		},
		{
			"a statement that must wait is dropped",
			inSQL("UPDATE outbox SET due = ?6, leased = 0, tries = 0 WHERE", "DELETE FROM outbox WHERE ?6 AND"),
			resultsReported,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range uint64(seedsMax) {
				if slices.ContainsFunc(simulate(t, seed, c.bug).breaches, func(b breach) bool { return b.promise == c.breaks }) {
					t.Logf("caught by seed %d", seed)
					return
				}
			}
			t.Errorf("%d seeds saw no breach of %q", seedsMax, c.breaks)
		})
	}
}

// simulation is learners and a mentor at work in a world.
type simulation struct {
	*world
	learners []string
	// launched is the learner who comes from a platform, and opened holds the tasks whose links have let them in.
	launched string
	opened   map[string]bool
	sent     []*sentEvent
	breaches []breach
}

type sentEvent struct {
	learner, id string
	// route follows the learner's path.
	route string
	body  obj
	// receipt is the first 200, with its duplicate flag cleared.
	receipt string
}

// simulate seeds the randomness of the whole process, so the tests that call it cannot run in parallel.
func simulate(t *testing.T, seed uint64, bug plantedBug) *simulation {
	t.Helper()
	rsaKeys() // Making them would use up some of the first seed's randomness.
	cryptotest.SetGlobalRandom(t, seed)
	settings := maps.Clone(withLLM)
	if seed%2 == 0 {
		settings["WEBHOOK_URL"], settings["WEBHOOK_SECRET"] = simWebhook, "whsec_"+strings.Repeat("A", 32)
	}
	if seed%3 != 0 {
		maps.Copy(settings, withResend)
	}
	if seed%4 < 2 {
		settings["XAPI_ENDPOINT"] = recordStore
	}
	s := &simulation{learners: []string{"ann", "bo"}, world: &world{
		platform: newPlatform(t, settings), chance: rand.New(rand.NewPCG(seed, 0)), bug: bug,
		ringing: map[string]bool{}, retries: map[string]int{}, met: map[string]int{},
	}}
	policy := obj{"idleAfter": oneOf(s.chance, "20m", "2h"), "recheckAfter": "1h", "quietHours": "none"}
	s.publish(obj{"policy": policy}, unlocked("explain"), unlocked("recipe"), withCode(doublingTests()))
	s.arriveByLTI()
	s.crash()
	for range stepsPerSeed {
		s.step()
	}
	s.calmDown()
	s.check()
	return s
}

// step moves one thing: mostly a call, sometimes the clock or the weather.
func (s *simulation) step() {
	s.met["steps"]++
	name := oneOf(s.chance, s.learners...)
	switch alarm := s.object(name).alarm; {
	case s.happens("crashes while calls wait", 200):
		s.crash()
	case s.turns(s.d1Down, "D1 outages", 240, 60):
		s.d1Down = !s.d1Down
	case s.turns(s.llmDown, "LLM outages", 200, 100):
		s.llmDown = !s.llmDown
	case s.turns(s.sandboxDown, "sandbox outages", 200, 100):
		s.sandboxDown = !s.sandboxDown
	case s.happens("sweeps", 300):
		s.begin(func() { _ = s.app.Sweep(s.t.Context()) })
	case len(s.lateWrites) > 0 && s.chance.IntN(300) == 0:
		s.landLateWrite()
	case !s.ringing[name] && (0 < alarm && alarm <= s.now && s.happens("alarms", 3) || s.happens("alarms that ring again", 100)):
		s.ring(name)
	case s.chance.IntN(10) == 0:
		longest := oneOf(s.chance, calendar.Second, 5*calendar.Second, 10*calendar.Second, 2*calendar.Minute, calendar.Hour)
		s.now = s.now.Add(calendar.Duration(s.chance.Int64N(int64(longest))))
	case s.chance.IntN(1+2*len(s.waiting)) > 0:
		s.advance(s.chance.IntN(len(s.waiting)))
	default:
		s.act(name)
	}
}

// turns reports whether a service goes down or comes back now. It is up, and down, for about so many steps at a time.
func (s *simulation) turns(isDown bool, outages string, stepsUp, stepsDown int) bool {
	if isDown {
		return s.chance.IntN(stepsDown) == 0
	}
	return s.happens(outages, stepsUp)
}

func oneOf[T any](chance *rand.Rand, items ...T) T { return items[chance.IntN(len(items))] }

// act enrols a learner, sends a new event, or sends a recent one again whatever became of it.
func (s *simulation) act(name string) {
	switch {
	case len(s.rows(name, `SELECT 1 FROM enrolments`)) == 0:
		s.begin(func() {
			profile := obj{"name": name, "email": name + "@example.org", "interests": []string{"cooking"}}
			s.call(adminToken, "POST", coursePath+"/learners", obj{"learnerId": name, "profile": profile})
		})
	case name == s.launched && s.happens("launches", 6):
		s.relaunch()
	case len(s.sent) > 0 && s.happens("events sent again", 3):
		s.post(oneOf(s.chance, s.sent[max(0, len(s.sent)-5):]...))
	case s.happens("trial runs", 15):
		s.tryProgram(name)
	default:
		e := s.invent(name)
		s.sent = append(s.sent, e)
		s.post(e)
	}
}

// invent returns something new for a learner or their mentor to send.
func (s *simulation) invent(name string) *sentEvent {
	e := &sentEvent{learner: name, id: fmt.Sprint("e", len(s.sent)), route: "/events"}
	switch {
	case s.happens("turns with the tutor", 15):
		e.route = "/tutor"
		e.body = obj{"taskId": "comparing", "questionId": "cmp2", "text": "Why?"}
	case s.happens("saves of drafts", 7):
		e.body = s.inventSave(name, e.id)
	default:
		e.body = s.inventEvent(name)
	}
	e.body["id"] = e.id
	return e
}

func (s *simulation) inventEvent(name string) obj {
	quiz := func(task string, given obj) obj {
		return obj{"type": "QUIZ_COMPLETED", "taskId": task, "data": answers(given)}
	}
	open := quiz("explain", obj{"why": "They must be the same pieces."})
	program := oneOf(s.chance, "double", "square")
	events := []obj{
		open, maps.Clone(open), quiz("comparing", rightComparing), quiz("comparing", wrongComparing),
		quiz("coding", obj{"twice": program}),
		oneOf(s.chance,
			projectEvent("doubler", obj{"program": obj{"name": "main.py", "content": program}}),
			projectEvent("recipe", simRecipe)),
		{"type": "WORK_SAVED", "taskId": "comparing"},
		{"type": "PROFILE_UPDATED", "data": obj{"name": fmt.Sprint(name, len(s.sent))}},
		{"type": "MENTOR_REPLIED", "data": obj{"text": "Keep going.", "resolve": true}},
		oneOf(s.chance, obj{"type": "PAUSED"}, obj{"type": "RESUMED"}, obj{"type": "SUPPORT_ASKED", "data": obj{"text": "Why?"}}),
	}
	if last := s.rows(name, `SELECT body ->> 'id' FROM evaluations WHERE body ->> 'taskId' = 'explain' ORDER BY key DESC`); len(last) > 0 {
		marks := []obj{{"id": "why", "score": 0.5}}
		events = append(events, obj{"type": "MENTOR_GRADED", "data": obj{"evaluationId": last[0][0], "marks": marks}})
	}
	return oneOf(s.chance, events...)
}

func projectEvent(task string, deliverables obj) obj {
	return obj{"type": "TASK_SUBMITTED", "taskId": task, "data": obj{"deliverables": deliverables}}
}

func (s *simulation) post(e *sentEvent) {
	s.begin(func() {
		r := s.call(adminToken, "POST", coursePath+"/learners/"+e.learner+e.route, e.body)
		receipt := strings.Replace(r.Raw, `"duplicate":true`, `"duplicate":false`, 1)
		switch {
		case s.running.dead || r.status != 200:
		case e.receipt == "":
			e.receipt = receipt
			s.met["acknowledged at "+e.route]++
		case e.receipt != receipt:
			s.breach(nothingTwice, "%s was answered with %s and then with %s", e.id, e.receipt, receipt)
		}
	})
}

// calmDown ends the faults with a last crash, and gives the objects some hours. The LLM and the sandbox stay as they are.
func (s *simulation) calmDown() {
	s.crash()
	s.restart()
	s.d1Down = false
	s.fetch = s.answer
	s.sandbox = s.runPrograms
	s.pass(3 * calendar.Hour)
	if s.met["alarms given up"] > 0 {
		// Such an alarm is set again when its learner comes back.
		for _, name := range s.learners {
			s.call(adminToken, "GET", coursePath+"/learners/"+name+"/model", nil)
		}
		s.pass(3 * calendar.Hour)
	}
	reporting := func(name string) bool { return len(s.rows(name, `SELECT 1 FROM outbox WHERE key LIKE 'xapi/%'`)) > 0 }
	for n := 0; n < 4 && slices.ContainsFunc(s.learners, reporting); n++ { // a record store is left alone for up to six hours
		s.pass(calendar.Hour)
	}
	syncing := func(name string) bool {
		return len(s.rows(name, `SELECT 1 FROM enrolments WHERE sync_due IS NOT NULL`)) > 0
	}
	for n := 0; n < 10 && slices.ContainsFunc(s.learners, syncing); n++ { // a timer has just fired
		s.pass(10 * calendar.Second)
	}
	for len(s.lateWrites) > 0 {
		s.landLateWrite()
	}
}
