package simulation

import (
	"math/rand/v2"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// How much each activity teaches, as a share of a first reading of a lesson.
const (
	rereadingDose = 0.6
	projectDose   = 0.4
	questionDose  = 0.08
	// unpreparedShare of any dose is left when a prerequisite is wholly missing.
	unpreparedShare = 0.35
)

// How a misconception behaves.
const (
	plantedChance = 0.15 // on each skill that is not known at the start
	trapChance    = 0.85 // that its holder takes a trap that is offered
	// A remedy seldom works before its holder has been marked wrong for the idea.
	blindCureChance, cureChance = 0.05, 0.7
)

// learner is one simulated person. Their traits and their calendar follow from the seed alone,
// so the same person can take the course under each tutor.
type learner struct {
	routine
	ground *ground
	kind   Kind
	random *rand.Rand

	aptitude, slip   float64
	statesConfidence bool

	skills  map[string]grasp
	ideas   map[string]*wrongIdea
	read    map[string]bool
	recalls map[string]recollection
	passed  map[string]bool

	effort Effort
}

type wrongIdea struct{ held, challenged bool }

// Effort is how many minutes of study it took to get somewhere. Never is negative.
type Effort struct {
	Skilled  float64 // the hidden skills met every target
	Complete float64 // and the goals' tasks were passed too
}

const never = -1

func newLearner(g *ground, kind Kind, seed, number uint64) *learner {
	random := rand.New(rand.NewPCG(seed, 2*number))
	l := &learner{
		routine: newRoutine(rand.New(rand.NewPCG(seed, 2*number+1))), ground: g, kind: kind, random: random,
		aptitude: between(random, 0.45, 0.9), slip: between(random, 0.02, 0.08), statesConfidence: random.Float64() < 0.5,
		skills: map[string]grasp{}, ideas: map[string]*wrongIdea{}, read: map[string]bool{}, recalls: map[string]recollection{},
		passed: map[string]bool{}, effort: Effort{never, never},
	}
	known := priorKnowledge(g.Course, random)
	for _, indicator := range g.Indicators {
		l.skills[indicator.ID] = newGrasp(kind, known[indicator.ID], random)
	}
	for _, m := range g.Misconceptions {
		if kind.Learns() && !known[m.Indicator] && random.Float64() < plantedChance {
			l.ideas[m.ID] = &wrongIdea{held: true}
		}
	}
	l.takeStock()
	return l
}

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

// priorKnowledge makes 55% of learners new to the subject, 30% dabblers and 15% experienced.
func priorKnowledge(c *course.Course, random *rand.Rand) map[string]bool {
	experience := 0.05
	switch lot := random.Float64(); {
	case lot < 0.15:
		experience = 0.9
	case lot < 0.45:
		experience = 0.4
	}
	known := map[string]bool{}
	for _, indicator := range c.Indicators {
		chance := experience
		if slices.ContainsFunc(indicator.Requires, func(id string) bool { return !known[id] }) {
			chance /= 2
		}
		known[indicator.ID] = random.Float64() < chance
	}
	return known
}

func (l *learner) study(indicator string, dose float64) {
	prepared := 1.0
	for _, required := range l.ground.Indicator(indicator).Requires {
		prepared = min(prepared, l.skills[required].chance(middling))
	}
	l.skills[indicator].study(dose*l.aptitude*(unpreparedShare+(1-unpreparedShare)*prepared), l.random)
}

func (l *learner) readLesson(task *course.Task) {
	dose := 1.0
	if l.read[task.ID] {
		dose = rereadingDose
	}
	l.read[task.ID] = true
	for _, indicator := range task.Indicators {
		l.study(indicator, dose)
	}
}

// finish books the time that a task took, and what passing it means.
func (l *learner) finish(task *course.Task, questions int, passed bool) {
	l.passed[task.ID] = l.passed[task.ID] || passed
	for _, id := range task.Remedies {
		if idea := l.ideas[id]; idea != nil && idea.held && passed {
			chance := blindCureChance
			if idea.challenged {
				chance = cureChance
			}
			idea.held = l.random.Float64() >= chance
		}
	}
	l.spend(minutesFor(task, questions))
	l.takeStock()
}

// ready waits for the learner's next spell of study if this one is over. It reports whether one comes.
func (l *learner) ready() bool {
	if l.left <= 0 {
		days := l.nextSession()
		for _, skill := range l.skills {
			skill.rest(days)
		}
	}
	return !l.gone && l.minutes < l.ground.minutesMax
}

func (l *learner) takeStock() {
	if l.effort.Complete != never || slices.ContainsFunc(l.ground.targets, l.short) {
		return
	}
	if l.effort.Skilled == never {
		l.effort.Skilled = l.minutes
	}
	if !slices.ContainsFunc(l.ground.goalTasks, func(id string) bool { return !l.passed[id] }) {
		l.effort.Complete = l.minutes
	}
}

// short reports whether the true chance of getting a fresh question right is below what a level claims.
func (l *learner) short(t target) bool {
	chance := 0.0
	for _, q := range t.sample {
		knows := l.skills[t.indicator].chance(q.hardness)
		right := knows*(1-l.slip) + (1-knows)*q.guess
		if l.trapAmong(q.traps) != "" {
			right *= 1 - trapChance
		}
		chance += right / float64(len(t.sample))
	}
	return chance < mastery.EstimateFor(t.level)
}

// trapAmong returns a misconception that the learner holds, or "".
func (l *learner) trapAmong(traps []string) string {
	for _, id := range traps {
		if idea := l.ideas[id]; idea != nil && idea.held {
			return id
		}
	}
	return ""
}
