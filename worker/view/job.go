package view

import (
	"encoding/json"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

// Job is work over a roster, and how far it has come.
type Job struct {
	Number     int64              `json:"-"`
	ID         string             `json:"id"`
	Kind       cohort.JobKind     `json:"kind"`
	EventType  event.Type         `json:"eventType,omitempty"`
	Group      string             `json:"group,omitempty"`
	Regrade    *cohort.JobRegrade `json:"regrade,omitempty"`
	DryRun     bool               `json:"dryRun"`
	By         string             `json:"by"`
	CreatedAt  calendar.Time      `json:"createdAt"`
	FinishedAt calendar.Time      `json:"finishedAt,omitempty"`
	Status     cohort.JobStatus   `json:"status"`
	Total      int                `json:"total"`
	Done       int                `json:"done"`
	Failed     int                `json:"failed"`
	Counts     map[string]int     `json:"counts"`
}

// JobOf shows a job to staff.
func JobOf(job cohort.Job) Job {
	shown := Job{
		Number:     job.Number,
		ID:         job.ID,
		Kind:       job.Order.Kind,
		Group:      job.Order.Group,
		Regrade:    job.Order.Regrade,
		DryRun:     job.Order.DryRun,
		By:         job.Order.By.Name(),
		CreatedAt:  job.CreatedAt,
		FinishedAt: job.FinishedAt,
		Status:     job.Status,
		Total:      job.Total,
		Done:       job.Progress.Done(),
		Failed:     job.Progress.Counts[string(cohort.Failed)],
		Counts:     record.Writable(job.Progress.Counts),
	}
	if job.Order.Kind == cohort.EventJob {
		shown.EventType = job.Order.Event.Type
	}
	if job.Status == cohort.JobDone {
		// The item of a learner who was erased meanwhile is gone.
		shown.Total = shown.Done
	}
	return shown
}

// JobItem is what a job did for one learner.
type JobItem struct {
	Key       cohort.ItemKey `json:"-"`
	LearnerID string         `json:"learnerId"`
	Name      string         `json:"name,omitempty"`
	Line      int            `json:"line,omitempty"`
	Outcome   cohort.Outcome `json:"outcome"`
	*cohort.ItemFailure
	Result json.RawMessage `json:"result,omitempty"`
}

// JobItemOf shows an item to staff.
func JobItemOf(item cohort.JobItem) (JobItem, error) {
	shown := JobItem{Key: item.ItemKey, LearnerID: item.Learner, Line: item.Line, Outcome: item.Outcome}
	if item.Seated != nil {
		shown.Name = item.Seated.Name
	}
	switch item.Outcome {
	case cohort.Failed:
		err := json.Unmarshal([]byte(item.Body), &shown.ItemFailure)
		return shown, err
	case cohort.Created, cohort.Changed, cohort.Unchanged:
		shown.Result = json.RawMessage(item.Body)
	case cohort.Pending:
	}
	return shown, nil
}
