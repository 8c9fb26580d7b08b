// Package feedback tells a learner how an attempt went, without giving an answer away.
package feedback

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// IssuesMax is as many points as a learner can take in at once.
const IssuesMax = 3

// Work is a judged attempt and what surrounds it.
type Work struct {
	Course     *course.Course
	Task       *course.Task
	Evaluation *record.Evaluation
	Previous   *record.Evaluation // the attempt that this one revises, or nil
	Missed     []string           // the indicators that fell short
	// Held reports whether a misconception is more than a slip in this learner.
	Held  func(misconception string) bool
	Voice wording.Voice
}

// Compose writes the feedback on an attempt that has an outcome.
func Compose(w Work) record.Feedback {
	e := w.Evaluation
	f := record.Feedback{Comment: e.Feedback.Comment, Next: w.next()}
	if e.Void() {
		for _, fault := range e.Faults[:min(len(e.Faults), IssuesMax)] {
			text := LinkText(w.Voice, fault.Cause, wording.Literal(fault.Deliverable))
			f.Issues = append(f.Issues, record.Issue{Class: record.ProcessIssue, Text: text, About: fault.Deliverable})
		}
		f.Why, f.Criteria = w.Voice.Say(wording.WhyLinksMatter), []string{w.Voice.Say(wording.LinksOpen)}
		return f
	}
	shortfalls := w.shortfalls()
	f.Issues, f.Earlier = mostSerious(shortfalls), w.followUp()
	f.WentWell = w.wentWell(len(e.Marks)-len(shortfalls), f.Earlier)
	if len(w.Missed) > 0 {
		f.Why = w.Voice.Say(wording.WhyItMatters, w.Voice.Name(w.Course.Indicator(w.Missed[0]).Title))
	}
	if e.Outcome != record.Pass {
		for _, s := range shortfalls {
			f.Criteria = append(f.Criteria, s.name)
		}
		f.Criteria = append(f.Criteria, w.Voice.Say(wording.ReachPassMark, 100*w.Course.Policy.PassMark))
	}
	return f
}

// IssuesSoFar returns the issues in the marks that a pending attempt has.
func IssuesSoFar(w Work) []record.Issue { return mostSerious(w.shortfalls()) }

// Markdown returns feedback as one message.
func Markdown(f record.Feedback) string {
	var issues []string
	for _, issue := range f.Issues {
		issues = append(issues, "- "+issue.Text)
	}
	parts := []string{f.WentWell, strings.Join(issues, "\n"), strings.TrimSpace(f.Why + " " + f.Next)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

var linkPhrases = map[record.LinkCause]wording.Phrase{
	record.LinkNotFound:    wording.LinkNotFound,
	record.LinkNotPublic:   wording.LinkNotPublic,
	record.LinkPrivateHost: wording.LinkPrivateHost,
	record.LinkRedirects:   wording.LinkRedirects,
	record.LinkTooLarge:    wording.LinkTooLarge,
	record.LinkNoAnswer:    wording.LinkNoAnswer,
}

// LinkText says why a link did not open, and what to do about it.
func LinkText(voice wording.Voice, cause record.LinkCause, link string) string {
	return voice.Say(linkPhrases[cause], link)
}

func (w Work) next() string {
	switch {
	case w.Evaluation.Outcome == record.Remediate:
		return w.Voice.Say(wording.NextRemediate)
	case w.Evaluation.Outcome == record.Revise && !course.IsMadeUp(w.Task.ID):
		return w.Voice.Say(wording.NextRevise)
	default:
		return w.Voice.Say(wording.NextGoOn)
	}
}

func (w Work) wentWell(met int, earlier []record.Followup) string {
	var text string
	switch all := len(w.Evaluation.Marks); {
	case met == 0:
		text = w.Voice.Say(wording.GoodAttempt)
	case w.Task.Type == course.Project:
		text = w.Voice.Say(wording.CriteriaMet, met, all)
	case met == all:
		text = w.Voice.Say(wording.AllRight)
	default:
		text = w.Voice.Say(wording.SomeRight, met, all)
	}
	if mended := slices.DeleteFunc(slices.Clone(earlier), func(f record.Followup) bool { return !f.Mended }); len(mended) > 0 {
		text += " " + w.Voice.Say(wording.MendedIssues, len(mended))
	}
	return text
}

func (w Work) followUp() []record.Followup {
	if w.Previous == nil {
		return nil
	}
	var earlier []record.Followup
	for _, issue := range w.Previous.Feedback.Issues {
		if w.Previous.Void() {
			earlier = append(earlier, record.Followup{About: issue.About, Mended: true})
		} else if mark := w.Evaluation.Mark(issue.About); mark != nil {
			earlier = append(earlier, record.Followup{About: issue.About, Mended: w.met(mark)})
		}
	}
	return earlier
}

func (w Work) met(mark *record.Mark) bool { return mark.Judgement.Score >= w.Course.Policy.PassMark }

// mostSerious picks the issues to show. A misconception is named once, however many answers show it.
func mostSerious(shortfalls []shortfall) []record.Issue {
	ranked := slices.SortedStableFunc(slices.Values(shortfalls), func(a, b shortfall) int {
		return cmp.Or(cmp.Compare(b.gravity, a.gravity), cmp.Compare(b.loss, a.loss))
	})
	issues, named := []record.Issue{}, map[string]bool{}
	for _, s := range ranked {
		if len(issues) < IssuesMax && !named[s.misconception] {
			issues, named[s.misconception] = append(issues, s.issue), s.misconception != ""
		}
	}
	return issues
}
