package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// practiceSize is the most questions that a made-up quiz has.
const practiceSize = 3

// offerPath offers what would close the gaps and pass the goals' tasks. The gaps come with
// prerequisites first, so each knows by its turn whether it has to wait for one.
func (pl *planner) offerPath(gaps []record.Gap) {
	imposed := map[string]tier{}
	tierOf := func(indicators ...string) tier {
		t := ready
		for _, id := range indicators {
			for _, required := range pl.Course.Indicator(id).Requires {
				t = max(t, imposed[required])
			}
		}
		return t
	}
	for _, gap := range gaps {
		t := tierOf(gap.Indicator)
		pl.offerForGap(gap, t)
		imposed[gap.Indicator] = pl.tierImposedBy(gap, t)
	}
	for _, goal := range pl.Goals {
		for _, id := range goal.Tasks {
			if pl.progress.Passed(id) {
				continue
			}
			task := pl.Course.Task(id)
			a := aim{purpose: record.Finish, tier: tierOf(task.Indicators...), value: goalTaskValue, relevance: 1, need: needProject}
			pl.offerTask(a, task, map[string]bool{})
		}
	}
}

// tierImposedBy returns the best tier that a skill can have if it requires the one in this gap.
func (pl *planner) tierImposedBy(gap record.Gap, own tier) tier {
	known := pl.Model.Of(gap.Indicator)
	if gap.Level >= mastery.Developing || known.Sound() {
		// That is enough to build on.
		return ready
	}
	if known.Weak() {
		return heldBack
	}
	if pl.covered[gap.Indicator] && !known.Promising() && !pl.awaitsGrade(gap.Indicator) {
		// The learner can show it first, so they should.
		return heldBack
	}
	return max(own, early)
}

func (pl *planner) awaitsGrade(indicator string) bool {
	pending := func(task *course.Task) bool { return pl.progress.Tasks[task.ID].Pending }
	return pl.progress.Tasks[course.ReviewPrefix+indicator].Pending || slices.ContainsFunc(pl.Course.TasksOn(indicator), pending)
}

// offerForGap offers a placement quiz or a lesson if one of them is called for, else the author's
// tasks on the skill, and practice if none of those is a quiz that can be taken.
func (pl *planner) offerForGap(gap record.Gap, t tier) {
	if t == heldBack || pl.outranked(t) {
		return
	}
	known := pl.Model.Of(gap.Indicator)
	a := aim{indicator: gap.Indicator, tier: t, value: learningValue(known), relevance: pl.relevanceOf(gap)}
	if pl.offerPlacement(a) || pl.offerTeaching(gap.Indicator, t) {
		pl.covered[gap.Indicator] = true
		return
	}
	if quizAhead := pl.offerAuthorsTasks(a); quizAhead {
		return
	}
	a.purpose = record.Practise
	a.need = needPractice
	questions := pl.practiceQuestions(gap.Indicator, pl.advancing(gap.Indicator), min(practiceSize, known.Lacking()))
	pl.offerMadeUp(a, course.ReviewPrefix, questions)
}

func (pl *planner) relevanceOf(gap record.Gap) float64 {
	relevance := 1.0
	if gap.Prerequisite {
		relevance = prerequisiteRelevance
	}
	if slices.Contains(pl.Steering.Focus, gap.Indicator) {
		relevance += focusRelevance
	}
	return relevance
}

// offerAuthorsTasks offers the tasks on the aim's skill that are not passed yet. It reports whether
// one of them is a new quiz that the learner could take now.
func (pl *planner) offerAuthorsTasks(a aim) (quizAhead bool) {
	lessonOffered := false
	visited := map[string]bool{}
	for _, task := range pl.Course.TasksOn(a.indicator) {
		isLesson := task.Type == course.Lesson
		// Only the first unread lesson is offered, since the author's order matters.
		if pl.progress.Passed(task.ID) || task.ID == pl.Course.Diagnostic || isLesson && lessonOffered {
			continue
		}
		a.need = pl.needFor(task, a.indicator)
		if a.need == 0 {
			continue
		}
		a.purpose = record.Show
		if isLesson {
			a.purpose = record.Learn
			lessonOffered = !pl.isSetAside(task.ID)
		}
		isNewQuiz := task.Type == course.Quiz && pl.progress.Tasks[task.ID].Submitted == 0
		if isNewQuiz && !pl.progress.isLocked(task) && !pl.isSetAside(task.ID) {
			quizAhead = true
		}
		pl.covered[a.indicator] = true
		pl.offerTask(a, task, visited)
	}
	return quizAhead
}

// needFor returns how much a task that is not passed yet would add to what is known of a skill.
func (pl *planner) needFor(task *course.Task, indicator string) float64 {
	known := pl.Model.Of(indicator)
	tried := pl.progress.Tasks[task.ID].Submitted > 0
	switch {
	case task.Type == course.Lesson && (known.Promising() || pl.maySkip(indicator)):
		return needSkimming
	case task.Type == course.Lesson:
		return needFull
	case tried && (task.Type == course.Project || pl.Course.IsGate(task.ID)):
		return needRevision
	case tried:
		// The same questions again prove little.
		return needRepeat
	case task.Type == course.Project:
		return needProject
	default:
		fresh := pl.useful(pl.questionsOf(task), indicator, pl.advancing(indicator), known.Lacking())
		return float64(len(fresh)) / float64(known.Lacking())
	}
}
