package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// A candidate's score is value × relevance × need × chance, less what it costs in time and in
// repetition. These are the terms that do not come from the model.
const (
	prerequisiteRelevance = 0.9   // A skill that no goal names, but that one requires.
	focusRelevance        = 0.125 // It is added for a skill that the last review put first.

	goalTaskValue = 0.6
	upkeepValue   = 0.6

	needFull     = 1.0
	needUpkeep   = 0.75
	needRevision = 0.7
	needPractice = 0.6
	needUnlock   = 0.5
	needSkimming = 0.4 // A lesson on what the learner seems to know.
	needRepeat   = 0.3 // A failed quiz that nothing requires.
	needProject  = 0.2 // It is long, and a poor place to find out that a skill is missing.

	lessonChance       = 0.95
	minutesPerQuestion = 1
	loadPerMinute      = 0.003
	loadMax            = 0.1
	costPerRepeat      = 0.04
)

// tier ranks candidates before their scores do.
type tier int

const (
	urgent   tier = iota // It decides what to teach: a diagnostic, a probe or a remedy.
	ready                // Its prerequisites are met.
	early                // A prerequisite is unmet, but nothing can be done about that now.
	setAside             // The learner turned away from it.
	heldBack             // A prerequisite must come first, so it is never assigned.
)

// aim is why a task would be given: the part of its score that does not depend on which task it is.
type aim struct {
	purpose   record.Purpose
	indicator string
	tier      tier
	value     float64
	relevance float64
	need      float64
}

// learningValue is higher for a skill with more left to learn, and never below a half.
func learningValue(known mastery.Indicator) float64 { return 1 - known.Estimate/2 }

// means is a task that could serve an aim.
type means struct {
	taskID  string
	chance  float64
	minutes float64
	// questions are those of a made-up quiz.
	questions []string
}

func lessonAsMeans(lesson *course.Task) means {
	return means{taskID: lesson.ID, chance: lessonChance, minutes: lesson.Minutes}
}

// candidate is a scored offer.
type candidate struct {
	record.Candidate
	tier      tier
	questions []string
}

// offer scores a task and keeps it as a candidate. It returns false if policy forbids the task for now.
func (pl *planner) offer(a aim, m means) bool {
	past := pl.progress.Tasks[m.taskID]
	if a.tier == heldBack || past.Pending {
		return false
	}
	repeats := len(recent(past.Given, pl.Course.Policy, pl.Now))
	if m.taskID == pl.progress.Current {
		// The assignment in hand is no repeat.
		repeats = max(0, repeats-1)
	} else if until := past.blockedUntil(pl.Course.Policy, pl.Now); until > 0 {
		pl.obstacles.opensBy(until)
		if past.Failures > 0 && !course.IsMadeUp(m.taskID) {
			pl.obstacles.struggling = true
		}
		return false
	}
	if pl.isSetAside(m.taskID) {
		a.tier = setAside
	}
	pl.candidates = append(pl.candidates, candidate{Candidate: score(a, m, repeats), tier: a.tier, questions: m.questions})
	return true
}

func score(a aim, m means, repeats int) record.Candidate {
	c := record.Candidate{
		TaskID:                m.taskID,
		Purpose:               a.purpose,
		Indicator:             a.indicator,
		LearningValue:         record.Round(a.value),
		GoalRelevance:         a.relevance,
		EvidenceNeed:          record.Round(a.need),
		CompletionProbability: m.chance,
		CognitiveLoad:         record.Round(min(loadMax, m.minutes*loadPerMinute)),
		RepetitionCost:        record.Round(float64(repeats) * costPerRepeat),
	}
	c.Score = record.Round(c.LearningValue*c.GoalRelevance*c.EvidenceNeed*c.CompletionProbability - c.CognitiveLoad - c.RepetitionCost)
	return c
}

// offerTask offers an author's task or, if it is locked, the tasks that lead to it.
// Visited holds the tasks that have been looked at already for this aim.
func (pl *planner) offerTask(a aim, task *course.Task, visited map[string]bool) {
	if visited[task.ID] {
		return
	}
	visited[task.ID] = true

	if locks := pl.progress.locks(task); len(locks) > 0 {
		a.purpose = record.Unlock
		a.relevance = record.Round(a.relevance * prerequisiteRelevance * prerequisiteRelevance)
		a.need = min(a.need, needUnlock)
		for _, id := range locks {
			pl.offerTask(a, pl.Course.Task(id), visited)
		}
		return
	}

	past := pl.progress.Tasks[task.ID]
	if past.Failures > 0 && a.purpose != record.Remedy {
		a.purpose = record.Redo
	}
	m := lessonAsMeans(task)
	if task.Type != course.Lesson {
		m.chance = pl.expect(task.Indicators, task.Questions)
	}
	offered := pl.offer(a, m)
	attemptsUsedUp := !offered && a.purpose == record.Redo && a.tier != heldBack && !past.Pending
	if attemptsUsedUp && past.lessonRenews(pl.Course.Policy, pl.Now) {
		pl.offerRereading(task)
	}
}

// offerRereading offers the lessons behind a task whose attempts are used up, since reading one renews them.
func (pl *planner) offerRereading(failed *course.Task) {
	for _, indicator := range failed.Indicators {
		a := pl.reteaching(indicator, ready)
		for _, task := range pl.Course.TasksOn(indicator) {
			if task.Type == course.Lesson && !pl.progress.isLocked(task) {
				pl.offer(a, lessonAsMeans(task))
			}
		}
	}
}

// reteaching is the aim of a lesson that the learner's work shows them to need.
func (pl *planner) reteaching(indicator string, t tier) aim {
	value := learningValue(pl.Model.Of(indicator))
	return aim{purpose: record.Remedy, indicator: indicator, tier: t, value: value, relevance: 1, need: needFull}
}

// offerMadeUp offers a quiz of the agent's own, whose id is the prefix and the aim's indicator.
func (pl *planner) offerMadeUp(a aim, prefix string, questions []*course.Metadata) bool {
	if len(questions) == 0 {
		return false
	}
	m := means{taskID: prefix + a.indicator, minutes: float64(len(questions) * minutesPerQuestion)}
	for _, q := range questions {
		m.questions = append(m.questions, q.ID)
	}
	m.chance = pl.expect([]string{a.indicator}, m.questions)
	return pl.offer(a, m)
}

func (pl *planner) expect(indicators, questions []string) float64 {
	return pl.Model.Predictor.Expect(pl.Course.WeightsInUse(), indicators, questions)
}

func (pl *planner) isSetAside(taskID string) bool {
	return pl.progress.Tasks[taskID].AsideUntil > pl.Now
}
