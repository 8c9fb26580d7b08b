package feedback

import (
	"slices"

	"stepwell/domain/record"
)

// Reword puts a comment that came late in the place of an issue's stock words, and returns the message that passes it on.
// It returns false if the feedback has no issue about this mark, or has better words for it.
func (w Writer) Reword(markID string) (record.Message, bool) {
	i := slices.IndexFunc(w.Feedback.Issues, func(issue record.Issue) bool { return issue.About == markID })
	if i < 0 || w.Feedback.Issues[i].Class == record.MisconceptionIssue {
		return record.Message{}, false
	}
	all := w.shortfalls()
	issue := all[slices.IndexFunc(all, func(s shortfall) bool { return s.issue.About == markID })].issue
	w.Feedback.Issues[i] = issue
	text := paragraphs("**"+w.Voice.Name(w.Task.Title)+"**", issue.Text)
	return record.Message{Kind: record.FeedbackMessage, TaskID: w.TaskID, Text: text}, true
}
