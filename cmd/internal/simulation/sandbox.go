package simulation

import (
	"strings"

	"stepwell/domain"
	"stepwell/domain/record"
)

// runPrograms stands in for the sandbox, and marks each program at once by what it stands for.
func (t *tutoring) runPrograms(effects []record.Effect) error {
	for _, effect := range effects {
		if effect.Run == nil {
			continue
		}
		ran := &record.Ran{Tests: []record.TestResult{{Hidden: true, Outcome: record.FailedUnseen}}}
		if id, isMisconceived := strings.CutPrefix(effect.Run.Program, misconceivedProgram); isMisconceived {
			ran.Misconception = id
		} else if effect.Run.Program == soundAnswer {
			ran.Tests[0].Outcome = record.RanWell
		}
		if err := t.step(domain.Input{At: t.learner.schedule.now, Result: &record.Result{Effect: effect, Ran: ran}}); err != nil {
			return err
		}
	}
	return nil
}
