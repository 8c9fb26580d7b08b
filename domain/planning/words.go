package planning

import (
	"cmp"
	"fmt"
	"strings"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

// Audience is the learner whom a plan is put into words for.
type Audience struct {
	// Course is the newest version.
	Course *course.Course
	Voice  wording.Voice
	Zone   calendar.Zone
}

// rationale holds the phrases for a purpose: one that names the skill, and one for when there is none.
type rationale struct{ onSkill, plain wording.Phrase }

var rationales = map[record.Purpose]rationale{
	record.Diagnose: {wording.WhyPlace, wording.WhyDiagnose},
	record.Learn:    {wording.WhyLearn, wording.WhyFinish},
	record.Show:     {wording.WhyShow, wording.WhyFinish},
	record.Practise: {wording.WhyPractise, wording.WhyFinish},
	record.Refresh:  {wording.WhyRefresh, wording.WhyFinish},
	record.Probe:    {wording.WhyProbe, wording.WhyFinish},
	record.Remedy:   {wording.WhyRemedy, wording.WhyFinish},
	record.Redo:     {plain: wording.WhyRedo},
	record.Unlock:   {plain: wording.WhyUnlock},
	record.Finish:   {plain: wording.WhyFinish},
	record.Explain:  {plain: wording.WhyExplain},
	record.Chosen:   {plain: wording.WhyChosen},
}

func (a Audience) assignment(paper attempt.Paper, reason Reason) record.Action {
	return record.Action{Type: record.AssignTask, Rationale: a.why(paper, reason), ExpectedOutcome: a.expectation(paper, reason)}
}

func (a Audience) why(paper attempt.Paper, reason Reason) string {
	why := a.mainReason(paper, reason)
	if course.IsMadeUp(paper.Task.ID) && len(paper.Task.Indicators) > 1 {
		why += " " + a.Voice.Say(wording.WhyShared)
	}
	return why
}

func (a Audience) mainReason(paper attempt.Paper, reason Reason) string {
	// A new version may have dropped the indicator or the later task since this one was assigned.
	indicator := cmp.Or(a.Course.Indicator(reason.Indicator), paper.Course.Indicator(reason.Indicator))
	later := a.Course.Task(reason.LeadsTo)
	phrases := rationaleFor(paper, reason)
	switch {
	case reason.Purpose == record.Unlock && later != nil:
		return a.Voice.Say(wording.WhyOpens, a.title(later))
	case reason.Motive == backToBasics && later != nil && indicator != nil:
		return a.Voice.Say(wording.WhyBasics, a.Voice.Name(indicator.Title), a.title(later))
	case phrases.onSkill != "" && indicator != nil:
		return a.Voice.Say(phrases.onSkill, a.Voice.Name(indicator.Title))
	default:
		return a.Voice.Say(phrases.plain)
	}
}

func rationaleFor(paper attempt.Paper, reason Reason) rationale {
	switch {
	case reason.Motive == skillsAreSound && reason.Purpose != record.Redo:
		return rationale{plain: wording.WhySound}
	case reason.Motive == guided:
		return rationale{wording.WhyGuided, wording.WhyFinish}
	case reason.Motive == anotherGo:
		return rationale{wording.WhyAnotherGo, wording.WhyFinish}
	case paper.Task.Type == course.Lesson && course.IsMadeUp(paper.Task.ID):
		return rationale{wording.WhyStudy, wording.WhyFinish}
	default:
		return rationales[reason.Purpose]
	}
}

func (a Audience) expectation(paper attempt.Paper, reason Reason) string {
	switch {
	case reason.Purpose == record.Diagnose:
		return a.Voice.Say(wording.ExpectPicture)
	case paper.Task.Type == course.Lesson:
		return a.Voice.Say(wording.ExpectReady)
	case reason.Motive == anotherGo || reason.Motive == guided:
		return a.Voice.Say(wording.ExpectPractice)
	default:
		return a.Voice.Say(wording.ExpectScore, 100*reason.Chance)
	}
}

var whyMentor = map[impasse]wording.Phrase{
	exhausted:  wording.WhyMentor,
	struggling: wording.WhyMentorAttempts,
	untaught:   wording.WhyMentorUntaught,
	stalled:    wording.WhyMentorStalled,
}

func (a Audience) rest(plan Plan) record.Action {
	say := a.Voice.Say
	if plan.Type == record.Done {
		return record.Action{Type: plan.Type, Rationale: say(wording.WhyDone), ExpectedOutcome: say(wording.ExpectRest)}
	}
	if plan.Type == record.CallMentor {
		return record.Action{Type: plan.Type, Rationale: say(whyMentor[plan.impasse]), ExpectedOutcome: say(wording.ExpectMentor)}
	}
	action := record.Action{Type: plan.Type, ExpectedOutcome: say(wording.ExpectTask), Until: plan.Until}
	until := a.opening(plan.Until)
	switch plan.awaits {
	case freshness:
		action.Rationale = say(wording.WhyWaitFresh, until)
	case grade:
		action.Rationale = say(wording.WhyWaitGrade)
	case newWork:
		action.Rationale = say(wording.WhyWaitWork, until)
		action.ExpectedOutcome = say(wording.ExpectNews)
	case readmission:
		action.Rationale = say(wording.WhyWithdrawn)
		action.ExpectedOutcome = say(wording.ExpectReturn)
	case reopening:
		action.Rationale = say(wording.WhyArchived)
		action.ExpectedOutcome = say(wording.ExpectArchive)
	case opening:
		action.Rationale = say(wording.WhyWaitOpens, a.title(a.Course.Task(plan.leadsTo)), until)
	}
	return action
}

func (a Audience) title(task *course.Task) string { return "**" + a.Voice.Name(task.Title) + "**" }

// opening words a time at which something opens. It rounds up, so that whoever comes back on the minute finds it open.
func (a Audience) opening(at calendar.Time) string { return a.Zone.Format(at.Add(calendar.Minute - 1)) }

// WhyClosed says why a task cannot be started and what opens it, or "" if it can.
func (a Audience) WhyClosed(s Standing) string {
	var titles []string
	for _, id := range s.OpensAfter {
		titles = append(titles, a.title(a.Course.Task(id)))
	}
	switch {
	case s.State == taskMarking:
		return a.Voice.Say(wording.ClosedMarking)
	case s.State == taskLocked && s.OpensAt > 0:
		// The tasks to pass are named once the date is no longer in the way.
		return a.Voice.Say(wording.ClosedUntil, a.opening(s.OpensAt))
	case s.State == taskLocked:
		return a.Voice.Say(wording.ClosedLocked, strings.Join(titles, ", "))
	case s.State == taskResting && len(titles) > 0:
		return a.Voice.Say(wording.ClosedUntilLesson, titles[0], a.opening(s.OpensAt))
	case s.State == taskResting:
		return a.Voice.Say(wording.ClosedResting, a.opening(s.OpensAt))
	default:
		return ""
	}
}

// Assigned returns the message that gives the learner a task. The deadline may be zero.
func (a Audience) Assigned(task *course.Task, action record.Action, deadline calendar.Time) record.Message {
	text := a.Voice.Say(wording.Assigned, a.title(task), action.Rationale)
	if deadline > 0 {
		text += " " + a.Voice.Say(wording.DueBy, a.Zone.Format(deadline))
	}
	return record.Message{Kind: record.AssignmentMessage, TaskID: task.ID, Text: text}
}

// Extended returns the message that tells the learner of their new deadline.
func (a Audience) Extended(task *course.Task, deadline calendar.Time, mentor string) record.Message {
	text := a.Voice.Say(wording.Extended, a.title(task), a.Zone.Format(deadline))
	return record.Message{Kind: record.MentorMessage, TaskID: task.ID, Text: text, From: mentor}
}

// Finished returns the message for a learner who has met their goals.
func (a Audience) Finished() record.Message {
	return record.Message{Kind: record.ReviewMessage, Text: a.Voice.Say(wording.Finished, a.Voice.Name(a.Course.Title))}
}

var impasseWords = map[impasse]string{
	exhausted:  "The course has nothing left that could help.",
	struggling: "The attempts are used up without a pass, and no lesson can give them back.",
	untaught:   "Every lesson on a skill was read twice, and guided practice failed too.",
	stalled:    fmt.Sprintf("%d tasks in a row brought no progress.", StallAfter),
}

// Ticket tells a mentor why the plan is to call them.
func (p Plan) Ticket(c *course.Course) record.Ticket {
	return ticket.Stuck("", string(p.impasse), "", p.summary(c))
}

func (p Plan) summary(c *course.Course) string {
	var gaps []string
	for _, gap := range p.gaps {
		title := wording.ForStaff(c).Name(c.Indicator(gap.Indicator).Title)
		gaps = append(gaps, fmt.Sprintf("%s (level %d of %d)", title, gap.Level, gap.Target))
	}
	if len(gaps) == 0 {
		return impasseWords[p.impasse]
	}
	return impasseWords[p.impasse] + " Still short: " + strings.Join(gaps, ", ") + "."
}

// Referral returns what a mentor and the learner are told of a skill that is left to a mentor while other work goes on.
func (a Audience) Referral(skill string) (record.Ticket, record.Message) {
	title := a.Course.Indicator(skill).Title
	summary := impasseWords[untaught] + " Still short: " + wording.ForStaff(a.Course).Name(title) + "."
	told := record.Message{Kind: record.MentorMessage, Text: a.Voice.Say(wording.SkillReferred, a.Voice.Name(title))}
	return ticket.Stuck("", string(untaught), "", summary), told
}
