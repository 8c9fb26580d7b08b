package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/attempt"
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

// tier says how pressing a candidate is.
type tier int

const (
	urgent   tier = iota // It decides what to teach, or mends what went wrong: a diagnostic, a probe or a remedy.
	due                  // It is the shared quiz of checks and reviews, and its time has come.
	ready                // Its prerequisites are met.
	leftOver             // It is on a skill that the learner can move on from.
	early                // A prerequisite is unmet, but nothing can be done about that now.
	setAside             // The learner turned away from it.
	heldBack             // A prerequisite must come first, so it is never assigned.
)

// rank orders candidates before their scores do, so that a learner finishes one unit before the next.
type rank struct {
	tier tier
	// place is the index of the candidate's unit.
	place int
}

func (r rank) compare(other rank) int {
	return cmp.Or(cmp.Compare(r.tier, other.tier), cmp.Compare(r.place, other.place))
}

func byRank(a, b candidate) int { return cmp.Or(a.compare(b.rank), cmp.Compare(b.Score, a.Score)) }

func (pl *planner) rankOf(a aim, taskID string) rank {
	if a.tier == urgent {
		return rank{tier: urgent}
	}
	return rank{tier: a.tier, place: pl.placeOf(taskID, a.indicator)}
}

func (pl *planner) placeOf(taskID, indicator string) int {
	place, _ := pl.syllabus.Place(taskID, indicator)
	return place
}

// aim is why a task would be given: the part of its score that does not depend on which task it is.
type aim struct {
	purpose   record.Purpose
	indicator string
	tier      tier
	value     float64
	relevance float64
	need      float64
	// These are only for the learner's rationale.
	motive  motive
	leadsTo string
}

// claim is all of an aim that decides how a task will rank.
type claim struct {
	tier   tier
	weight float64
	// need is kept apart from the weight, since it is capped on the way to a locked task's key.
	need float64
}

func (a aim) claim() claim { return claim{tier: a.tier, weight: a.value * a.relevance, need: a.need} }

// covers reports whether a task could rank no higher for another claim than for this one.
func (c claim) covers(other claim) bool {
	return c.tier <= other.tier && c.weight >= other.weight && c.need >= other.need
}

// learningValue is higher for a skill with more left to learn, and never below a half.
func learningValue(known mastery.Indicator) float64 { return 1 - known.Estimate/2 }

// means is a task that could serve an aim.
type means struct {
	taskID  string
	chance  float64
	minutes float64
	// questions are those of a made-up quiz, and study is the content of a made-up lesson.
	questions []*course.Metadata
	study     *attempt.Study
}

func lessonAsMeans(lesson *course.Task) means {
	return means{taskID: lesson.ID, chance: lessonChance, minutes: lesson.Minutes}
}

// candidate is a scored offer.
type candidate struct {
	record.Candidate
	rank
	motive    motive
	leadsTo   string
	questions []*course.Metadata
	study     *attempt.Study
}

// offer scores a task and keeps it as a candidate. It returns false if policy forbids the task for now.
func (pl *planner) offer(a aim, m means) bool {
	past := pl.progress.Tasks[m.taskID]
	if a.tier == heldBack || past.Pending {
		return false
	}
	if pl.isUnopened(m.taskID) {
		pl.obstacles.opensBy(pl.Unopened[m.taskID])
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
	pl.candidates = append(pl.candidates, candidate{
		Candidate: score(a, m, repeats),
		rank:      pl.rankOf(a, m.taskID),
		motive:    a.motive,
		leadsTo:   a.leadsTo,
		questions: m.questions,
		study:     m.study,
	})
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
// It passes over a task that has been looked at for as good an aim, so that a long chain is walked only once.
func (pl *planner) offerTask(a aim, task *course.Task) {
	if earlier, found := pl.claims[task.ID]; found && earlier.covers(a.claim()) {
		return
	}
	pl.claims[task.ID] = a.claim()

	if pl.progress.isLocked(task) {
		if a.purpose != record.Unlock {
			// A key is worth the same however many locks lie behind it.
			a.relevance = record.Round(a.relevance * prerequisiteRelevance * prerequisiteRelevance)
			a.need = min(a.need, needUnlock)
		}
		a.purpose = record.Unlock
		a.leadsTo = task.ID
		for _, id := range task.Requires {
			if !pl.progress.Passed(id) {
				pl.offerTask(a, pl.Course.Task(id))
			}
		}
		return
	}

	if a.tier != urgent {
		a = pl.inItsTurn(a, task)
	}
	if pl.outranked(pl.rankOf(a, task.ID)) {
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

// inItsTurn holds a task back for its skills' prerequisites, and a project or an exam for the skills themselves.
func (pl *planner) inItsTurn(a aim, task *course.Task) aim {
	a.tier = max(a.tier, pl.tierOf(task.Indicators...))
	if !endsUnit(task) {
		return a
	}
	// A skill that no question can show has to be shown by the task itself.
	unsettled := func(id string) bool { return !pl.Model.Of(id).Settled() }
	underWay := func(id string) bool {
		return unsettled(id) && pl.imposed[id] >= early && len(pl.Course.QuestionsOn(id)) > 0
	}
	switch {
	case slices.ContainsFunc(task.Indicators, underWay) && pl.progress.Tasks[task.ID].Failures == 0:
		a.tier = max(a.tier, early)
	case !slices.ContainsFunc(task.Indicators, unsettled):
		a.motive = skillsAreSound
	}
	return a
}

// offerMadeUp offers a quiz of the agent's own, whose id is the prefix and the aim's indicator.
func (pl *planner) offerMadeUp(a aim, prefix string, questions []*course.Metadata) bool {
	if len(questions) == 0 {
		return false
	}
	return pl.offer(a, means{
		taskID:    prefix + a.indicator,
		chance:    pl.expect([]string{a.indicator}, idsOf(questions)),
		minutes:   float64(len(questions) * minutesPerQuestion),
		questions: questions,
	})
}

func idsOf(questions []*course.Metadata) []string {
	var ids []string
	for _, q := range questions {
		ids = append(ids, q.ID)
	}
	return ids
}

func (s *Situation) expect(indicators, questions []string) float64 {
	return s.Model.Predictor.Expect(s.Course.WeightsInUse(), indicators, questions)
}

func (pl *planner) isSetAside(taskID string) bool {
	return pl.progress.Tasks[taskID].AsideUntil > pl.Now
}
