package object

import (
	"encoding/json"

	"stepwell/worker/agent"
	"stepwell/worker/view"
)

// Drafts are not in the state, from which the views are drawn, so they are added here.

// draftedTask is a task with what the learner has saved of their attempt.
type draftedTask struct {
	view.Task
	Draft        json.RawMessage `json:"draft,omitempty"`
	DraftVersion int             `json:"draftVersion,omitempty"`
}

// draftedLearner is a learner whose current task has its draft.
type draftedLearner struct {
	view.Learner
	Task *draftedTask `json:"task"`
}

func taskWithDraft(l agent.Learner, source view.Source, id string) (*draftedTask, error) {
	task, err := source.Task(id)
	if err != nil {
		return nil, err
	}
	return withDraft(l, task)
}

func withDraft(l agent.Learner, task view.Task) (*draftedTask, error) {
	draft, err := l.Drafts().Of(task.ID)
	return &draftedTask{Task: task, Draft: draft.Body, DraftVersion: draft.Version}, err
}

func learnerWithDraft(l agent.Learner, source view.Source) (draftedLearner, error) {
	learner, err := source.Learner()
	learner.Revision = l.Revision()
	if err != nil || learner.Task == nil {
		return draftedLearner{Learner: learner}, err
	}
	task, err := withDraft(l, *learner.Task)
	return draftedLearner{Learner: learner, Task: task}, err
}
