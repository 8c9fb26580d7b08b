package domaintest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/record"
)

// showRequests prints what the agent is waiting for from the LLM and the checks, and with the word "in-full" what it sent them.
func showRequests(s *Story, l *line) error {
	inFull := l.flag("in-full")
	for _, effect := range s.learner.Effects {
		heading, details := describeRequest(effect)
		if heading != "" {
			s.print("%s\n%s", heading, when(inFull, strings.Join(details, "\n")))
		}
	}
	return nil
}

func describeRequest(effect record.Effect) (heading string, details []string) {
	task := taskName(effect.Subject.TaskID)
	switch {
	case effect.Grade != nil:
		return fmt.Sprintf("The LLM is asked to mark %s: %s", task, list(effect.Subject.MarkIDs)), describeGrade(effect.Grade)
	case effect.Comment != nil:
		return fmt.Sprintf("The LLM is asked to comment on %s: %s", task, list(effect.Subject.MarkIDs)), append(
			describeBrief(effect.Comment.Brief),
			"question: "+effect.Comment.Question,
			"the learner's work: "+effect.Comment.Work,
			"score: "+scoreName(effect.Comment.Score),
		)
	case effect.Inspect != nil:
		return "The checks are asked to look at " + task, describeInspection(effect.Inspect)
	case effect.Personalise != nil:
		return "The LLM is asked to set the scene for " + task, []string{
			"course: " + effect.Personalise.Course,
			when(effect.Personalise.Guidance != "", "guidance: "+effect.Personalise.Guidance),
			"title: " + effect.Personalise.Title,
			"skills: " + list(effect.Personalise.Skills),
			"interests: " + list(effect.Personalise.Interests),
		}
	case effect.Support != nil:
		return "The LLM is asked: " + effect.Support.Question, describeSupport(effect.Support)
	case effect.Tutor != nil:
		return "The tutor's LLM is asked: " + cmp.Or(effect.Tutor.Said, "(no words)"), describeTurn(effect.Tutor)
	default:
		return "", nil
	}
}

func describeBrief(brief record.Brief) []string {
	return []string{
		"course and task: " + brief.Course + ", " + brief.Task,
		when(brief.Guidance != "", "guidance: "+brief.Guidance),
		when(brief.Objective != "", "objective: "+brief.Objective),
		when(brief.Body != "", "body: "+brief.Body),
	}
}

func describeGrade(grade *record.Grade) []string {
	details := describeBrief(grade.Brief)
	for _, item := range grade.Items {
		details = append(details, "to judge: "+item.Text, when(item.Reference != "", "reference: "+item.Reference))
		for _, criterion := range item.Criteria {
			details = append(details, "criterion: "+criterion)
		}
	}
	for _, misconception := range grade.Misconceptions {
		details = append(details, "misconception to look for: "+misconception.Text)
	}
	return append(details,
		"the learner's work: "+grade.Work,
		fmt.Sprintf("calls a day: %d for the learner, %d for the course", grade.Budget.PerLearner, grade.Budget.PerCourse),
	)
}

func describeInspection(inspect *record.Inspect) []string {
	var details []string
	for _, handed := range inspect.Deliverables {
		details = append(details, handed.ID+": "+handed.Value)
	}
	for _, check := range inspect.Checks {
		details = append(details, "check: "+check.Criterion)
	}
	for _, text := range inspect.Starter {
		details = append(details, when(text != "", "free to copy: "+text))
	}
	for _, text := range inspect.Examples {
		details = append(details, when(text != "", "not to be copied: "+text))
	}
	return details
}

func describeSupport(request *record.Support) []string {
	details := []string{
		when(request.Guidance != "", "guidance: "+request.Guidance),
		when(request.Task != "", "the task: "+request.Task),
		"grading status: " + request.GradingStatus,
	}
	for _, turn := range request.Dialogue {
		details = append(details, turn.From+" said: "+turn.Text)
	}
	return details
}

func describeTurn(request *record.Tutor) []string {
	shown := request.Context
	details := describeBrief(shown.Brief)
	add := func(label string, texts ...string) {
		for _, text := range texts {
			details = append(details, when(text != "", label+": "+text))
		}
	}
	for _, m := range shown.Misconceptions {
		add("misconception to look for", m.Text)
	}
	add("passage", shown.Passages...)
	for _, q := range shown.Questions {
		add("question", q.Prompt)
	}
	learner := shown.Learner
	for _, skill := range slices.Sorted(maps.Keys(learner.Levels)) {
		add("level", fmt.Sprint(learner.Levels[skill], " in ", skill))
	}
	add("misconception shown", learner.Misconceptions...)
	if learner.HandedIn != nil {
		for _, mark := range learner.HandedIn.Marks {
			text := mark.Prompt + " → " + mark.Answer
			if mark.Score != nil {
				text += " (" + scoreName(*mark.Score) + ")"
			}
			add("handed in", text)
		}
		add("work handed in", learner.HandedIn.Work)
	}
	add("hint seen", learner.Hints...)
	for _, exchange := range learner.Dialogue {
		add("learner said", exchange.Learner)
		add("tutor said", exchange.Tutor)
	}
	add("draft", learner.Draft)
	if request.Draft != nil {
		for _, handed := range request.Draft.Deliverables {
			add("draft of "+handed.ID, handed.Value)
		}
	}
	return details
}
