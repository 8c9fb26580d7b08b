package domaintest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// madeUpTasks has the words for each sort of task that the agent makes up, by the start of its id.
var madeUpTasks = map[string]string{
	"probe":   "a probe on",
	"review":  "practice on",
	"explain": "a question about",
}

func taskName(id string) string {
	if skill, isStudy := strings.CutPrefix(id, course.StudyPrefix); isStudy {
		return "another look at " + skill
	}
	sort, subject, madeUp := strings.Cut(id, ":")
	if !madeUp {
		return id
	}
	return madeUpTasks[sort] + " " + subject
}

func misconceptionName(id string) string {
	return strings.Replace(id, "unnamed:", "an unnamed one on ", 1)
}

func scoreName(score float64) string {
	switch score {
	case 1:
		return "right"
	case 0:
		return "wrong"
	default:
		return fmt.Sprintf("worth %v", score)
	}
}

func markName(mark record.Mark) string {
	switch {
	case mark.Judgement == nil:
		return "waiting for a mark"
	case mark.Skipped && mark.Judgement.Score == 0:
		return "skipped"
	default:
		return scoreName(mark.Judgement.Score)
	}
}

func evaluatorName(by record.Evaluator) string {
	switch by.Kind {
	case record.ByLLM:
		return "the LLM"
	case record.ByMentor, record.ByService:
		return fmt.Sprintf("%s %s", by.Kind, by.Name)
	case record.ByRule:
		// A regrade and a credit have names of their own.
	}
	return cmp.Or(by.Name, "rule")
}

// sourceName says which question, project, mentor or reflection a piece of evidence comes from.
func sourceName(p record.Evidence) string {
	if p.Kind == record.Observation {
		return evaluatorName(p.Evaluator)
	}
	if p.Kind == record.Reflection {
		return "a reflection"
	}
	return cmp.Or(p.QuestionID, p.TaskID)
}

// sourceNames looks pieces up in the ledger, and says so if one is not there.
func (s *Story) sourceNames(evidenceIDs ...string) string {
	ledger := s.learner.Records.Evidence
	var names []string
	for _, id := range evidenceIDs {
		name := "a piece that is not in the ledger"
		if i := slices.IndexFunc(ledger, func(p record.Evidence) bool { return p.ID == id }); i >= 0 {
			name = sourceName(ledger[i])
		}
		names = append(names, name)
	}
	return list(names)
}

// localTime words an instant as the learner's own clock shows it.
func (s *Story) localTime(at calendar.Time) string {
	const wallLayout = "2006-01-02 15:04"
	formatted := s.learner.State.Zone(s.learner.Newest()).Format(at)
	wall, err := time.Parse(wallLayout, formatted[:len(wallLayout)])
	if err != nil {
		return formatted
	}
	return wall.Format("Mon 2 Jan 15:04")
}

func list(names []string) string { return cmp.Or(strings.Join(names, ", "), "none") }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// when returns the words if they apply, and else nothing.
func when(applies bool, words string) string {
	if applies {
		return words
	}
	return ""
}
