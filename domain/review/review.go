// Package review looks back over a period of a learner's work, and steers the next one.
package review

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/planning"
	"stepwell/domain/record"
)

const (
	// surprise is the gap between expected and actual scores that moves the difficulty by one step.
	surprise        = 0.15
	difficultyStep  = 0.1
	difficultyBound = 0.2
	focusMax        = 3

	// A task is too easy from easyScore on, if at least easyChance was expected, and too hard below hardScore.
	easyScore  = 0.95
	easyChance = 0.8
	hardScore  = 0.4
)

// Period is what a review looks at.
type Period struct {
	Course   *course.Course
	Goals    []course.Goal
	Model    *mastery.Model
	Progress *planning.Progress
	// Decisions and Evaluations are those since the last review and those that it awaited, in order.
	// An evaluation appears each time that it changed.
	Decisions   []record.Decision
	Evaluations []record.Evaluation
	// StartedAt is the learner's first day.
	StartedAt calendar.Time
	Now       calendar.Time
	// Seq is the number of the input that the review is made in.
	Seq int
}

// Make writes a review, all but its id and summary, and moves the schedule on.
func (s *Schedule) Make(occasion record.Occasion, p Period) record.Review {
	r := record.Review{Occasion: occasion, From: max(s.LastAt, p.StartedAt), At: p.Now}
	for _, competency := range p.Course.Competencies {
		if len(competency.Indicators) > 0 {
			r.Competencies = append(r.Competencies, trendOf(competency, p, r.From))
		}
	}
	for _, goal := range p.Goals {
		r.Goals = append(r.Goals, paceOf(goal, s.Progress[goal.ID], p, r.From))
	}

	gaps := planning.Gaps(p.Course, p.Goals, p.Model)
	judged := s.judgedIn(p.Evaluations)
	r.ShortOfEvidence = shortOfEvidence(gaps, p.Model)
	r.TooEasy, r.TooHard = misfits(judged, p.Course)
	r.Recommendations = recommendations(judged, p.Course)
	r.Steering = record.Steering{
		Difficulty: steerDifficulty(s.Steering.Difficulty, r.Recommendations),
		Focus:      focus(gaps, p.Model),
	}
	s.moveOn(r, p)
	return r
}

// judgedIn returns the last form of each evaluation that got its first grade in the period and says
// something about skill. Work that an earlier review counted is not counted again for a correction.
func (s *Schedule) judgedIn(history []record.Evaluation) []record.Evaluation {
	last := map[string]int{}
	for i, e := range history {
		last[e.ID] = i
	}
	var judged []record.Evaluation
	for i, e := range history {
		uncounted := record.SeqOf(e.ID) > s.LastSeq || slices.Contains(s.Awaited, e.ID)
		if last[e.ID] == i && uncounted && !e.Pending() && !e.Void() && e.Explains == nil {
			judged = append(judged, e)
		}
	}
	return judged
}

func shortOfEvidence(gaps []record.Gap, model *mastery.Model) []string {
	short := []string{}
	for _, gap := range gaps {
		if model.Of(gap.Indicator).Pieces < course.PiecesPerRise {
			short = append(short, gap.Indicator)
		}
	}
	return short
}

// misfits calls an author's task too easy if a first attempt was as good as expected and nearly
// perfect, and too hard if a failed one went badly, was expected to, or was a revision.
func misfits(judged []record.Evaluation, c *course.Course) (easy, hard []string) {
	easy, hard = []string{}, []string{}
	for _, e := range judged {
		if c.Task(e.TaskID) == nil || e.TaskID == c.Diagnostic || slices.Contains(hard, e.TaskID) {
			continue
		}
		expectedBadly := 0 < e.Expected && e.Expected < hardScore
		switch {
		case e.Outcome != record.Pass && (e.Score < hardScore || expectedBadly || e.Previous != ""):
			hard = append(hard, e.TaskID)
		case e.Attempt == 1 && e.Score >= easyScore && e.Expected >= easyChance:
			easy = append(easy, e.TaskID)
		}
	}
	return easy, hard
}

func recommendations(judged []record.Evaluation, c *course.Course) []record.Recommendation {
	all := []record.Recommendation{}
	for _, e := range judged {
		if e.Assigned && e.TaskID != c.Diagnostic {
			all = append(all, record.Recommendation{TaskID: e.TaskID, Expected: e.Expected, Actual: e.Score})
		}
	}
	return all
}

// steerDifficulty aims a little higher if the learner did better than expected, and lower if worse.
func steerDifficulty(difficulty float64, recommendations []record.Recommendation) float64 {
	meanGap := 0.0
	for _, r := range recommendations {
		meanGap += (r.Actual - r.Expected) / float64(len(recommendations))
	}
	switch {
	case meanGap >= surprise:
		difficulty += difficultyStep
	case meanGap <= -surprise:
		difficulty -= difficultyStep
	}
	return record.Round(min(difficultyBound, max(-difficultyBound, difficulty)))
}

// focus returns the gaps with the lowest estimates.
func focus(gaps []record.Gap, model *mastery.Model) []string {
	var ids []string
	for _, gap := range gaps {
		ids = append(ids, gap.Indicator)
	}
	slices.SortStableFunc(ids, func(a, b string) int { return cmp.Compare(model.Of(a).Estimate, model.Of(b).Estimate) })
	return ids[:min(len(ids), focusMax)]
}

// Facts returns a review's part in the author's tally of tasks that are too easy or too hard.
func Facts(r record.Review) []record.Fact {
	var facts []record.Fact
	for _, id := range r.TooEasy {
		facts = append(facts, record.Fact{Kind: record.TaskTooEasy, Subject: id, Value: 1})
	}
	for _, id := range r.TooHard {
		facts = append(facts, record.Fact{Kind: record.TaskTooHard, Subject: id, Value: 1})
	}
	return facts
}
