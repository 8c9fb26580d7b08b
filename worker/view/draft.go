package view

import (
	"cmp"
	"encoding/json"
	"strconv"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/draft"
	"stepwell/domain/record"
	"stepwell/domain/variant"
	"stepwell/domain/wording"
)

// Trial says how an author wants to see an item.
type Trial struct {
	Locale course.Locale `json:"locale"`
	// Seed picks the variant, and the order of the options.
	Seed int `json:"seed"`
	// Answer, if it is set, is marked.
	Answer json.RawMessage `json:"answer"`
}

// DraftItem is an unpublished item as a learner would see it who had asked for all its help.
type DraftItem struct {
	draft.Findings
	Question *question     `json:"question,omitempty"`
	Task     *Task         `json:"task,omitempty"`
	Mark     *trialMark    `json:"mark,omitempty"`
	Pool     []draft.Named `json:"pool,omitempty"`
}

type trialMark struct {
	Score      float64  `json:"score"`
	Feedback   []string `json:"feedback"`
	Unreadable string   `json:"unreadable,omitempty"`
}

// DraftItemOf shows an item that has been examined. With errors, it shows only those.
func DraftItemOf(item draft.Examined, trial Trial) DraftItem {
	view := DraftItem{Findings: item.Findings, Pool: item.Pool}
	voice := wording.Voice{Locale: cmp.Or(trial.Locale, item.Language), Fallback: item.Language}
	if item.Task != nil {
		view.Task = draftTask(item.Task, voice)
	}
	if q := item.Question; q != nil {
		if q.IsTemplate() {
			q = variant.Of(q, variant.Choose(q, uint64(trial.Seed), 0))
		}
		view.Question = draftQuestion(q, strconv.Itoa(trial.Seed), voice)
		view.Mark = markTrial(q, trial.Answer, voice)
	}
	return view
}

func draftTask(task *course.Task, voice wording.Voice) *Task {
	return &Task{
		ID:           task.ID,
		Type:         task.Type,
		Title:        voice.Read(task.Title),
		Objective:    voice.Read(task.Objective),
		Body:         voice.Read(task.Body),
		Attempt:      1,
		Questions:    []question{},
		Deliverables: deliverablesOf(task, voice),
		Rubric:       rubricOf(task, voice),
		Starter:      voice.Read(task.Starter),
		Exam:         task.Exam,
		Requires:     orEmpty(task.Requires),
		Indicators:   orEmpty(task.Indicators),
		Minutes:      task.Minutes,
		Hints:        hintsOf(task.Hints, len(task.Hints), voice),
		Example:      voice.Read(task.Example),
	}
}

func draftQuestion(q *course.Question, seed string, voice wording.Voice) *question {
	view := &question{item: itemOf(q.Item(), seed, voice), Hints: hintsOf(q.Hints, len(q.Hints), voice), Solution: voice.Read(q.Solution)}
	for i := range q.Steps {
		view.Steps.Shown = append(view.Steps.Shown, seededStep(&q.Steps[i], seed, voice))
	}
	return view
}

// markTrial returns nil if there is no answer, or no key to mark it by.
func markTrial(q *course.Question, sent json.RawMessage, voice wording.Voice) *trialMark {
	result, err := answer.Mark(q.Item(), sent, voice.Locale, voice.Fallback)
	mark := &trialMark{Score: record.Round(result.Score), Feedback: []string{}}
	if err != nil {
		mark.Unreadable = err.Error()
		return mark
	}
	if result.Skipped || result.NeedsGrader || result.NeedsRun {
		return nil
	}
	say := func(texts ...course.Text) {
		for _, text := range texts {
			if text != nil {
				mark.Feedback = append(mark.Feedback, voice.Read(text))
			}
		}
	}
	for _, mistake := range result.Foreseen {
		say(mistake.Feedback)
	}
	if mark.Score == 1 {
		say(result.Praise...)
		say(q.Explanation)
	} else if len(mark.Feedback) == 0 {
		say(q.Feedback)
	}
	return mark
}
