package planning

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

const (
	// StallAfter assigned tasks with no task passed and no new level, more of the same will not help.
	// Since progress is finite, this also bounds every loop.
	StallAfter = 12
	// switchMargin is by how much a candidate must beat the current task to take its place.
	switchMargin = 0.15
	runnersUpMax = 3
)

// Situation is all that planning looks at besides the learner's Progress.
type Situation struct {
	Course   *course.Course
	Goals    []course.Goal
	Model    *mastery.Model
	Concerns []Concern
	// Doubted lists the projects that the learner has yet to explain.
	Doubted  []string
	Steering record.Steering
	Seed     string
	Now      calendar.Time
}

// Concern is a misconception that calls for a remedy, or else for Probes questions.
type Concern struct {
	Misconception string // empty for an unnamed one
	Indicator     string
	Probes        int
	Since         calendar.Time // when it came to be suspected
	// Slip says that there is just one sign. It is followed up only with a question that is hard to get wrong by chance.
	Slip bool
}

// Plan is the next best action.
type Plan struct {
	Type record.ActionType
	// Keep says that the current task stays, and that nothing else is set.
	Keep      bool
	Winner    record.Candidate
	Questions []string // of a made-up quiz
	RunnersUp []record.Candidate
	// Until is when time alone will open something, or zero.
	Until calendar.Time
	// Impasse says why a mentor is needed.
	Impasse Impasse
	Gaps    []record.Gap
}

// Impasse is a reason to call a mentor.
type Impasse int

// The reasons.
const (
	Exhausted  Impasse = iota // the course has nothing left
	Struggling                // attempts and remedies are used up
	Stalled                   // many tasks brought no progress
)

// tier ranks candidates before their scores do.
type tier int

const (
	urgent tier = iota // it decides what to teach: a diagnostic, a probe, a remedy
	ready
	early    // a prerequisite is unmet, but nothing can be done about that now
	setAside // the learner turned away from it
	heldBack // a prerequisite must come first; never assigned
)

type candidate struct {
	record.Candidate
	tier      tier
	questions []string
}

// planner gathers the candidates of one plan.
type planner struct {
	Situation
	progress   *Progress
	candidates []candidate
	opensAt    calendar.Time // the first time at which something that would help is allowed
	struggling bool
	// covered holds the indicators that time or a pending grade will bring evidence on, or a task does now.
	covered map[string]bool
}

// Plan picks what comes next. There is always an answer.
func (p *Progress) Plan(s Situation) Plan {
	pl := &planner{Situation: s, progress: p, covered: map[string]bool{}, candidates: make([]candidate, 0, 2*runnersUpMax+2)}
	finished := !slices.ContainsFunc(s.Goals, func(g course.Goal) bool { return !p.Met(g, s.Model) })
	pl.gatherUrgent(finished)
	if finished && len(pl.candidates) == 0 {
		return Plan{Type: record.Done}
	}
	if pl.underWay() {
		return Plan{Type: record.AssignTask, Keep: true}
	}
	gaps := Gaps(s.Course, s.Goals, s.Model)
	if p.StalledAt > 0 {
		if finished {
			return Plan{Type: record.Done}
		}
		return Plan{Type: record.CallMentor, Impasse: Stalled, Until: p.restEnds(s.Course.Policy), Gaps: gaps}
	}
	if !finished {
		pl.gather(gaps)
	}
	if plan, found := pl.best(); found {
		return plan
	}
	switch {
	case pl.struggling:
		return Plan{Type: record.CallMentor, Impasse: Struggling, Until: pl.opensAt, Gaps: gaps}
	case pl.opensAt > 0 || p.Awaiting():
		return Plan{Type: record.Wait, Until: pl.opensAt}
	default:
		return Plan{Type: record.CallMentor, Impasse: Exhausted, Gaps: gaps}
	}
}

// underWay reports whether the learner is at work on the current task.
func (pl *planner) underWay() bool {
	current := pl.progress.Current
	return current != "" && pl.progress.Attempts[current].StartedAt > 0 && pl.progress.Tasks[current].AsideUntil <= pl.Now
}

// CheckStall stops the run of tasks once it is fruitless, and starts a new one after a rest.
func (p *Progress) CheckStall(policy course.Policy, now calendar.Time) {
	switch {
	case p.StalledAt == 0 && p.Fruitless >= StallAfter:
		p.StalledAt = now
	case p.StalledAt > 0 && p.restEnds(policy) <= now:
		p.Unstall()
	}
}

func (p *Progress) restEnds(policy course.Policy) calendar.Time {
	return p.StalledAt.Add(max(policy.FreshAfter, policy.RecheckAfter))
}

func (pl *planner) best() (Plan, bool) {
	slices.SortStableFunc(pl.candidates, func(a, b candidate) int { // ties keep the author's order
		return cmp.Or(cmp.Compare(a.tier, b.tier), cmp.Compare(b.Score, a.Score))
	})
	if len(pl.candidates) == 0 {
		return Plan{}, false
	}
	winner := pl.candidates[0]
	plan := Plan{Type: record.AssignTask, Winner: winner.Candidate, Questions: winner.questions}
	listed := map[string]bool{winner.TaskID: true}
	for _, c := range pl.candidates {
		if c.TaskID == pl.progress.Current && c.tier == winner.tier && c.Score+switchMargin >= winner.Score {
			return Plan{Type: record.AssignTask, Keep: true}, true
		}
		if !listed[c.TaskID] && len(plan.RunnersUp) < runnersUpMax {
			plan.RunnersUp, listed[c.TaskID] = append(plan.RunnersUp, c.Candidate), true
		}
	}
	return plan, true
}

// offer scores a candidate and keeps it, unless policy forbids the task for now.
func (pl *planner) offer(c candidate, minutes float64) bool {
	const loadPerMinute, loadMax, costPerRepeat = 0.003, 0.1, 0.04
	task, policy := pl.progress.Tasks[c.TaskID], pl.Course.Policy
	if c.tier == heldBack || task.Pending {
		return false
	}
	repeats := len(task.recentlyGiven(policy, pl.Now))
	if c.TaskID == pl.progress.Current {
		repeats = max(0, repeats-1) // the assignment in hand is no repeat
	} else if until := task.blockedUntil(policy, pl.Now); until > 0 {
		pl.opens(until)
		pl.struggling = pl.struggling || task.Failures > 0 && !course.IsMadeUp(c.TaskID)
		return false
	}
	if task.AsideUntil > pl.Now {
		c.tier = setAside
	}
	c.CognitiveLoad = record.Round(min(loadMax, minutes*loadPerMinute))
	c.RepetitionCost = record.Round(float64(repeats) * costPerRepeat)
	c.Score = record.Round(c.LearningValue*c.GoalRelevance*c.EvidenceNeed*c.CompletionProbability - c.CognitiveLoad - c.RepetitionCost)
	pl.candidates = append(pl.candidates, c)
	return true
}

// outranked reports whether no candidate of a tier could win or be needed as a runner-up.
func (pl *planner) outranked(t tier) bool {
	return len(pl.candidates) > runnersUpMax && slices.ContainsFunc(pl.candidates, func(c candidate) bool { return c.tier < t })
}

func (pl *planner) opens(at calendar.Time) { pl.opensAt = calendar.Earliest(pl.opensAt, at) }
