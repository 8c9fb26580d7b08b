// Package feedback tells a learner how an attempt went, without giving an answer away.
package feedback

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/misconception"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// issuesMax is as many points as a learner can take in at once.
const issuesMax = 3

// Writer writes the feedback on one piece of work.
type Writer struct {
	grading.Work
	// Revised is the attempt that this one revises, or nil.
	Revised *record.Evaluation
	// Misconceptions are the learner's. One is named only if it is more than a slip.
	Misconceptions misconception.Cases
	Voice          wording.Voice
}

// Write gives work that has an outcome its feedback, from the advice on its marks. A mentor's comment stays.
func (w Writer) Write() {
	f := record.Feedback{Comment: w.Feedback.Comment, Next: w.next()}
	if w.Void() {
		w.Feedback = w.onDeadLinks(f)
	} else {
		w.Feedback = w.onMarks(f)
	}
}

func (w Writer) onDeadLinks(f record.Feedback) record.Feedback {
	for _, fault := range w.Faults[:min(len(w.Faults), issuesMax)] {
		// Format 1 did not keep the address.
		text := linkText(w.Voice, fault.Cause, cmp.Or(fault.URL, fault.Deliverable))
		issue := record.Issue{Class: record.ProcessIssue, Text: text, About: fault.Deliverable, Source: record.FromDiagnosis}
		f.Issues = append(f.Issues, issue)
	}
	f.Why = w.Voice.Say(wording.WhyLinksMatter)
	f.Criteria = []string{w.Voice.Say(wording.LinksOpen)}
	return f
}

func (w Writer) onMarks(f record.Feedback) record.Feedback {
	shortfalls := w.shortfalls()
	f.Issues = w.mostSerious(shortfalls)
	f.Earlier = w.followUp()
	f.WentWell = w.wentWell(f.Earlier)
	if missed := w.Missed(); len(missed) > 0 && !w.IsDiagnostic() {
		f.Why = w.whyItMatters(missed[0])
	}
	if w.Outcome != record.Pass && w.canBeRevised() {
		for _, s := range shortfalls {
			if !slices.Contains(f.Criteria, s.checkedFor) {
				f.Criteria = append(f.Criteria, s.checkedFor)
			}
		}
		f.Criteria = append(f.Criteria, w.Voice.Say(wording.ReachPassMark, 100*w.Course.Policy.PassMark))
	}
	return f
}

// canBeRevised is false of the diagnostic, which is taken once, and of a made-up quiz, which has other questions each time.
func (w Writer) canBeRevised() bool { return !w.IsDiagnostic() && !course.IsMadeUp(w.Task.ID) }

func (w Writer) whyItMatters(skill string) string {
	title := w.Voice.Name(w.Course.Indicator(skill).Title)
	for _, later := range w.Course.Indicators {
		if slices.Contains(later.Requires, skill) {
			return w.Voice.Say(wording.WhyItMatters, title)
		}
	}
	return w.Voice.Say(wording.WhyLastSkill, title)
}

// IssuesSoFar returns the issues in the marks that pending work has.
func (w Writer) IssuesSoFar() []record.Issue { return w.mostSerious(w.shortfalls()) }

func (w Writer) next() string {
	switch {
	case w.Outcome == record.Remediate:
		return w.Voice.Say(wording.NextRemediate)
	case w.Outcome == record.Revise && w.canBeRevised():
		return w.Voice.Say(wording.NextRevise)
	default:
		return w.Voice.Say(wording.NextGoOn)
	}
}

func (w Writer) wentWell(earlier []record.Followup) string {
	var met, passedOver int
	for i := range w.Marks {
		switch mark := &w.Marks[i]; {
		case w.met(mark):
			met++
		case isPassedOver(w.Work, mark):
			passedOver++
		}
	}
	var text string
	switch all := len(w.Marks); {
	case passedOver == all:
		text = w.Voice.Say(wording.AllSkipped)
	case met == 0:
		text = w.Voice.Say(wording.GoodAttempt)
	case w.Task.Type == course.Project:
		text = w.Voice.Say(wording.CriteriaMet, met, all)
	case met == all:
		text = w.Voice.Say(wording.AllRight)
	default:
		text = w.Voice.Say(wording.SomeRight, met, all)
	}
	mended := 0
	for _, followup := range earlier {
		if followup.Mended {
			mended++
		}
	}
	if mended > 0 {
		text += " " + w.Voice.Say(wording.MendedIssues, mended)
	}
	return text
}

// followUp says of each issue of the attempt before whether it is mended.
func (w Writer) followUp() []record.Followup {
	if w.Revised == nil {
		return nil
	}
	var earlier []record.Followup
	for _, issue := range w.Revised.Feedback.Issues {
		if w.Revised.Void() {
			// Its issues were dead links, and this work could be marked.
			earlier = append(earlier, record.Followup{About: issue.About, Mended: true})
		} else if mark := w.Mark(issue.About); mark != nil {
			earlier = append(earlier, record.Followup{About: issue.About, Mended: w.met(mark)})
		}
	}
	return earlier
}

func (w Writer) met(mark *record.Mark) bool { return mark.Judgement.Score >= w.Course.Policy.PassMark }

// mostSerious picks the issues to show. A misconception is named once, however many answers show it.
func (w Writer) mostSerious(shortfalls []shortfall) []record.Issue {
	ranked := slices.SortedStableFunc(slices.Values(shortfalls), func(a, b shortfall) int {
		return cmp.Or(cmp.Compare(b.gravity, a.gravity), cmp.Compare(b.loss, a.loss))
	})
	issues := []record.Issue{}
	named := map[string]bool{}
	for _, s := range ranked {
		if len(issues) == issuesMax || named[s.misconception] {
			continue
		}
		issues = append(issues, w.issue(s))
		if s.misconception != "" {
			named[s.misconception] = true
		}
	}
	return issues
}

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
