package upkeep

import (
	"context"
	"encoding/json"

	"stepwell/domain/answer"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// creditVersionsMax is how far back a withdrawn question is looked for.
const creditVersionsMax = 100

// RegradeReport is what a regrade did, or would do, in one round.
type RegradeReport struct {
	CourseVersion int  `json:"courseVersion"`
	DryRun        bool `json:"dryRun"`
	agent.Regraded
	Round
}

// Regrade has the learners after a place in the roster mark a question again, by the latest version of the course.
func (s Service) Regrade(ctx context.Context, latest *course.Course, order wire.RegradeOrder, after int64) (RegradeReport, error) {
	if err := s.checkRegrade(ctx, latest, order); err != nil {
		return RegradeReport{}, err
	}
	order.Version = latest.Version
	call := wire.Call{Op: wire.Regrade, Course: latest.ID, Body: string(encode.JSON(order))}
	round, answers, err := s.callRoster(ctx, latest.ID, after, func(cohort.Seat) wire.Call { return call })
	if err != nil {
		return RegradeReport{}, err
	}
	total, err := sumRegrades(answers)
	return RegradeReport{CourseVersion: latest.Version, DryRun: order.DryRun, Regraded: total, Round: round}, err
}

func sumRegrades(answers []string) (agent.Regraded, error) {
	total := agent.Regraded{Changes: []agent.MarkChange{}, Unreadable: []agent.Misfit{}}
	for _, body := range answers {
		var one agent.Regraded
		if err := json.Unmarshal([]byte(body), &one); err != nil {
			return total, err
		}
		total.Changes = append(total.Changes, one.Changes...)
		total.Unreadable = append(total.Unreadable, one.Unreadable...)
		total.Spared += one.Spared
		total.Open += one.Open
	}
	return total, nil
}

// checkRegrade refuses a question that the course never had, or that has no key to mark by and is not credited.
func (s Service) checkRegrade(ctx context.Context, latest *course.Course, order wire.RegradeOrder) error {
	id := order.QuestionID
	if latest.HasQuestion(id) {
		if answer.TraitsOf(latest.Metadata(id).Type).NeedsGrader && !order.Credit {
			const why = "%q is an open question, which no key marks; a mentor can mark it again, or set credit"
			return fault.Field("questionId", fault.Inconsistent, why, id)
		}
		return nil
	}
	withdrawn, err := s.wasWithdrawn(ctx, latest, id)
	if err != nil {
		return err
	}
	if !withdrawn {
		return fault.Field("questionId", fault.UnknownID, "the course has no question %s", fault.Quote(id))
	}
	if !order.Credit {
		const why = "the newest version has no question %q to mark by; set credit to give full marks for it"
		return fault.Field("questionId", fault.UnknownID, why, id)
	}
	return nil
}

// wasWithdrawn reports whether a version before the latest has a question.
func (s Service) wasWithdrawn(ctx context.Context, latest *course.Course, question string) (bool, error) {
	for version := latest.Version - 1; version > max(0, latest.Version-creditVersionsMax); version-- {
		earlier, err := s.Catalog.Load(ctx, latest.ID, version)
		if err != nil {
			return false, err
		}
		if earlier.HasQuestion(question) {
			return true, nil
		}
	}
	return false, nil
}
