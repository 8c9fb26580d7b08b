package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Correct takes in that an evaluation which still has its old outcome has been marked anew. Attempts
// holds the latest evaluations of its task in the order in which they were handed in, since it
// is that order which says what has failed in a row.
func (p *Progress) Correct(corrected *record.Evaluation, passes bool, attempts []record.Evaluation) {
	id := corrected.TaskID
	task := p.Tasks[id]
	passedBefore := corrected.Outcome == record.Pass
	switch {
	case passes && !passedBefore:
		p.notePass(id, &task)
	case passedBefore && !passes:
		task.Passes--
	}

	task.Failures = 0
	task.Used = 0
	task.Faults = 0
	for _, e := range attempts {
		passed := e.Outcome == record.Pass
		if e.ID == corrected.ID {
			passed = passes
		}
		switch {
		case e.Pending():
			// It has no outcome to count yet.
		case e.Void():
			task.Faults++
		case passed:
			task.Failures = 0
			task.Used = 0
			task.Faults = 0
		default:
			task.Failures++
			task.Faults = 0
			if e.At >= task.RenewedAt && !course.IsMadeUp(id) {
				task.Used++
			}
		}
	}
	p.Tasks[id] = task
}
