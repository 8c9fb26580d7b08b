package simulation

import (
	"math"
	"slices"
)

// share is a count out of a total.
type share struct {
	Count int `json:"count"`
	Of    int `json:"of"`
}

// percent returns 0 if the total is 0.
func (s share) percent() float64 { return 100 * float64(s.Count) / float64(max(1, s.Of)) }

func (s *share) add(counts bool) {
	s.Of++
	if counts {
		s.Count++
	}
}

// studyTimes compares how long learners took to reach one point under each tutor.
type studyTimes struct {
	Fixed  comparison `json:"againstFixedOrder"`
	Random comparison `json:"againstRandomChoice"`

	// These hold the minutes of each learner who got there. Finishing sorts them.
	agentMinutes, fixedMinutes, randomMinutes []float64
}

func (s *studyTimes) add(agent, fixed, random float64) {
	s.agentMinutes = appendIfReached(s.agentMinutes, agent)
	s.fixedMinutes = appendIfReached(s.fixedMinutes, fixed)
	s.randomMinutes = appendIfReached(s.randomMinutes, random)
	s.Fixed.add(agent, fixed)
	s.Random.add(agent, random)
}

func appendIfReached(times []float64, minutes float64) []float64 {
	if minutes == never {
		return times
	}
	return append(times, minutes)
}

func (s *studyTimes) finish() {
	s.Fixed.finish()
	s.Random.finish()
	slices.Sort(s.agentMinutes)
	slices.Sort(s.fixedMinutes)
	slices.Sort(s.randomMinutes)
}

// comparison sets the agent beside another tutor, for the learners who got there under both.
type comparison struct {
	Learners int     `json:"learners"`
	Agent    float64 `json:"agentMinutes"`
	Other    float64 `json:"otherMinutes"`
	Saving   float64 `json:"savingPercent"`
	Margin   float64 `json:"marginPercent"` // This is half of the saving's 95% interval.

	pairs []pairedMinutes
}

type pairedMinutes struct{ agent, other float64 }

func (c *comparison) add(agent, other float64) {
	if agent != never && other != never {
		c.pairs = append(c.pairs, pairedMinutes{agent: agent, other: other})
	}
}

// finish takes the ratio of the means, and estimates its error by the delta method.
func (c *comparison) finish() {
	const z95 = 1.96
	c.Learners = len(c.pairs)
	n := float64(c.Learners)
	for _, pair := range c.pairs {
		c.Agent += pair.agent / n
		c.Other += pair.other / n
	}
	if c.Other == 0 {
		return
	}
	ratio := c.Agent / c.Other
	squares := 0.0
	for _, pair := range c.pairs {
		residual := pair.agent - ratio*pair.other
		squares += residual * residual
	}
	c.Saving = 100 * (1 - ratio)
	c.Margin = 100 * z95 * math.Sqrt(squares) / (n * c.Other)
}

// earlyProjectBy is the number of the task by which a learner should have had a project.
const earlyProjectBy = 20

// firstProject says which task was the first project, among the learners who got one.
type firstProject struct {
	Median int   `json:"medianTask"`
	Early  share `json:"byTask20"`

	numbers []int
}

// add leaves out a learner who got no project, whose number is 0.
func (f *firstProject) add(number int) {
	if number > 0 {
		f.numbers = append(f.numbers, number)
		f.Early.add(number <= earlyProjectBy)
	}
}

func (f *firstProject) finish() {
	if len(f.numbers) > 0 {
		slices.Sort(f.numbers)
		f.Median = f.numbers[len(f.numbers)/2]
	}
}
