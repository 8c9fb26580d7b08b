package mastery

import (
	"math"

	"stepwell/domain/record"
)

// Whoever tosses a coin for long enough has a good run, and a level that was earned by one would stay.
// So after a miss on a question that can be guessed, a rise also needs a run that is too good for luck.
//
// This is Page's CUSUM test. Run adds up the logarithm of how much likelier each answer is from a
// learner who knows than from one who guesses, and never falls below zero. A guesser reaches h
// with a chance of at most e^-h each time that they start from zero, and they start again only
// after a miss. The bar after n misses is ln(10·(n+1)²), so all their chances together stay under 7%.
const (
	// knownChance is how often a learner who knows the skill is right.
	knownChance = 0.8
	// guessableFrom is the chance of a right guess from which a question is worth tossing a coin for.
	guessableFrom = 0.1
	barOdds       = 10
	runMax        = 20
)

// testLuck takes an independent answer into the test.
func (in *Indicator) testLuck(p record.Evidence) {
	guessable := p.GuessChance >= guessableFrom
	switch {
	case p.Supports && guessable:
		in.Run += math.Log(knownChance / p.GuessChance)
	case p.Supports:
		// What cannot be guessed settles the matter.
		in.Run = max(in.Run, in.luckBar())
	case guessable:
		in.Run += math.Log((1 - knownChance) / (1 - p.GuessChance))
		in.Misses++
	}
	in.Run = record.Round(min(runMax, max(0, in.Run)))
}

// luckBar returns the run that a rise needs.
func (in Indicator) luckBar() float64 {
	if in.Misses == 0 {
		return 0
	}
	tries := float64(in.Misses + 1)
	return record.Round(min(runMax, math.Log(barOdds*tries*tries)))
}

// beyondLuck reports whether the learner's answers are too good to have been guessed.
func (in Indicator) beyondLuck() bool { return in.Run >= in.luckBar() }

// rightsToBeatLuck returns about how many more right answers it takes, each of which adds about 1 to the run.
func (in Indicator) rightsToBeatLuck() int { return int(math.Ceil(max(0, in.luckBar()-in.Run))) }
