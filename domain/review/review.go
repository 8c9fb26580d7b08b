// Package review looks back over a period of a learner's work.
package review

import (
	"cmp"
	"maps"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

const (
	// UnseenMax reviews in a row with no activity, and they stop until the learner is back.
	UnseenMax = 3

	difficultyStep, difficultyBound = 0.1, 0.2
	// surprise is the gap between expected and actual scores that moves the difficulty.
	surprise   = 0.15
	focusMax   = 3
	pointsMax  = 60
	easyFrom   = 0.95
	easyChance = 0.8
	hardBelow  = 0.4
	horizon    = 3650 * calendar.Day
	week       = 7 * calendar.Day
)

// Schedule is what one review leaves for the next.
type Schedule struct {
	From     calendar.Time      `json:"from"` // when the wait for the next began
	LastAt   calendar.Time      `json:"lastAt,omitempty"`
	LastSeq  int                `json:"lastSeq,omitempty"`
	Unseen   int                `json:"unseen,omitempty"`
	Progress map[string]float64 `json:"progress,omitempty"` // of each goal, at LastAt
	Met      []string           `json:"met,omitempty"`      // the goals that have had their milestone
	Steering record.Steering    `json:"steering,omitzero"`
}

// Due returns when the next periodic review is, or zero if they have stopped.
func (s *Schedule) Due(policy course.Policy, zone calendar.Zone, now calendar.Time) calendar.Time {
	if s.Unseen >= UnseenMax {
		return 0
	}
	return policy.QuietHours.Defer(max(now, zone.Add(s.From, policy.ReviewEvery)), zone)
}

// Saw notes the learner's activity. If reviews had stopped, a new period starts.
func (s *Schedule) Saw(now calendar.Time) {
	if s.Unseen >= UnseenMax {
		s.From = now
	}
	s.Unseen = 0
}

// Period is what a review looks at.
type Period struct {
	Course      *course.Course
	Goals       []course.Goal
	Model       *mastery.Model
	Passed      func(task string) bool
	Gaps        []string
	Decisions   []record.Decision
	Evaluations []record.Evaluation
	StartedAt   calendar.Time // the learner's first day
	Now         calendar.Time
}

// Make writes a review, all but its id and summary, and moves the schedule on.
func (s *Schedule) Make(occasion record.Occasion, p Period, seq int) record.Review {
	r := record.Review{Occasion: occasion, From: max(s.LastAt, p.StartedAt), At: p.Now, ShortOfEvidence: []string{}}
	for _, competency := range p.Course.Competencies {
		if len(competency.Indicators) > 0 {
			r.Competencies = append(r.Competencies, trendOf(competency, p, r.From))
		}
	}
	progress := map[string]float64{}
	for _, goal := range p.Goals {
		pace := s.paceOf(goal, p, r.From)
		r.Goals, progress[goal.ID] = append(r.Goals, pace), pace.Progress
	}
	for _, id := range p.Gaps {
		if p.Model.Of(id).Pieces < course.PiecesPerRise {
			r.ShortOfEvidence = append(r.ShortOfEvidence, id)
		}
	}
	r.TooEasy, r.TooHard, r.Recommendations = weighTasks(p)
	r.Steering = s.steer(r.Recommendations, p)
	if occasion == record.PeriodReview {
		s.Unseen++
	}
	s.From, s.LastAt, s.LastSeq, s.Progress, s.Steering = p.Now, p.Now, seq, progress, r.Steering
	return r
}

// trendOf walks back from the model as it is through the changes that the period logged.
func trendOf(competency course.Competency, p Period, from calendar.Time) record.CompetencyTrend {
	estimates := map[string]float64{}
	for _, indicator := range competency.Indicators {
		estimates[indicator.ID] = p.Model.Of(indicator.ID).Estimate
	}
	point := func(at calendar.Time) record.Point {
		sum := 0.0
		for _, indicator := range competency.Indicators {
			sum += estimates[indicator.ID]
		}
		return record.Point{At: at, Estimate: record.Round(sum / float64(len(estimates)))}
	}
	series, step := []record.Point{point(p.Now)}, p.Now.Since(from)/pointsMax
	for _, d := range slices.Backward(p.Decisions) {
		after, touched := point(d.At), false
		for _, change := range d.Indicators {
			if _, ours := estimates[change.Indicator]; ours {
				estimates[change.Indicator], touched = change.EstimateFrom, true
			}
		}
		if touched && d.At > from && series[len(series)-1].At.Since(d.At) > step {
			series = append(series, after)
		}
	}
	series = append(series, point(min(from, p.Now-1)))
	slices.Reverse(series)
	return record.CompetencyTrend{
		ID:     competency.ID,
		Series: series,
		Trend:  mastery.TrendOf(series[len(series)-1].Estimate - series[0].Estimate),
	}
}

// progressOf counts each level and each task of a goal as one step, and the pieces toward the next level as part of one.
func progressOf(goal course.Goal, p Period) float64 {
	done, steps := 0.0, float64(len(goal.Tasks))
	for _, id := range slices.Sorted(maps.Keys(goal.Targets)) {
		known, target := p.Model.Of(id), float64(goal.Targets[id])
		toward := float64(course.PiecesPerRise-known.Lacking()) / course.PiecesPerRise
		done, steps = done+min(target, float64(known.Level)+toward), steps+target
	}
	for _, id := range goal.Tasks {
		if p.Passed(id) {
			done++
		}
	}
	return record.Round(done / steps)
}

// paceOf dates a goal by the period's pace or, if the period brought nothing, by the pace since the start.
func (s *Schedule) paceOf(goal course.Goal, p Period, from calendar.Time) record.GoalPace {
	pace := record.GoalPace{ID: goal.ID, Progress: progressOf(goal, p)}
	// A burst within one day says little about a week.
	perMillisecond := func(gain float64, since calendar.Time) float64 {
		return gain / float64(max(p.Now.Since(since), calendar.Day))
	}
	rate := perMillisecond(pace.Progress-s.Progress[goal.ID], from)
	pace.PerWeek = record.Round(rate * float64(week))
	if rate <= 0 {
		rate = perMillisecond(pace.Progress, p.StartedAt)
	}
	if left := (1 - pace.Progress) / rate; rate > 0 && pace.Progress < 1 && left < float64(horizon) {
		pace.LikelyAt = p.Now.Add(calendar.Duration(left) / calendar.Minute * calendar.Minute)
	}
	return pace
}

// weighTasks calls a task too easy if a first attempt was as good as expected and nearly perfect,
// and too hard if a failed one went badly, was expected to, or was a revision.
func weighTasks(p Period) (easy, hard []string, recommendations []record.Recommendation) {
	easy, hard, recommendations = []string{}, []string{}, []record.Recommendation{}
	for _, e := range p.Evaluations {
		if e.Pending() || e.Void() || e.Explains != nil {
			continue
		}
		if e.Assigned && e.TaskID != p.Course.Diagnostic {
			recommendations = append(recommendations, record.Recommendation{TaskID: e.TaskID, Expected: e.Expected, Actual: e.Score})
		}
		switch {
		case p.Course.Task(e.TaskID) == nil || e.TaskID == p.Course.Diagnostic || slices.Contains(hard, e.TaskID):
		case e.Outcome != record.Pass && (min(e.Score, cmp.Or(e.Expected, 1)) < hardBelow || e.Previous != ""):
			hard = append(hard, e.TaskID)
		case e.Attempt == 1 && e.Score >= easyFrom && e.Expected >= easyChance:
			easy = append(easy, e.TaskID)
		}
	}
	return easy, hard, recommendations
}

// steer aims a little higher if the learner did better than expected, and lower if worse. It puts
// first the gaps with the lowest estimates.
func (s *Schedule) steer(recommendations []record.Recommendation, p Period) record.Steering {
	gap, difficulty := 0.0, s.Steering.Difficulty
	for _, r := range recommendations {
		gap += (r.Actual - r.Expected) / float64(len(recommendations))
	}
	switch {
	case gap >= surprise:
		difficulty += difficultyStep
	case gap <= -surprise:
		difficulty -= difficultyStep
	}
	focus := slices.SortedStableFunc(slices.Values(p.Gaps), func(a, b string) int {
		return cmp.Compare(p.Model.Of(a).Estimate, p.Model.Of(b).Estimate)
	})
	return record.Steering{
		Difficulty: record.Round(min(difficultyBound, max(-difficultyBound, difficulty))),
		Focus:      focus[:min(len(focus), focusMax)],
	}
}
