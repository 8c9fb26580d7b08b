package feedback

import (
	"slices"

	"stepwell/domain/record"
)

// Reword puts a comment that came late in the place of an issue's earlier advice, and returns the message that passes it on.
// It returns false if the feedback has no issue about this mark, or has better words for it.
func (w Writer) Reword(markID string) (record.Message, bool) {
	i := slices.IndexFunc(w.Feedback.Issues, func(issue record.Issue) bool { return issue.About == markID })
	advice := w.Mark(markID).Advice
	if i < 0 || advice == nil || advice.Source != record.FromGrader {
		return record.Message{}, false
	}
	all := w.shortfalls()
	issue := w.issue(all[slices.IndexFunc(all, func(s shortfall) bool { return s.mark.ID == markID })])
	w.Feedback.Issues[i] = issue
	text := paragraphs("**"+w.Voice.Name(w.Task.Title)+"**", issue.Text)
	return record.Message{Kind: record.FeedbackMessage, TaskID: w.TaskID, Text: text}, true
}
