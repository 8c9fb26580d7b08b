package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// Terms of the score that do not come from the model.
const (
	prerequisiteRelevance = 0.9
	focusRelevance        = 0.125
	reviewRelevance       = 0.6
	goalTaskValue         = 0.6
	lessonChance          = 0.95
	minutesPerQuestion    = 1

	needFull     = 1.0
	needRevision = 0.7
	needPractice = 0.6
	needProject  = 0.5
	needSkimming = 0.4 // a lesson on what the learner seems to know
	practiceSize = 3
)

func terms(purpose record.Purpose, indicator string, value, relevance, need float64) record.Candidate {
	return record.Candidate{
		Purpose: purpose, Indicator: indicator,
		LearningValue: record.Round(value), GoalRelevance: relevance, EvidenceNeed: record.Round(need),
	}
}

func (pl *planner) gatherUrgent(finished bool) {
	if !finished && pl.progress.DiagnosticPending(pl.Course) {
		// It outweighs the rest, since it cannot be failed.
		c := candidate{Candidate: terms(record.Diagnose, "", 1, 1, needFull)}
		c.TaskID, c.CompletionProbability = pl.Course.Diagnostic, 1
		pl.offer(c, 0)
	}
	for _, project := range pl.Doubted {
		c := candidate{Candidate: terms(record.Explain, "", 1, 1, needFull)}
		c.TaskID, c.CompletionProbability = course.ExplainPrefix+project, lessonChance
		pl.offer(c, minutesPerQuestion)
	}
	for _, concern := range pl.Concerns {
		if concern.Probes > 0 {
			c := candidate{Candidate: terms(record.Probe, concern.Indicator, 1, 1, needFull)}
			pl.offerMadeUp(c, course.ProbePrefix, pl.probes(concern))
			continue
		}
		for _, task := range RemediesFor(pl.Course, concern) {
			pl.offerTask(task, candidate{Candidate: terms(record.Remedy, concern.Indicator, 1, 1, needFull)}, map[string]bool{})
		}
	}
	// What is out of reach here does not hold the learner up: the path carries on.
	pl.opensAt, pl.struggling = 0, false
}

// Remedies reports whether a task remedies a misconception. Any lesson on its indicator serves an unnamed one.
func Remedies(task *course.Task, concern Concern) bool {
	if concern.Misconception == "" {
		return task.Type == course.Lesson && slices.Contains(task.Indicators, concern.Indicator)
	}
	return slices.Contains(task.Remedies, concern.Misconception)
}

// RemediesFor returns the tasks that remedy a misconception.
func RemediesFor(c *course.Course, concern Concern) []*course.Task {
	var remedies []*course.Task
	for _, task := range c.TasksOn(concern.Indicator) {
		if task.ID != c.Diagnostic && Remedies(task, concern) {
			remedies = append(remedies, task)
		}
	}
	return remedies
}

// gather offers what would close the gaps, pass the goals' tasks or keep a skill from fading.
func (pl *planner) gather(gaps []record.Gap) {
	// passOn holds the tier that each gap imposes on what requires it.
	passOn := map[string]tier{}
	tierAfter := func(indicators ...string) tier {
		t := ready
		for _, id := range indicators {
			for _, required := range pl.Course.Indicator(id).Requires {
				t = max(t, passOn[required])
			}
		}
		return t
	}
	for _, gap := range gaps {
		t := tierAfter(gap.Indicator)
		pl.gatherFor(gap, t)
		switch known := pl.Model.Of(gap.Indicator); {
		case gap.Level >= mastery.Developing: // enough to build on
		case known.Weak() || pl.covered[gap.Indicator] && !known.Promising() && !pl.awaitsGrade(gap.Indicator):
			passOn[gap.Indicator] = heldBack
		default:
			passOn[gap.Indicator] = max(t, early)
		}
	}
	for _, goal := range pl.Goals {
		for _, id := range goal.Tasks {
			if task := pl.Course.Task(id); !pl.progress.Tasks[id].Passed() {
				c := candidate{Candidate: terms(record.Finish, "", goalTaskValue, 1, needProject), tier: tierAfter(task.Indicators...)}
				pl.offerTask(task, c, map[string]bool{})
			}
		}
	}
	pl.gatherReviews(gaps)
}

func (pl *planner) awaitsGrade(indicator string) bool {
	return pl.progress.Tasks[course.ReviewPrefix+indicator].Pending ||
		slices.ContainsFunc(pl.Course.TasksOn(indicator), func(t *course.Task) bool { return pl.progress.Tasks[t.ID].Pending })
}

func (pl *planner) gatherFor(gap record.Gap, t tier) {
	if t == heldBack {
		return
	}
	known, relevance := pl.Model.Of(gap.Indicator), 1.0
	if gap.Prerequisite {
		relevance = prerequisiteRelevance
	}
	if slices.Contains(pl.Steering.Focus, gap.Indicator) {
		relevance += focusRelevance
	}
	base := func(purpose record.Purpose, need float64) candidate {
		return candidate{Candidate: terms(purpose, gap.Indicator, 1-known.Estimate/2, relevance, need), tier: t}
	}
	lessonOffered, quizAhead, walked := false, false, map[string]bool{}
	for _, task := range pl.Course.TasksOn(gap.Indicator) {
		past := pl.progress.Tasks[task.ID]
		if past.Passed() || task.ID == pl.Course.Diagnostic || task.Type == course.Lesson && lessonOffered {
			continue
		}
		purpose, need := record.Show, needProject
		switch {
		case task.Type == course.Lesson: // only the first unread one: the author's order matters
			purpose, need, lessonOffered = record.Learn, needFull, past.AsideUntil <= pl.Now
			if known.Promising() {
				need = needSkimming
			}
		case past.Submitted > 0:
			need = needRevision
		case task.Type == course.Quiz:
			fresh := pl.useful(pl.cardsOf(task), gap.Indicator, known.NeedsNovel(), known.Lacking())
			if need = float64(len(fresh)) / float64(known.Lacking()); need == 0 {
				continue
			}
			quizAhead = quizAhead || len(pl.progress.Locks(task)) == 0 && past.AsideUntil <= pl.Now
		}
		pl.covered[gap.Indicator] = true
		pl.offerTask(task, base(purpose, need), walked)
	}
	if !quizAhead { // the author's own quizzes come before made-up ones
		pl.offerMadeUp(base(record.Practise, needPractice), course.ReviewPrefix, pl.practice(gap.Indicator, known.NeedsNovel()))
	}
}

func (pl *planner) gatherReviews(gaps []record.Gap) {
	opensAt, targets := pl.opensAt, targetsOf(pl.Goals)
	for _, indicator := range pl.Course.Indicators {
		id, known := indicator.ID, pl.Model.Of(indicator.ID)
		if targets[id] == 0 || !known.Fading(pl.Now) || slices.ContainsFunc(gaps, func(g record.Gap) bool { return g.Indicator == id }) {
			continue
		}
		c := candidate{Candidate: terms(record.Refresh, id, goalTaskValue, reviewRelevance, 1-known.ConfidenceAt(pl.Now)), tier: ready}
		pl.offerMadeUp(c, course.ReviewPrefix, pl.practice(id, false))
	}
	pl.opensAt = opensAt // a review closes no gap, so nobody waits for one
}

// offerTask offers an author's task or, if it is locked, the tasks that lead to it.
func (pl *planner) offerTask(task *course.Task, c candidate, walked map[string]bool) {
	if walked[task.ID] {
		return
	}
	walked[task.ID] = true
	past := pl.progress.Tasks[task.ID]
	if locks := pl.progress.Locks(task); len(locks) > 0 {
		c.Purpose, c.GoalRelevance = record.Unlock, record.Round(c.GoalRelevance*prerequisiteRelevance*prerequisiteRelevance)
		c.EvidenceNeed = min(c.EvidenceNeed, needProject)
		for _, id := range locks {
			pl.offerTask(pl.Course.Task(id), c, walked)
		}
		return
	}
	if past.Failures > 0 && c.Purpose != record.Remedy {
		c.Purpose = record.Redo
	}
	c.TaskID, c.CompletionProbability = task.ID, lessonChance
	if task.Type != course.Lesson {
		c.CompletionProbability = pl.Model.Predictor.Chance(task.Indicators)
	}
	if !pl.offer(c, task.Minutes) && c.tier != heldBack && c.Purpose == record.Redo && !past.Pending {
		pl.offerRereading(task)
	}
}

// offerRereading offers the lessons behind a task whose attempts are used up.
func (pl *planner) offerRereading(failed *course.Task) {
	for _, indicator := range failed.Indicators {
		for _, task := range pl.Course.TasksOn(indicator) {
			if task.Type == course.Lesson && len(pl.progress.Locks(task)) == 0 {
				c := candidate{Candidate: terms(record.Remedy, indicator, 1-pl.Model.Of(indicator).Estimate/2, 1, needFull), tier: ready}
				c.TaskID, c.CompletionProbability = task.ID, lessonChance
				pl.offer(c, task.Minutes)
			}
		}
	}
}

func (pl *planner) offerMadeUp(c candidate, prefix string, cards []*course.Card) {
	if len(cards) == 0 {
		return
	}
	c.TaskID, c.CompletionProbability = prefix+c.Indicator, pl.Model.Predictor.Chance([]string{c.Indicator})
	for _, card := range cards {
		c.questions = append(c.questions, card.ID)
	}
	pl.offer(c, float64(len(cards)*minutesPerQuestion))
}
