package simulation

import (
	"math"
	"math/rand/v2"

	"stepwell/domain/mastery"
)

// skill is one learner's true command of one indicator, which the agent cannot see.
type skill interface {
	// chance returns the chance of working out a question of some hardness, apart from guesses and slips.
	chance(hardness float64) float64
	// study applies an exposure to teaching, from 0 to 1.
	study(exposure float64, random *rand.Rand)
	// use notes that the skill was applied with success. Use after a gap makes it last longer.
	use()
	// decay lets some days pass without study.
	decay(days float64)
}

// knownAtStartStability is how many times longer a skill lasts if the learner brought it to the course.
const knownAtStartStability = 10

func newSkill(kind learnerKind, known bool, random *rand.Rand) skill {
	switch kind {
	case sudden:
		return newSuddenSkill(known, random)
	case gradual:
		return newGradualSkill(known, random)
	case guesser, memoriser:
	}
	return absentSkill{}
}

// spacingGain returns how much longer a skill lasts for being used after some days. A week's gap doubles it.
func spacingGain(days float64) float64 { return 1 + min(days, 7)/7 }

// suddenSkill is known or unknown, as in knowledge tracing. It is forgotten when it goes unused for too long.
type suddenSkill struct {
	known         bool
	everForgotten bool
	retentionDays float64
	idleDays      float64
}

func newSuddenSkill(known bool, random *rand.Rand) *suddenSkill {
	const medianRetentionDays = 45
	s := &suddenSkill{known: known, retentionDays: medianRetentionDays * math.Exp(0.7*random.NormFloat64())}
	if known {
		s.retentionDays *= knownAtStartStability
	}
	return s
}

func (s *suddenSkill) chance(float64) float64 {
	if s.known {
		return 1
	}
	return 0
}

func (s *suddenSkill) study(exposure float64, random *rand.Rand) {
	if s.known {
		return
	}
	if s.everForgotten {
		// Relearning is easier, so one exposure counts as two.
		exposure = 1 - (1-exposure)*(1-exposure)
	}
	if random.Float64() < exposure {
		s.known = true
		s.idleDays = 0
	}
}

func (s *suddenSkill) use() {
	s.retentionDays *= spacingGain(s.idleDays)
	s.idleDays = 0
}

func (s *suddenSkill) decay(days float64) {
	s.idleDays += days
	if s.known && s.idleDays > s.retentionDays {
		s.known = false
		s.everForgotten = true
	}
}

// gradualSkill is an ability in logits, as in item response theory. Study moves it toward abilityMax,
// and time moves it toward abilityMin, more slowly the greater its stability.
type gradualSkill struct {
	ability   float64
	stability float64
	idleDays  float64
}

const (
	abilityMin = -3
	abilityMax = 4
)

func newGradualSkill(known bool, random *rand.Rand) *gradualSkill {
	if known {
		return &gradualSkill{ability: 2.5 + 0.5*random.NormFloat64(), stability: knownAtStartStability}
	}
	return &gradualSkill{ability: abilityMin + 0.7*random.NormFloat64(), stability: 1}
}

func (s *gradualSkill) chance(hardness float64) float64 {
	const logitsPerHardness = 3
	return mastery.Sigmoid(s.ability - logitsPerHardness*(hardness-mediumHardness))
}

func (s *gradualSkill) study(exposure float64, random *rand.Rand) {
	attention := 0.6 + 0.6*random.Float64()
	s.ability += min(1, exposure*attention) * (abilityMax - s.ability)
}

func (s *gradualSkill) use() {
	s.stability *= spacingGain(s.idleDays)
	s.idleDays = 0
}

func (s *gradualSkill) decay(days float64) {
	const lossPerDay = 0.01
	retained := math.Exp(-days * lossPerDay / s.stability)
	s.ability = abilityMin + (s.ability-abilityMin)*retained
	s.idleDays += days
}

// absentSkill belongs to a learner who never learns.
type absentSkill struct{}

func (absentSkill) chance(float64) float64    { return 0 }
func (absentSkill) study(float64, *rand.Rand) {}
func (absentSkill) use()                      {}
func (absentSkill) decay(float64)             {}
