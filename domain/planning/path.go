package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// offerPath offers what would close the gaps and pass the goals' tasks. The gaps come with
// prerequisites first, so each knows by its turn whether it has to wait for one.
func (pl *planner) offerPath(gaps []record.Gap) {
	for _, gap := range gaps {
		t := pl.tierOf(gap.Indicator)
		if opens := pl.skillOpensAt(gap.Indicator); opens > 0 {
			pl.obstacles.opensBy(opens)
			pl.imposed[gap.Indicator] = heldBack
			continue
		}
		pl.imposed[gap.Indicator] = tierImposedBy(pl.Model.Of(gap.Indicator), t)
		pl.offerForGap(gap, t)
	}
	for _, goal := range pl.Goals {
		for _, id := range goal.Tasks {
			if !pl.progress.Passed(id) {
				a := aim{purpose: record.Finish, tier: ready, value: goalTaskValue, relevance: 1, need: needProject}
				pl.offerTask(a, pl.Course.Task(id))
			}
		}
	}
}

// tierOf returns the best tier that the prerequisites of some skills allow.
func (pl *planner) tierOf(indicators ...string) tier {
	t := ready
	for _, id := range indicators {
		for _, required := range pl.Course.Indicator(id).Requires {
			t = max(t, pl.imposed[required])
		}
	}
	return t
}

// tierImposedBy returns the best tier that a skill can have if it requires one that is short of its level.
func tierImposedBy(known mastery.Indicator, own tier) tier {
	switch {
	case known.Settled():
		return ready
	case known.Weak():
		return heldBack
	default:
		return max(own, early)
	}
}

// offerForGap offers a placement quiz or teaching if one of them is called for, else the author's
// tasks on the skill, and practice if none of those is a quiz that can be taken.
func (pl *planner) offerForGap(gap record.Gap, t tier) {
	known := pl.Model.Of(gap.Indicator)
	a := aim{indicator: gap.Indicator, tier: t, value: learningValue(known), relevance: pl.relevanceOf(gap)}
	if t == heldBack || pl.outranked(pl.rankOf(a, "")) {
		return
	}
	if pl.offerPlacement(a) || pl.offerTeaching(gap.Indicator, t) || pl.offerGuidance(a) {
		return
	}
	quizAhead := pl.offerAuthorsTasks(a)
	if quizAhead || known.Settled() {
		// What a settled skill still lacks is asked for in a shared quiz.
		return
	}
	a.purpose = record.Practise
	a.need = needPractice
	questions := pl.practiceQuestions(gap.Indicator, pl.advancing(gap.Indicator), known.Lacking())
	if pl.library.wantsGuidance(gap.Indicator, questions) {
		a.purpose = record.Remedy
		a.motive = guided
	}
	pl.offerMadeUp(a, course.ReviewPrefix, questions)
}

func (s *Situation) relevanceOf(gap record.Gap) float64 {
	relevance := 1.0
	if gap.Prerequisite {
		relevance = prerequisiteRelevance
	}
	if slices.Contains(s.Steering.Focus, gap.Indicator) {
		relevance += focusRelevance
	}
	return relevance
}

// offerAuthorsTasks offers the tasks on the aim's skill that are not passed yet. It reports whether
// one of them is a new quiz of the skill's own unit that the learner could take now.
func (pl *planner) offerAuthorsTasks(forSkill aim) (quizAhead bool) {
	lessonOffered := false
	for _, task := range pl.Course.TasksOn(forSkill.indicator) {
		isLesson := task.Type == course.Lesson
		// Only the first unread lesson is offered, since the author's order matters.
		if pl.progress.Passed(task.ID) || task.ID == pl.Course.Diagnostic || isLesson && lessonOffered {
			continue
		}
		if pl.isUnopened(task.ID) {
			pl.obstacles.opensBy(pl.Unopened[task.ID])
			continue
		}
		a := forSkill
		a.need = pl.needFor(task, a.indicator)
		if a.need == 0 {
			continue
		}
		a.purpose = record.Show
		if isLesson {
			a.purpose = record.Learn
			lessonOffered = !pl.isSetAside(task.ID)
		}
		isNew := pl.progress.Tasks[task.ID].Submitted == 0
		switch {
		case pl.placeOf(task.ID, a.indicator) > pl.placeOf("", a.indicator):
			// It has its turn in its own unit, and comes sooner only if nothing else can.
			a.tier = max(a.tier, early)
		case a.need == needRepeat || pl.Model.Of(a.indicator).Settled() && (!isNew || a.need == needSkimming):
			a.tier = max(a.tier, leftOver)
		case task.Type == course.Quiz && isNew && !endsUnit(task) && !pl.progress.isLocked(task) && !pl.isSetAside(task.ID):
			quizAhead = true
		}
		pl.offerTask(a, task)
	}
	return quizAhead
}

// endsUnit reports whether a task is for showing skills that have been learnt, and not for learning them.
func endsUnit(task *course.Task) bool { return task.Type == course.Project || task.Exam }

// needFor returns how much a task that is not passed yet would add to what is known of a skill.
func (pl *planner) needFor(task *course.Task, indicator string) float64 {
	known := pl.Model.Of(indicator)
	tried := pl.progress.Tasks[task.ID].Submitted > 0
	switch {
	case task.Type == course.Lesson && (known.Promising() || pl.maySkip(indicator)):
		return needSkimming
	case task.Type == course.Lesson:
		return needFull
	case tried && (endsUnit(task) || pl.Course.IsGate(task.ID)):
		return needRevision
	case tried:
		// The same questions again prove little.
		return needRepeat
	case endsUnit(task):
		return needProject
	default:
		fresh := pl.useful(pl.questionsOf(task), indicator, pl.advancing(indicator), known.Lacking())
		return float64(len(fresh)) / float64(known.Lacking())
	}
}

// offerVariants is the last resort after a slip. A new variant proves nothing until its question is
// fresh again, but to try again at once is better than to be sent away.
func (pl *planner) offerVariants(gaps []record.Gap) {
	for _, gap := range gaps {
		known := pl.Model.Of(gap.Indicator)
		if known.Doubts == 0 || pl.tierOf(gap.Indicator) == heldBack || pl.skillOpensAt(gap.Indicator) > 0 {
			continue
		}
		unsuited := func(q *course.Metadata) bool { return !pl.Model.Novel(q) || pl.reserved(q) || pl.isBarred(q) }
		questions := markedByRuleIfAny(without(pl.Course.QuestionsOn(gap.Indicator), unsuited))
		a := aim{
			purpose:   record.Practise,
			indicator: gap.Indicator,
			tier:      early,
			value:     learningValue(known),
			relevance: pl.relevanceOf(gap),
			need:      needRepeat,
			motive:    anotherGo,
		}
		if pl.offerMadeUp(a, course.ReviewPrefix, questions[:min(len(questions), quizMin)]) {
			return
		}
	}
}
