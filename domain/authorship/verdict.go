package authorship

import (
	"slices"

	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Covered returns the ids of the attempts that a verdict on one of them holds for, with that one last.
// They are those that were doubted for the same reason, or handing a copy in twice would keep one pass.
func Covered(judged *record.Evaluation, attempts []record.Evaluation) []string {
	isJudged := func(signal record.Signal) bool {
		return slices.ContainsFunc(judged.Doubt.Signals, func(other record.Signal) bool { return repeats(signal, other) })
	}
	var ids []string
	for _, e := range attempts {
		// One with another verdict was judged on its own.
		isAlike := e.Doubt != nil && e.Doubt.Verdict == judged.Doubt.Verdict && slices.ContainsFunc(e.Doubt.Signals, isJudged)
		if isAlike && e.ID != judged.ID {
			ids = append(ids, e.ID)
		}
	}
	return append(ids, judged.ID)
}

// Judge keeps a mentor's verdict with a doubted project. The learner need not explain it any more.
func (d Doubts) Judge(e *record.Evaluation, verdict record.Ruling) {
	e.Doubt = &record.Doubt{
		Signals:   e.Doubt.Signals,
		Cleared:   verdict.How == record.FoundOwn,
		Inherited: e.Doubt.Inherited,
		Verdict:   verdict.How,
		VerdictBy: verdict.By,
	}
	if d[e.TaskID].EvaluationID == e.ID {
		delete(d, e.TaskID)
	}
}

// Owed lists the projects that were found copied and have not been handed in since.
type Owed []string

// With returns the list with a project in it or not.
func (o Owed) With(taskID string, owed bool) Owed {
	others := slices.DeleteFunc(slices.Clone(o), func(id string) bool { return id == taskID })
	if owed {
		return append(others, taskID)
	}
	return others
}

// Feedback returns what stands with copied work in place of any praise or advice.
func Feedback(e *record.Evaluation, voice wording.Voice) record.Feedback {
	issue := record.Issue{Class: record.ProcessIssue, Text: voice.Say(wording.FoundCopied), About: e.TaskID, Source: record.FromStock}
	return record.Feedback{Issues: []record.Issue{issue}, Next: voice.Say(wording.NextOwnWork), Comment: e.Feedback.Comment}
}
