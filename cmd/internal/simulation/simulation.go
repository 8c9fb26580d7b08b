// Package simulation takes seeded learners through a course under the agent, a fixed order and
// random choice. They are not people: they show what a course and the planner do, not what a cohort will.
package simulation

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"stepwell/domain/course"
)

// LearnersMax bounds a run.
const LearnersMax = 1_000_000

// Plan says what to simulate.
type Plan struct {
	Learners int
	Seed     uint64
	Progress func() // called from any goroutine as each learner ends
}

// fate is one learner under each tutor.
type fate struct {
	kind                 Kind
	agent, fixed, random Effort
	planted              []string
	trail
}

// kindOf makes one learner in fifty a guesser and one a memoriser. The rest are half sudden and half gradual.
func kindOf(number int) Kind {
	const cycle = 50
	if place := number % cycle; place >= cycle-2 {
		return Kinds[2+place%2]
	}
	return Kinds[number%2]
}

// Run gives the same report for the same course and plan, on any number of cores.
func Run(c *course.Course, plan Plan) (*Report, error) {
	if plan.Learners < 1 || plan.Learners > LearnersMax {
		return nil, fmt.Errorf("the number of learners must be from 1 to %d, not %d", LearnersMax, plan.Learners)
	}
	const batchSize = 1000 // fates are summed in order and dropped, so memory stays small
	g := newGround(c)
	report := newReport(g, plan)
	for first := 0; first < plan.Learners; first += batchSize {
		fates := make([]fate, min(batchSize, plan.Learners-first))
		var group errgroup.Group
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range fates {
			group.Go(func() (err error) {
				defer plan.Progress()
				fates[i], err = live(g, plan.Seed, first+i)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		for _, f := range fates {
			report.add(f)
		}
	}
	report.finish()
	return report, nil
}

func live(g *ground, seed uint64, number int) (fate, error) {
	f := fate{kind: kindOf(number)}
	born := func() *learner { return newLearner(g, f.kind, seed, uint64(number)) }
	l := born()
	var err error
	if f.trail, err = followAgent(l, seed*LearnersMax+uint64(number)); err != nil {
		return f, fmt.Errorf("learner %d of seed %d: %w", number, seed, err)
	}
	if !f.kind.Learns() {
		return f, nil
	}
	for id := range l.ideas {
		f.planted = append(f.planted, id)
	}
	l.followSyllabus() // if the agent let them go too soon, the rest of the way counts against it
	fixed, random := born(), born()
	fixed.followSyllabus()
	random.wander()
	f.agent, f.fixed, f.random = l.effort, fixed.effort, random.effort
	return f, nil
}
