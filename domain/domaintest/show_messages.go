package domaintest

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/record"
)

var messageKinds = []string{
	"assignment", "feedback", "reminder", "hint", "example", "mentor", "review", "support", "tutor", "announcement",
}

// showMessages prints the scene's messages, of the kinds that the line names or else of all.
func showMessages(s *Story, l *line) error {
	kinds := l.allWords()
	for _, kind := range kinds {
		if !slices.Contains(messageKinds, kind) {
			return fmt.Errorf("there is no kind of message %q", kind)
		}
	}
	for _, m := range s.learner.Records.Messages {
		if s.inScene(m.ID) && (len(kinds) == 0 || slices.Contains(kinds, string(m.Kind))) {
			s.print("%s (%s%s): %s", cmp.Or(m.From, "Agent"), m.Kind, when(m.About != "", ", on "+m.About), m.Text)
			for _, related := range m.Related {
				s.print("  Related: %s", related.Title)
			}
		}
	}
	return nil
}

func showNudges(s *Story, _ *line) error {
	for _, decision := range s.sceneDecisions() {
		if nudge := decision.Nudge; nudge != nil {
			s.print("%s: %s on %s (trigger: %s, cause: %s)",
				s.localTime(decision.At), nudge.Rung, taskName(nudge.TaskID), nudge.Trigger, nudge.Cause)
		}
	}
	return nil
}

func showTimers(s *Story, _ *line) error {
	for _, name := range slices.Sorted(maps.Keys(s.learner.Timers)) {
		s.print("Booked for %s: %s", s.localTime(s.learner.Timers[name]), name)
	}
	return nil
}

func showReviews(s *Story, _ *line) error {
	for _, review := range s.learner.Records.Reviews {
		if s.inScene(review.ID) {
			s.print("%s: %s review", s.localTime(review.At), review.Occasion)
		}
	}
	return nil
}

// reviewParts words each part of a review.
var reviewParts = map[string]func(*Story, record.Review){
	"trends": func(s *Story, r record.Review) {
		for _, competency := range r.Competencies {
			var chart []string
			for _, point := range competency.Series {
				chart = append(chart, percent(point.Estimate))
			}
			s.print("%s is %s: %s", competency.ID, competency.Trend, list(chart))
		}
	},
	"goals": func(s *Story, r record.Review) {
		for _, goal := range r.Goals {
			likely := when(goal.LikelyAt > 0, ", likely on "+s.localTime(goal.LikelyAt))
			s.print("%s: %s done, %s a week%s", goal.ID, percent(goal.Progress), percent(goal.PerWeek), likely)
		}
	},
	"evidence": func(s *Story, r record.Review) {
		s.print("Short of evidence: %s", list(r.ShortOfEvidence))
	},
	"tasks": func(s *Story, r record.Review) {
		s.print("Too easy: %s. Too hard: %s.", list(r.TooEasy), list(r.TooHard))
	},
	"recommendations": func(s *Story, r record.Review) {
		for _, past := range r.Recommendations {
			s.print("%s: expected %s, got %s", taskName(past.TaskID), percent(past.Expected), percent(past.Actual))
		}
	},
	"steering": func(s *Story, r record.Review) {
		s.print("Difficulty aimed for: %+.1f. First come: %s.", r.Steering.Difficulty, list(r.Steering.Focus))
	},
}

// showReview prints the named parts of the last review.
func showReview(s *Story, l *line) error {
	reviews := s.learner.Records.Reviews
	if len(reviews) == 0 {
		return errors.New("there has been no review")
	}
	for _, name := range l.allWords() {
		printPart, known := reviewParts[name]
		if !known {
			return fmt.Errorf("a review has no part %q", name)
		}
		printPart(s, reviews[len(reviews)-1])
	}
	return nil
}

// showDialogue prints what the tutor said in the scene.
func showDialogue(s *Story, _ *line) error {
	for _, m := range s.learner.Records.Messages {
		if m.Source == "" || !s.inScene(m.ID) {
			continue
		}
		place := fmt.Sprintf("%s, attempt %d", cmp.Or(m.QuestionID, taskName(m.TaskID)), m.Attempt)
		s.print("Tutor (%s, on %s%s): %s%s", m.Source, place, when(m.Ready, ", ready to go back"), m.Text, describeReview(m.Review))
	}
	return nil
}

func describeReview(review *record.DraftReview) string {
	if review == nil {
		return ""
	}
	var text strings.Builder
	for _, criterion := range review.Criteria {
		verdict := "for the learner to check"
		if criterion.Met != nil {
			verdict = cmp.Or(when(*criterion.Met, "met"), "not yet met")
		}
		fmt.Fprintf(&text, "\n%s: %s%s", criterion.ID, verdict, when(criterion.Comment != "", ". "+criterion.Comment))
	}
	return text.String() + describeNotes(review.Notes)
}
