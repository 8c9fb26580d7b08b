package simulation

// learnerKind is a hidden model of how someone learns. None of them is the agent's own model,
// which counts answers and knows nothing of lessons, forgetting or guessing.
type learnerKind string

const (
	sudden    learnerKind = "sudden"    // A skill is known or not, and is forgotten whole.
	gradual   learnerKind = "gradual"   // A skill grows and fades by degrees.
	guesser   learnerKind = "guesser"   // They never learn.
	memoriser learnerKind = "memoriser" // They never learn, but keep the key of any question seen once.
)

// learnerKinds lists the kinds in the order of the report.
var learnerKinds = []learnerKind{sudden, gradual, guesser, memoriser}

// learns reports whether study changes this kind of learner.
func (k learnerKind) learns() bool { return k == sudden || k == gradual }

// kindOf makes one learner in fifty a guesser and one a memoriser. The rest are sudden and gradual by turns.
func kindOf(number int) learnerKind {
	switch {
	case number%50 == 48:
		return guesser
	case number%50 == 49:
		return memoriser
	case number%2 == 0:
		return sudden
	default:
		return gradual
	}
}
