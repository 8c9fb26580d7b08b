package app_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/cryptotest"

	"stepwell/domain/calendar"
)

var (
	simSeed  = flag.Uint64("sim.seed", 1, "the simulation's first seed")
	simSteps = flag.Int("sim.steps", 8*stepsPerSeed, "how many steps to simulate, with a new seed for every thousand")
)

const (
	stepsPerSeed = 1000
	simWebhook   = "https://school.example/hook"
)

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
	for _, what := range []string{"events acknowledged", "open answers graded", "mails sent again under their key", "columns that ended right"} {
		if met[what] == 0 {
			t.Errorf("there were no %s", what)
		}
	}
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
	body        obj
	// receipt is the first 200, without its duplicate flag.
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
	s := &simulation{learners: []string{"ann", "bo"}, world: &world{
		platform: newPlatform(t, settings), chance: rand.New(rand.NewPCG(seed, 0)), bug: bug,
		ringing: map[string]bool{}, retries: map[string]int{}, met: map[string]int{},
	}}
	s.publish(obj{"policy": obj{"idleAfter": "2h", "recheckAfter": "1h", "quietHours": "none"}}, unlocked("explain"))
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
	case !s.d1Down && s.happens("D1 outages", 240), s.d1Down && s.chance.IntN(60) == 0:
		s.d1Down = !s.d1Down
	case !s.llmDown && s.happens("LLM outages", 200), s.llmDown && s.chance.IntN(100) == 0:
		s.llmDown = !s.llmDown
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

func oneOf[T any](chance *rand.Rand, items ...T) T { return items[chance.IntN(len(items))] }

// act enrols a learner, sends a new event, or sends a recent one again whatever became of it.
func (s *simulation) act(name string) {
	switch {
	case len(s.rows(name, `SELECT 1 FROM enrolments`)) == 0:
		s.begin(func() {
			profile := obj{"name": name, "email": name + "@example.org"}
			s.call(adminToken, "POST", coursePath+"/learners", obj{"learnerId": name, "profile": profile})
		})
	case name == s.launched && s.happens("launches", 6):
		s.relaunch()
	case len(s.sent) > 0 && s.happens("events sent again", 3):
		s.post(oneOf(s.chance, s.sent[max(0, len(s.sent)-5):]...))
	default:
		e := &sentEvent{learner: name, id: fmt.Sprint("e", len(s.sent)), body: s.inventEvent(name)}
		e.body["id"], s.sent = e.id, append(s.sent, e)
		s.post(e)
	}
}

func (s *simulation) inventEvent(name string) obj {
	quiz := func(task string, given obj) obj {
		list := []obj{}
		for _, id := range slices.Sorted(maps.Keys(given)) {
			list = append(list, obj{"questionId": id, "answer": given[id]})
		}
		return obj{"type": "QUIZ_COMPLETED", "taskId": task, "data": obj{"answers": list}}
	}
	open := quiz("explain", obj{"why": "They must be the same pieces."})
	events := []obj{
		open, maps.Clone(open), quiz("comparing", rightComparing), quiz("comparing", wrongComparing),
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

func (s *simulation) post(e *sentEvent) {
	s.begin(func() {
		r := s.call(adminToken, "POST", coursePath+"/learners/"+e.learner+"/events", e.body)
		_, receipt, _ := strings.Cut(r.Raw, ",")
		switch {
		case s.running.dead || r.status != 200:
		case e.receipt == "":
			e.receipt = receipt
			s.met["events acknowledged"]++
		case e.receipt != receipt:
			s.breach(nothingTwice, "%s was answered with %s and then with %s", e.id, e.receipt, receipt)
		}
	})
}

// calmDown ends the faults with a last crash, and gives the objects some hours. The LLM stays as it is.
func (s *simulation) calmDown() {
	s.crash()
	s.restart()
	s.d1Down, s.fetch = false, s.answer
	s.pass(3 * calendar.Hour)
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
