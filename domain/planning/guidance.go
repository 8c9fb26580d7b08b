package planning

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// This file is for a learner who has read all there is on a skill twice, and is still lost.
// They get guided practice and, if that fails too, a mentor.

// offerGuidance offers a doubtful prerequisite, or else practice with hints, in the place of a third reading.
// It reports whether it has seen to the skill, which it also has if that is now left to a mentor.
func (pl *planner) offerGuidance(a aim) bool {
	if !pl.library.readInVain(a.indicator) || pl.library.readSinceEvidence(a.indicator) {
		return false
	}
	if pl.library.needsMentor(a.indicator) {
		pl.obstacles.needsMentor = true
		pl.obstacles.opensBy(pl.progress.Tasks[course.ReviewPrefix+a.indicator].At.Add(pl.Course.Policy.FreshAfter))
		return true
	}
	if pl.offerPrerequisite(a.indicator, a.tier) {
		return true
	}
	a.purpose = record.Remedy
	a.motive = guided
	a.need = needFull
	// Work with hints is no evidence, so its questions need not be fresh.
	unsuited := func(q *course.Metadata) bool { return pl.reserved(q) || pl.isBarred(q) }
	questions := markedByRuleIfAny(without(pl.Course.QuestionsOn(a.indicator), unsuited))
	questions = pl.rank(questions, isSecondaryOn(a.indicator))
	offered := pl.offerMadeUp(a, course.ReviewPrefix, questions[:min(len(questions), quizMin)])
	return offered && !pl.isSetAside(course.ReviewPrefix+a.indicator)
}

// readInVain reports whether a skill is lost though every reading on it is worn out.
func (l library) readInVain(indicator string) bool {
	return l.Model.Of(indicator).Lost() && len(l.readingsOn(indicator)) > 0 && len(l.worthReading(indicator)) == 0
}

// needsMentor reports whether guided practice has just failed too, with no reading, mentor's reply or new version since.
func (l library) needsMentor(indicator string) bool {
	practice := l.progress.Tasks[course.ReviewPrefix+indicator]
	justFailed := practice.Failures > 0 && !practice.Pending && l.Now.Since(practice.At) < l.Course.Policy.FreshAfter
	return justFailed && practice.Guided && practice.RenewedAt <= practice.At && l.readInVain(indicator)
}

// Refer returns the skills that a plan leaves to a mentor for the first time since their practice failed.
func (p *Progress) Refer(plan Plan) []string {
	var news []string
	for _, skill := range plan.forMentor {
		if practice := p.Tasks[course.ReviewPrefix+skill]; !practice.Referred {
			practice.Referred = true
			p.Tasks[course.ReviewPrefix+skill] = practice
			news = append(news, skill)
		}
	}
	return news
}

// skillsForMentor returns the skills that the goals need and that the agent has no more ways to teach.
func (p *Progress) skillsForMentor(s Situation) []string {
	l := library{Situation: &s, progress: p}
	var skills []string
	for _, indicator := range s.Course.Indicators {
		if l.needsMentor(indicator.ID) {
			skills = append(skills, indicator.ID)
		}
	}
	if len(skills) == 0 {
		return nil
	}
	gaps := Gaps(s.Course, s.Goals, s.Model)
	return slices.DeleteFunc(skills, func(id string) bool {
		return !slices.ContainsFunc(gaps, func(gap record.Gap) bool { return gap.Indicator == id })
	})
}
