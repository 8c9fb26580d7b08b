// Package simulation takes seeded learners through a course under three tutors: the agent, a fixed order and
// random choice. They are not people: they show what a course and the planner do, not what a cohort will learn.
package simulation

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"stepwell/domain/course"
)

const (
	learnersMax = 1_000_000
	// batchSize is how many learners' outcomes are held in memory before they are added to the report.
	batchSize = 1000
)

// Plan says what to simulate.
type Plan struct {
	Learners int
	Seed     uint64
	// Progress is called, from any goroutine, as each learner ends.
	Progress func()
}

// outcome is how one learner did under each tutor.
type outcome struct {
	kind    learnerKind
	planted []string // The misconceptions that the learner started with.
	agentResult

	withAgent, inFixedOrder, byRandomChoice effort
}

// Run gives the same report for the same course and plan, on any number of cores.
func Run(c *course.Course, plan Plan) (*Report, error) {
	if plan.Learners < 1 || plan.Learners > learnersMax {
		return nil, fmt.Errorf("the number of learners must be from 1 to %d, not %d", learnersMax, plan.Learners)
	}
	shared := newCurriculum(c)
	report := newReport(shared, plan)
	for first := 0; first < plan.Learners; first += batchSize {
		outcomes, err := runBatch(shared, plan, first)
		if err != nil {
			return nil, err
		}
		for _, o := range outcomes {
			report.add(o)
		}
	}
	report.finish()
	report.judge(c)
	return report, nil
}

// runBatch simulates learners side by side, and returns their outcomes in order.
func runBatch(c *curriculum, plan Plan, first int) ([]outcome, error) {
	outcomes := make([]outcome, min(batchSize, plan.Learners-first))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range outcomes {
		group.Go(func() (err error) {
			defer plan.Progress()
			outcomes[i], err = runLearner(c, plan.Seed, first+i)
			return err
		})
	}
	return outcomes, group.Wait()
}

// runLearner takes the same learner through the course from the start under each tutor.
func runLearner(c *curriculum, seed uint64, number int) (outcome, error) {
	kind := kindOf(number)
	id := strconv.FormatUint(seed*learnersMax+uint64(number), 36)
	withAgent := newLearner(c, kind, seed, uint64(number))
	result, err := followAgent(withAgent, id)
	if err != nil {
		return outcome{}, fmt.Errorf("learner %d of seed %d: %w", number, seed, err)
	}
	if !kind.learns() {
		return outcome{kind: kind, agentResult: result}, nil
	}
	// If the agent let the learner go too soon, the rest of the way counts against it.
	withAgent.followFixedOrder()

	inFixedOrder := newLearner(c, kind, seed, uint64(number))
	inFixedOrder.followFixedOrder()

	byRandomChoice := newLearner(c, kind, seed, uint64(number))
	byRandomChoice.followRandomChoice()

	return outcome{
		kind:           kind,
		planted:        slices.Collect(maps.Keys(withAgent.misconceptions)),
		agentResult:    result,
		withAgent:      withAgent.effort,
		inFixedOrder:   inFixedOrder.effort,
		byRandomChoice: byRandomChoice.effort,
	}, nil
}
