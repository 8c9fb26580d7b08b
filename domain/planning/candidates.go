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
	goalTaskValue         = 0.6
	lessonChance          = 0.95
	minutesPerQuestion    = 1

	needFull     = 1.0
	needRevision = 0.7
	needPractice = 0.6
	needUnlock   = 0.5
	needSkimming = 0.4 // a lesson on what the learner seems to know
	needRepeat   = 0.3 // a failed quiz that nothing requires
	needProject  = 0.2 // it is long, and a poor place to find out that a skill is missing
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
			pl.offerProbe(concern)
			continue
		}
		for _, task := range RemediesFor(pl.Course, concern) {
			pl.offerTask(task, candidate{Candidate: terms(record.Remedy, concern.Indicator, 1, 1, needFull)}, map[string]bool{})
		}
	}
	// What is out of reach here does not hold the learner up: the path carries on.
	pl.opensAt, pl.struggling = 0, false
}

func (pl *planner) offerProbe(concern Concern) {
	// Whoever missed a probe without taking its trap would only guess at another.
	last := pl.progress.Tasks[course.ProbePrefix+concern.Indicator]
	if concern.Since > 0 && last.At > concern.Since && last.Failures > 0 && pl.offerTeaching(concern.Indicator, urgent) {
		return
	}
	c := candidate{Candidate: terms(record.Probe, concern.Indicator, 1, 1, needFull)}
	pl.offerMadeUp(c, course.ProbePrefix, pl.probes(concern))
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
		case gap.Level >= mastery.Developing, known.Sound(): // enough to build on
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
	pl.gatherUpkeep(gaps)
}

func (pl *planner) awaitsGrade(indicator string) bool {
	return pl.progress.Tasks[course.ReviewPrefix+indicator].Pending ||
		slices.ContainsFunc(pl.Course.TasksOn(indicator), func(t *course.Task) bool { return pl.progress.Tasks[t.ID].Pending })
}

func (pl *planner) gatherFor(gap record.Gap, t tier) {
	if t == heldBack || pl.outranked(t) {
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
	maySkip := pl.maySkip(gap.Indicator)
	if maySkip && pl.offerPlacement(base(record.Diagnose, needFull)) || pl.offerTeaching(gap.Indicator, t) {
		pl.covered[gap.Indicator] = true
		return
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
			if known.Promising() || maySkip {
				need = needSkimming
			}
		case past.Submitted > 0 && (task.Type == course.Project || pl.Course.IsGate(task.ID)):
			need = needRevision
		case past.Submitted > 0: // the same questions again prove little
			need = needRepeat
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
		pl.offerMadeUp(
			base(record.Practise, needPractice),
			course.ReviewPrefix,
			pl.practice(gap.Indicator, known.NeedsNovel(), min(practiceSize, known.Lacking())),
		)
	}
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
		c.EvidenceNeed = min(c.EvidenceNeed, needUnlock)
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
		c.CompletionProbability = pl.Model.Predictor.Expect(pl.Course.WeightsInUse(), task.Indicators, task.Questions)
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

func (pl *planner) offerMadeUp(c candidate, prefix string, cards []*course.Metadata) bool {
	if len(cards) == 0 {
		return false
	}
	for _, card := range cards {
		c.questions = append(c.questions, card.ID)
	}
	c.TaskID = prefix + c.Indicator
	c.CompletionProbability = pl.Model.Predictor.Expect(pl.Course.WeightsInUse(), []string{c.Indicator}, c.questions)
	return pl.offer(c, float64(len(cards)*minutesPerQuestion))
}
