package domaintest

import (
	"cmp"
	"fmt"

	"stepwell/domain/record"
)

// skillsNamed returns the skills that the line names, or else all of the course's.
func (s *Story) skillsNamed(l *line) ([]string, error) {
	skills := l.allWords()
	for _, id := range skills {
		if s.learner.Newest().Indicator(id) == nil {
			return nil, fmt.Errorf("the course has no skill %q", id)
		}
	}
	if len(skills) == 0 {
		for _, indicator := range s.learner.Newest().Indicators {
			skills = append(skills, indicator.ID)
		}
	}
	return skills, nil
}

func showLevels(s *Story, l *line) error {
	skills, err := s.skillsNamed(l)
	for _, id := range skills {
		s.print("%s: level %d", id, s.learner.State.Model.Of(id).Level)
	}
	return err
}

func showEstimates(s *Story, l *line) error {
	skills, err := s.skillsNamed(l)
	for _, id := range skills {
		known := s.learner.State.Model.Of(id)
		s.print("%s: level %d, estimate %s, confidence %s, %s",
			id, known.Level, percent(known.Estimate), percent(known.ConfidenceAt(s.learner.Now)), known.Trend())
	}
	return err
}

func (s *Story) sceneEvidence() []record.Evidence {
	return filter(s.learner.Records.Evidence, func(p record.Evidence) bool { return s.inScene(p.ID) })
}

// showEvidence prints the scene's pieces, or with the word "all" the whole ledger with its dates.
func showEvidence(s *Story, l *line) error {
	pieces := s.sceneEvidence()
	wholeLedger := l.flag("all")
	if wholeLedger {
		pieces = s.learner.Records.Evidence
	}
	for _, p := range pieces {
		text := when(wholeLedger, s.localTime(p.At)+", ")
		text += fmt.Sprintf("%s on %s: %s", sourceName(p), p.Indicator, cmp.Or(when(p.Withdrawn, "withdrawn"), scoreName(p.Score)))
		text += when(p.Supports && p.Score < 1, ", supports")
		text += cmp.Or(when(p.Independent, ", independent"), ", dependent")
		text += when(p.Contradicts != "", ", contradicts "+s.sourceNames(p.Contradicts))
		text += when(p.Supersedes != "", ", supersedes the earlier piece from "+s.sourceNames(p.Supersedes))
		s.print("%s", text)
	}
	return nil
}

func showWeights(s *Story, _ *line) error {
	for _, p := range s.sceneEvidence() {
		s.print("%s on %s: %s, strength %.2f, relevance %v, judged by %s with confidence %v",
			sourceName(p), p.Indicator, p.Kind, p.Strength, p.Relevance, evaluatorName(p.Evaluator), p.Evaluator.Confidence)
	}
	return nil
}

// showChanges prints what the log says of the model, or with the word "misconceptions" only of those.
func showChanges(s *Story, l *line) error {
	onlyMisconceptions := l.flag("misconceptions")
	for _, decision := range s.sceneDecisions() {
		for _, change := range decision.Indicators {
			if !onlyMisconceptions {
				s.print("%s: level %d → %d, estimate %s → %s, citing %s", change.Indicator, change.LevelFrom, change.LevelTo,
					percent(change.EstimateFrom), percent(change.EstimateTo), s.sourceNames(change.Evidence...))
			}
		}
		for _, change := range decision.Misconceptions {
			s.print("%s: %s → %s, citing %s", misconceptionName(change.ID),
				cmp.Or(change.From, "unlisted"), cmp.Or(change.To, "unlisted"), s.sourceNames(change.Evidence...))
		}
	}
	return nil
}

func showMisconceptions(s *Story, _ *line) error {
	cases := s.learner.State.Misconceptions
	for _, id := range cases.Listed() {
		s.print("%s: %s", misconceptionName(id), cases[id].Status)
	}
	return nil
}

func showVersion(s *Story, _ *line) error {
	s.print("The model is at version %d.", s.learner.State.ModelVersion)
	return nil
}
