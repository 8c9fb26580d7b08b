package simulation

import (
	"math/rand/v2"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
)

// These say how much each activity teaches, as a share of the first reading of a lesson.
const (
	rereadingExposure = 0.6
	projectExposure   = 0.4
	questionExposure  = 0.08
	// unpreparedShare is what is left of an exposure when a prerequisite is wholly missing.
	unpreparedShare = 0.35
)

const (
	// plantedChance is the chance of holding a misconception about a skill that is not known at the start.
	plantedChance = 0.15
	// trapChance is the chance that its holder gives the wrong answer that it leads to.
	trapChance = 0.85
	// A remedy seldom works until the learner has been marked wrong for the misconception.
	unchallengedRemedyChance = 0.05
	challengedRemedyChance   = 0.7
)

// learner is one simulated person. Their traits and their schedule follow from the seed alone,
// so the same person can take the course under each tutor.
type learner struct {
	schedule   schedule
	curriculum *curriculum
	kind       learnerKind
	random     *rand.Rand

	aptitude         float64
	slipChance       float64
	statesConfidence bool

	skills         map[string]skill
	misconceptions map[string]*plantedMisconception
	memories       map[string]questionMemory
	lessonsRead    map[string]bool
	passed         map[string]bool

	effort effort
}

type plantedMisconception struct {
	held       bool
	challenged bool // The learner has been marked wrong for it.
}

// effort is how many minutes of study it took to reach each of two points, or never.
type effort struct {
	skilled  float64 // The hidden skills met every target.
	complete float64 // The goals' tasks were passed too.
}

const never = -1

// newLearner draws a learner's traits. A change to the order of the draws changes the figures of every seed.
func newLearner(c *curriculum, kind learnerKind, seed, number uint64) *learner {
	random := rand.New(rand.NewPCG(seed, 2*number))
	l := &learner{
		schedule:         newSchedule(rand.New(rand.NewPCG(seed, 2*number+1))),
		curriculum:       c,
		kind:             kind,
		random:           random,
		aptitude:         between(random, 0.45, 0.9),
		slipChance:       between(random, 0.02, 0.08),
		statesConfidence: random.Float64() < 0.5,
		skills:           map[string]skill{},
		misconceptions:   map[string]*plantedMisconception{},
		memories:         map[string]questionMemory{},
		lessonsRead:      map[string]bool{},
		passed:           map[string]bool{},
		effort:           effort{skilled: never, complete: never},
	}
	known := priorKnowledge(c.Course, random)
	for _, indicator := range c.Indicators {
		l.skills[indicator.ID] = newSkill(kind, known[indicator.ID], random)
	}
	for _, m := range c.Misconceptions {
		if kind.learns() && !known[m.Indicator] && l.happens(plantedChance) {
			l.misconceptions[m.ID] = &plantedMisconception{held: true}
		}
	}
	l.recordEffort()
	return l
}

func between(random *rand.Rand, low, high float64) float64 { return low + (high-low)*random.Float64() }

// happens draws whether something with the given chance comes about.
func (l *learner) happens(chance float64) bool { return l.random.Float64() < chance }

// priorKnowledge draws the indicators that are known at the start. Of all learners, 15% know most of the subject,
// 30% know some of it, and 55% are new to it.
func priorKnowledge(c *course.Course, random *rand.Rand) map[string]bool {
	var experience float64
	draw := random.Float64()
	switch {
	case draw < 0.15:
		experience = 0.9
	case draw < 0.45:
		experience = 0.4
	default:
		experience = 0.05
	}
	known := map[string]bool{}
	isUnknown := func(id string) bool { return !known[id] }
	for _, indicator := range c.Indicators {
		chance := experience
		if slices.ContainsFunc(indicator.Requires, isUnknown) {
			chance /= 2
		}
		known[indicator.ID] = random.Float64() < chance
	}
	return known
}

// study teaches an indicator, as far as the learner's aptitude and weakest prerequisite allow.
func (l *learner) study(indicator string, exposure float64) {
	prepared := 1.0
	for _, required := range l.curriculum.Indicator(indicator).Requires {
		prepared = min(prepared, l.skills[required].chance(mediumHardness))
	}
	share := unpreparedShare + (1-unpreparedShare)*prepared
	l.skills[indicator].study(exposure*l.aptitude*share, l.random)
}

func (l *learner) readLesson(task *course.Task) {
	exposure := 1.0
	if l.lessonsRead[task.ID] {
		exposure = rereadingExposure
	}
	l.lessonsRead[task.ID] = true
	for _, indicator := range task.Indicators {
		l.study(indicator, exposure)
	}
}

// finishTask counts the time that a task took. A task that is passed may also remedy misconceptions.
func (l *learner) finishTask(task *course.Task, questions int, passed bool) {
	if passed {
		l.passed[task.ID] = true
		for _, id := range task.Remedies {
			l.remedy(id)
		}
	}
	l.schedule.spend(minutesFor(task, questions))
	l.recordEffort()
}

func (l *learner) remedy(id string) {
	if !l.holds(id) {
		return
	}
	misconception := l.misconceptions[id]
	chance := unchallengedRemedyChance
	if misconception.challenged {
		chance = challengedRemedyChance
	}
	if l.happens(chance) {
		misconception.held = false
	}
}

// awaitSession moves on to the learner's next session if this one is over. Skills decay in the days between.
func (l *learner) awaitSession() {
	if l.schedule.minutesLeft > 0 {
		return
	}
	days := l.schedule.nextSession()
	for _, s := range l.skills {
		s.decay(days)
	}
}

// hasStopped reports whether the learner has left, or has studied for longer than a run allows.
func (l *learner) hasStopped() bool {
	return l.schedule.hasLeft || l.schedule.minutesStudied >= l.curriculum.minutesMax
}

// recordEffort notes the time studied when the learner first has the skills, and when they have passed the goals' tasks too.
func (l *learner) recordEffort() {
	if l.effort.complete != never || slices.ContainsFunc(l.curriculum.targets, l.missesTarget) {
		return
	}
	if l.effort.skilled == never {
		l.effort.skilled = l.schedule.minutesStudied
	}
	if len(l.goalTasksLeft()) == 0 {
		l.effort.complete = l.schedule.minutesStudied
	}
}

func (l *learner) goalTasksLeft() []string {
	return slices.DeleteFunc(slices.Clone(l.curriculum.goalTasks), func(id string) bool { return l.passed[id] })
}

// missesTarget reports whether the true chance of getting a fresh question right is below what the target's level claims.
func (l *learner) missesTarget(t target) bool {
	chance := 0.0
	for _, q := range t.sample {
		knows := l.skills[t.indicator].chance(q.hardness)
		right := knows*(1-l.slipChance) + (1-knows)*q.guessChance
		if slices.ContainsFunc(q.traps, l.holds) {
			right *= 1 - trapChance
		}
		chance += right / float64(len(t.sample))
	}
	return chance < mastery.EstimateFor(t.level)
}

func (l *learner) holds(misconception string) bool {
	planted := l.misconceptions[misconception]
	return planted != nil && planted.held
}

// misledBy draws whether the learner acts on the first of these misconceptions that they hold. It returns that one, or "".
func (l *learner) misledBy(misconceptions ...string) string {
	i := slices.IndexFunc(misconceptions, l.holds)
	if i < 0 || !l.happens(trapChance) {
		return ""
	}
	return misconceptions[i]
}
