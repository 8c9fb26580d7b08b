package mastery

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// A level sums up the past. Proof says whether the skill holds now, which is what planning needs:
// it adds up support and takes away misses, and each submission starts it from no less than nil,
// since the learner may have learnt in between.
const (
	missCost      = 1.1 // A miss is a little rarer in one who knows than a lucky guess in one who does not.
	seenShare     = 0.7 // This much counts of a right answer that may come from memory.
	proofToTeach  = -0.75
	proofToMoveOn = 0.4
	proofToBeSure = 2.05 // It takes three right answers that are typed, or four or five that are ticked.
	proofMax      = 2.6
)

// The first review comes after firstRest, and each that goes well doubles the next rest.
const (
	firstRest  = 7 * calendar.Day
	recallsMax = 6
)

func (in *Indicator) prove(p record.Evidence, weight float64) {
	if p.At > in.At {
		in.Proof = min(proofMax, max(0, in.Proof))
	}
	switch {
	case !p.Supports:
		in.Proof -= missCost * weight
	case p.Independent && p.Novel:
		in.Proof += weight
	case p.Independent:
		in.Proof += seenShare * weight
	}
	in.Proof = record.Round(in.Proof)
}

// recall counts success after a rest, and takes a step back on a miss.
func (in *Indicator) recall(p record.Evidence) {
	switch {
	case !p.Supports:
		in.Recalls = max(0, in.Recalls-1)
	case p.Independent && in.Level > NotShown && p.At.Since(in.At) >= in.Rest()/2:
		in.Recalls = min(recallsMax, in.Recalls+1)
	}
}

// Rest returns how long the skill may go without practice before it is reviewed.
func (in Indicator) Rest() calendar.Duration { return firstRest << in.Recalls }

// Fading reports whether the skill's rest is over.
func (in Indicator) Fading(now calendar.Time) bool {
	return in.Level > NotShown && now.Since(in.At) >= in.Rest()
}

// Sure reports whether the latest evidence is beyond luck and memory.
func (in Indicator) Sure() bool { return in.Proof >= proofToBeSure }

// Unproven returns about how many more right answers would make it Sure.
func (in Indicator) Unproven() int {
	const perAnswer = 0.6
	return 1 + int((proofToBeSure-min(proofToBeSure, max(0, in.Proof)))/perAnswer)
}

// Sound reports whether the latest work went well enough to build on.
func (in Indicator) Sound() bool {
	return in.Pieces >= course.PiecesPerRise && in.Proof >= proofToMoveOn
}

// Lost reports whether the latest work went so badly that more questions would only be guessed at.
func (in Indicator) Lost() bool { return in.Proof <= proofToTeach }

// Settled reports whether the learner can move on from the skill, and build on it.
func (in Indicator) Settled() bool { return in.Level >= Developing || in.Sound() }
