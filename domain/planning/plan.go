package planning

import (
	"slices"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/misconception"
	"stepwell/domain/record"
	"stepwell/domain/unit"
)

const (
	// switchMargin is by how much a candidate must beat the current task to take its place.
	switchMargin = 0.15
	runnersUpMax = 3
)

// Situation is all that planning looks at besides the learner's Progress.
type Situation struct {
	Course   *course.Course
	Goals    []course.Goal
	Model    *mastery.Model
	Concerns []misconception.Concern
	// Signs lists the author's misconceptions that the learner has shown a sign of, and not put right.
	Signs []string
	// Doubted lists the projects that the learner has yet to explain.
	Doubted []string
	// Owed lists the projects that were found copied, and are to be done again.
	Owed []string
	// Unopened holds when each task opens that has yet to.
	Unopened calendar.Times
	Steering record.Steering
	// Withdrawn is set if the learner has left the course, so that nothing is to be given to them.
	Withdrawn bool
	// Archived is the same for a course that is put away.
	Archived bool
	// Seed breaks ties, so that learners who are alike do not all get the same questions.
	Seed string
	Now  calendar.Time
}

// Plan is the next best action.
type Plan struct {
	Type record.ActionType
	// Keep says that the current task stays, and that nothing else is set.
	Keep      bool
	Winner    record.Candidate
	RunnersUp []record.Candidate
	// Questions are those of the winner, if it is a made-up quiz.
	Questions []string
	// Study is the content of the winner, if it is a made-up lesson.
	Study *attempt.Study
	// Until is when time alone will open something, or zero.
	Until calendar.Time

	// These go into the winner's rationale.
	motive  motive
	leadsTo string
	// awaits says what a learner who is to wait is waiting for.
	awaits awaited
	// These say why a mentor is needed.
	impasse impasse
	gaps    []record.Gap
	// forMentor holds the skills that only a mentor can help with now, whatever else there is to do.
	forMentor []string
}

// Unsticks reports whether a learner with this plan no longer needs a mentor for being stuck.
func (p Plan) Unsticks(progressed bool) bool {
	return p.Type == record.Done || progressed && p.Type != record.CallMentor && len(p.forMentor) == 0
}

// awaited is something to wait for.
type awaited int

const (
	freshness awaited = iota
	grade
	newWork     // A mentor has seen that the course has nothing left.
	readmission // The learner is withdrawn.
	reopening   // The course is put away.
	opening     // The task in leadsTo has yet to open.
)

// impasse is a reason to call a mentor.
type impasse string

const (
	exhausted  impasse = "exhausted"  // The course has nothing left.
	struggling impasse = "struggling" // Attempts and remedies are used up.
	untaught   impasse = "untaught"   // Reading and guided practice have both failed.
	stalled    impasse = "stalled"    // Many tasks brought no progress.
)

// planner gathers the candidates of one plan.
type planner struct {
	Situation
	progress   *Progress
	candidates []candidate
	obstacles  obstacles
	library    library
	syllabus   *unit.Syllabus
	// imposed holds, for each skill that is short of its level, the best tier of those that require it.
	imposed map[string]tier
	// claims holds what each of the author's tasks was last looked at for.
	claims map[string]claim
	// checks are those that may share a made-up quiz.
	checks []check
}

// obstacles is what kept tasks from being offered. It decides the plan if there is no candidate.
type obstacles struct {
	// opensAt is the first time at which something that would help is allowed, or zero.
	opensAt calendar.Time
	// struggling is set if an author's task is out of reach because the learner kept failing it.
	struggling bool
	// needsMentor is set if a skill is left to a mentor.
	needsMentor bool
}

func (o *obstacles) opensBy(at calendar.Time) { o.opensAt = calendar.Earliest(o.opensAt, at) }

// Plan picks what comes next. There is always an answer.
func (p *Progress) Plan(s Situation) Plan {
	takeBackUnopened(p, s.Unopened)
	if s.Withdrawn || s.Archived {
		return planNothing(p, s)
	}
	plan := planFreely(p, s)
	if plan.Type == record.CallMentor && p.MentorRestsUntil > s.Now {
		return Plan{Type: record.Wait, Until: calendar.Earliest(plan.Until, p.MentorRestsUntil), awaits: newWork}
	}
	plan.forMentor = p.skillsForMentor(s)
	return plan
}

// planNothing leaves a learner where they are, if they or the course have stopped.
func planNothing(p *Progress, s Situation) Plan {
	switch {
	case p.Current != "":
		return Plan{Type: record.AssignTask, Keep: true}
	case p.Action.Type == record.Done && p.metAll(s):
		return Plan{Type: record.Done}
	case s.Archived:
		return Plan{Type: record.Wait, awaits: reopening}
	default:
		return Plan{Type: record.Wait, awaits: readmission}
	}
}

func (p *Progress) metAll(s Situation) bool {
	return !slices.ContainsFunc(s.Goals, func(goal course.Goal) bool { return !p.Met(goal, s.Model) })
}

func planFreely(p *Progress, s Situation) Plan {
	p.checkStall(s.Course.Policy, s.Now)
	pl := &planner{
		Situation:  s,
		progress:   p,
		candidates: make([]candidate, 0, 2*runnersUpMax+2),
		library:    library{Situation: &s, progress: p},
		syllabus:   unit.SyllabusOf(s.Course),
		imposed:    map[string]tier{},
		claims:     map[string]claim{},
	}
	goalsMet := p.metAll(s)
	pl.offerUrgent(goalsMet)
	if goalsMet && len(pl.candidates) == 0 {
		return Plan{Type: record.Done}
	}
	if pl.underWay() {
		return Plan{Type: record.AssignTask, Keep: true}
	}
	if goalsMet && p.isStalled() {
		return Plan{Type: record.Done}
	}
	if goalsMet {
		return pl.best()
	}

	gaps := Gaps(s.Course, s.Goals, s.Model)
	if p.isStalled() {
		return Plan{Type: record.CallMentor, Until: p.stallEnds(s.Course.Policy), impasse: stalled, gaps: gaps}
	}
	pl.offerPath(gaps)
	pl.offerUpkeep(gaps)
	if len(pl.candidates) == 0 {
		pl.offerVariants(gaps)
	}
	if len(pl.candidates) > 0 {
		return pl.best()
	}
	return pl.obstacles.plan(&s, p.Awaiting(), gaps)
}

// plan says what stands in the way of a learner for whom there is no candidate.
func (o *obstacles) plan(s *Situation, awaitsGrade bool, gaps []record.Gap) Plan {
	switch opens := s.openingAt(o.opensAt); {
	case o.needsMentor:
		return Plan{Type: record.CallMentor, Until: o.opensAt, impasse: untaught, gaps: gaps}
	case o.struggling:
		return Plan{Type: record.CallMentor, Until: o.opensAt, impasse: struggling, gaps: gaps}
	case awaitsGrade:
		return Plan{Type: record.Wait, Until: o.opensAt, awaits: grade}
	case opens != "":
		return Plan{Type: record.Wait, Until: o.opensAt, awaits: opening, leadsTo: opens}
	case o.opensAt > 0:
		return Plan{Type: record.Wait, Until: o.opensAt, awaits: freshness}
	default:
		return Plan{Type: record.CallMentor, impasse: exhausted, gaps: gaps}
	}
}

// underWay reports whether the learner is at work on the current task.
func (pl *planner) underWay() bool {
	current := pl.progress.Current
	return current != "" && pl.progress.Attempts[current].Started() && !pl.isSetAside(current)
}

// best picks among the candidates, of which there must be one.
func (pl *planner) best() Plan {
	// The sort is stable, so that ties keep the author's order.
	slices.SortStableFunc(pl.candidates, byRank)
	winner := pl.candidates[0]
	plan := Plan{Type: record.AssignTask, Winner: winner.Candidate, Study: winner.study, motive: winner.motive, leadsTo: winner.leadsTo}
	listed := map[string]bool{winner.TaskID: true}
	for _, c := range pl.candidates {
		closeEnough := c.rank == winner.rank && c.Score+switchMargin >= winner.Score
		if c.TaskID == pl.progress.Current && closeEnough {
			return Plan{Type: record.AssignTask, Keep: true}
		}
		// One that scores higher and has to wait its turn was never in the running.
		if !listed[c.TaskID] && c.Score <= winner.Score && len(plan.RunnersUp) < runnersUpMax {
			plan.RunnersUp = append(plan.RunnersUp, c.Candidate)
			listed[c.TaskID] = true
		}
	}
	plan.Questions = idsOf(pl.fill(winner))
	return plan
}

// outranked reports whether no candidate of a rank could win or be needed as a runner-up.
func (pl *planner) outranked(r rank) bool {
	return len(pl.candidates) > runnersUpMax && slices.ContainsFunc(pl.candidates, func(c candidate) bool { return c.compare(r) < 0 })
}
