package simulation

import (
	"math"
	"math/rand/v2"

	"stepwell/domain/mastery"
)

// Kind is a hidden model of how someone learns. None is the agent's own, which counts answers
// and knows nothing of lessons, sleep or guessing.
type Kind string

// The kinds of learner.
const (
	Sudden    Kind = "sudden"    // a skill is known or not, and is lost whole
	Gradual   Kind = "gradual"   // a skill grows and fades by degrees
	Guesser   Kind = "guesser"   // never learns
	Memoriser Kind = "memoriser" // never learns, but has the key of any question seen once
)

// Kinds lists them all.
var Kinds = []Kind{Sudden, Gradual, Guesser, Memoriser}

// Learns reports whether study changes this kind of learner.
func (k Kind) Learns() bool { return k == Sudden || k == Gradual }

// grasp is one skill inside one head.
type grasp interface {
	// chance is that of working out a question of some hardness, guesses and slips aside.
	chance(hardness float64) float64
	// study applies a dose of teaching, from 0 to 1.
	study(dose float64, random *rand.Rand)
	// use notes that the skill worked. Use after a gap makes it last longer.
	use()
	rest(days float64)
}

func newGrasp(kind Kind, known bool, random *rand.Rand) grasp {
	switch {
	case kind == Sudden:
		g := &suddenGrasp{known: known, lasts: 45 * math.Exp(0.7*random.NormFloat64())}
		if known {
			g.lasts *= 10
		}
		return g
	case kind == Gradual && known:
		return &gradualGrasp{logit: 2.5 + 0.5*random.NormFloat64(), firmness: 10}
	case kind == Gradual:
		return &gradualGrasp{logit: gradualFloor + 0.7*random.NormFloat64(), firmness: 1}
	default:
		return noGrasp{}
	}
}

// spacedGain is how much longer a skill lasts for being used after some days: twice, after a week.
func spacedGain(days float64) float64 { return 1 + min(days, 7)/7 }

// suddenGrasp is knowledge tracing's hidden switch, with a memory that lasts some days.
type suddenGrasp struct {
	known, once bool
	lasts, idle float64
}

func (g *suddenGrasp) chance(float64) float64 {
	if g.known {
		return 1
	}
	return 0
}

func (g *suddenGrasp) study(dose float64, random *rand.Rand) {
	if g.once { // what was forgotten comes back as if from two doses
		dose = 1 - (1-dose)*(1-dose)
	}
	if !g.known && random.Float64() < dose {
		g.known, g.idle = true, 0
	}
}

func (g *suddenGrasp) use() { g.lasts, g.idle = g.lasts*spacedGain(g.idle), 0 }

func (g *suddenGrasp) rest(days float64) {
	if g.idle += days; g.known && g.idle > g.lasts {
		g.known, g.once = false, true
	}
}

// gradualGrasp is item response theory's ability, which study moves toward a ceiling and time toward a floor.
type gradualGrasp struct{ logit, firmness, idle float64 }

const gradualFloor, gradualCeiling = -3, 4

func (g *gradualGrasp) chance(hardness float64) float64 {
	return mastery.Sigmoid(g.logit - 3*(hardness-0.5))
}

func (g *gradualGrasp) study(dose float64, random *rand.Rand) {
	g.logit += min(1, dose*(0.6+0.6*random.Float64())) * (gradualCeiling - g.logit)
}

func (g *gradualGrasp) use() { g.firmness, g.idle = g.firmness*spacedGain(g.idle), 0 }

func (g *gradualGrasp) rest(days float64) {
	const lossPerDay = 0.01
	g.logit, g.idle = gradualFloor+(g.logit-gradualFloor)*math.Exp(-days*lossPerDay/g.firmness), g.idle+days
}

type noGrasp struct{}

func (noGrasp) chance(float64) float64    { return 0 }
func (noGrasp) study(float64, *rand.Rand) {}
func (noGrasp) use()                      {}
func (noGrasp) rest(float64)              {}
