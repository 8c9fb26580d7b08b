// Package authorship tells a learner's own work from copied work, and from results without understanding.
//
// A signal raises a doubt. The doubt asks the learner to explain a part of their project, weakens
// its evidence until they have, and shows a mentor why. It never fails or accuses anyone:
// only a mentor's verdict can.
package authorship

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// Doubts holds, by project, the passage that the learner has yet to explain.
type Doubts map[string]record.Excerpt

// Projects returns the ids of the projects that the learner has yet to explain, sorted.
func (d Doubts) Projects() []string { return slices.Sorted(maps.Keys(d)) }

// AskedIn returns the passage that a task asks about, or nil if it is any other task.
func (d Doubts) AskedIn(taskID string) *record.Excerpt {
	if project, asks := strings.CutPrefix(taskID, course.ExplainPrefix); asks {
		return new(d[project])
	}
	return nil
}

// Raise puts a project in doubt, and reports whether it did. A project is doubted only once, and
// not for what was cleared on one of the learner's other attempts at the task.
func (d Doubts) Raise(e *record.Evaluation, signals []record.Signal, attempts []record.Evaluation) bool {
	if len(signals) == 0 || e.Doubt != nil {
		return false
	}
	fresh := slices.DeleteFunc(slices.Clone(signals), func(s record.Signal) bool { return wasCleared(s, attempts) })
	if len(fresh) == 0 {
		e.Doubt = &record.Doubt{Signals: signals, Cleared: true, Inherited: true}
		return false
	}
	e.Doubt = &record.Doubt{Signals: fresh}
	if e.Passage != "" {
		d[e.TaskID] = record.Excerpt{EvaluationID: e.ID, Text: e.Passage}
	}
	return true
}

// wasCleared passes over inherited doubts, or an overlap could grow a little at a time without anyone looking.
func wasCleared(signal record.Signal, attempts []record.Evaluation) bool {
	for _, attempt := range attempts {
		doubt := attempt.Doubt
		if doubt == nil || !doubt.Cleared || doubt.Inherited {
			continue
		}
		if slices.ContainsFunc(doubt.Signals, func(cleared record.Signal) bool { return repeats(signal, cleared) }) {
			return true
		}
	}
	return false
}

// Answered notes that the learner handed in a task, which may be their explanation. That is asked
// for once: if it falls short, the mentor's ticket is still open.
func (d Doubts) Answered(taskID string) {
	if project, asks := strings.CutPrefix(taskID, course.ExplainPrefix); asks {
		delete(d, project)
	}
}

// Clear ends the doubt over a project, and reports whether there was one. No explanation undoes a mentor's verdict.
func (d Doubts) Clear(e *record.Evaluation) bool {
	if e.Doubt == nil || e.Doubt.Cleared || e.Copied {
		return false
	}
	e.Doubt = &record.Doubt{Signals: e.Doubt.Signals, Cleared: true}
	if d[e.TaskID].EvaluationID == e.ID {
		delete(d, e.TaskID)
	}
	return true
}
