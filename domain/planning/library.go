package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/misconception"
)

const (
	// studyPartsMax bounds the explanations, and the examples, in a made-up lesson.
	studyPartsMax = 3
	// readsMax is how often the same words are tried. What two readings have not made clear, a third will not.
	readsMax = 2
)

// library knows what there is to read on each skill, and what the learner has read.
type library struct {
	*Situation
	progress *Progress
}

// readingsOn returns what can be read on a skill: its open lessons, and the one that the agent can
// put together. The unread come first and then those read longest ago, so that none comes twice running.
func (l library) readingsOn(indicator string) []means {
	var readings []means
	for _, task := range l.Course.TasksOn(indicator) {
		if task.Type == course.Lesson && !l.progress.isLocked(task) && !l.isUnopened(task.ID) {
			readings = append(readings, lessonAsMeans(task))
		}
	}
	if study, found := l.studyOn(indicator); found {
		readings = append(readings, study)
	}
	slices.SortStableFunc(readings, func(a, b means) int {
		return cmp.Compare(l.progress.Tasks[a.taskID].At, l.progress.Tasks[b.taskID].At)
	})
	return readings
}

// worthReading returns the readings on a skill that are not worn out.
func (l library) worthReading(indicator string) []means {
	return slices.DeleteFunc(l.readingsOn(indicator), func(m means) bool { return l.isWornOut(m.taskID) })
}

// isWornOut reports whether a reading has had its chances. It gets another after a mentor's reply, which may
// have supplied what was missing, or after as long as a review takes.
func (l library) isWornOut(readingID string) bool {
	past := l.progress.Tasks[readingID]
	return past.Passes >= readsMax && past.RenewedAt <= past.At && l.Now.Since(past.At) < l.Course.Policy.ReviewEvery
}

// studyOn puts a lesson together from the explanations of the misconceptions that the learner has
// shown signs of, and the worked examples of the quizzes that they have tried.
func (l library) studyOn(indicator string) (means, bool) {
	study := attempt.Study{Indicator: indicator}
	for _, id := range l.Signs {
		if misconception.IndicatorOf(l.Course, id) == indicator && len(study.Misconceptions) < studyPartsMax {
			study.Misconceptions = append(study.Misconceptions, id)
		}
	}
	for _, task := range l.Course.TasksOn(indicator) {
		tried := task.Type == course.Quiz && !endsUnit(task) && l.progress.Tasks[task.ID].Submitted > 0
		if tried && task.Example != nil && len(study.Examples) < studyPartsMax {
			study.Examples = append(study.Examples, task.ID)
		}
	}
	found := len(study.Misconceptions)+len(study.Examples) > 0
	return means{taskID: course.StudyPrefix + indicator, chance: lessonChance, study: &study}, found
}

// readSinceEvidence reports whether the learner has read about a skill since their last work on it.
// Then it is time for questions.
func (l library) readSinceEvidence(indicator string) bool {
	readSince := func(m means) bool { return l.progress.Tasks[m.taskID].At > l.Model.Of(indicator).At }
	return slices.ContainsFunc(l.readingsOn(indicator), readSince)
}

func (l library) justRead(taskID string) bool {
	past := l.progress.Tasks[taskID]
	return past.Passed() && l.Now.Since(past.At) < l.Course.Policy.FreshAfter
}

// triedTwiceSince reports whether a reading was followed by more than one quiz on its skill.
func (l library) triedTwiceSince(readingID, indicator string) bool {
	ids := []string{course.ReviewPrefix + indicator, course.ProbePrefix + indicator}
	for _, task := range l.Course.TasksOn(indicator) {
		ids = append(ids, task.ID)
	}
	tries := 0
	for _, id := range ids {
		if past := l.progress.Tasks[id]; past.At > l.progress.Tasks[readingID].At {
			tries += max(1, past.Failures)
		}
	}
	return tries > 1
}

// wantsGuidance reports whether practice has to do the teaching, since the skill is lost and there
// was nothing new to read. That takes questions with hints or steps.
func (l library) wantsGuidance(indicator string, questions []*course.Metadata) bool {
	guides := func(q *course.Metadata) bool {
		whole := l.Course.Question(q.ID)
		return len(whole.Hints)+len(whole.Steps) > 0
	}
	return l.Model.Of(indicator).Lost() && !l.readSinceEvidence(indicator) && slices.ContainsFunc(questions, guides)
}
