package feedback

import "stepwell/domain/record"

// IssueAbout returns the issue with one question or criterion, whether or not it was among the few that the
// feedback shows. It returns false if that mark has none.
func (w Writer) IssueAbout(id string) (record.Issue, bool) {
	for _, issue := range w.Feedback.Issues {
		if issue.About == id {
			return issue, true
		}
	}
	for _, s := range w.shortfalls() {
		if s.mark.ID == id {
			return w.issue(s), true
		}
	}
	return record.Issue{}, false
}
