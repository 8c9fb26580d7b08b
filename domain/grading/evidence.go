package grading

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// strengths orders the kinds of evidence by how much they prove at best.
var strengths = map[record.EvidenceKind]float64{
	record.Observation:  1,
	record.ProjectWork:  0.9,
	record.OpenAnswer:   0.8,
	record.ClosedAnswer: 0.7,
	record.Skipped:      0.15,
	record.Reflection:   0.1,
}

const (
	secondaryRelevance = 0.5
	helpedStrength     = 0.5
	doubtedStrength    = 0.3
	// A learner's own confidence up to guessingUpTo is a guess, and from sureFrom on a belief.
	guessingUpTo = 0.3
	sureFrom     = 0.8
)

// Findings are the pieces of evidence that one marking gives.
type Findings struct {
	Pieces []record.Evidence
	// Correction is set if they take the place of what an earlier marking of the same work gave.
	Correction bool
}

// add names a piece, and makes it the one that stands for its claim.
func (f *Findings) add(p record.Evidence, claim *record.Claim, newID record.IDMaker) {
	p.ID = newID(record.EvidencePrefix)
	claim.EvidenceID = p.ID
	f.Pieces = append(f.Pieces, p)
}

// Join adds the findings of another marking.
func (f *Findings) Join(other Findings) {
	f.Pieces = append(f.Pieces, other.Pieces...)
	f.Correction = f.Correction || other.Correction
}

// Weigher turns the marks of one marking into evidence.
type Weigher struct {
	Marking
	NewID record.IDMaker
}

// piece returns what all evidence from a claim has in common.
func (w Weigher) piece(claim record.Claim, kind record.EvidenceKind) record.Evidence {
	p := record.Evidence{
		EventID:      w.EventID,
		EvaluationID: w.ID,
		TaskID:       w.TaskID,
		QuestionID:   claim.QuestionID,
		Indicator:    claim.Indicator,
		Kind:         kind,
		At:           w.At,
		Relevance:    1,
		Strength:     strengths[kind],
		Independent:  claim.Independent,
		Novel:        claim.Novel,
		Source:       claim.Source,
		Supersedes:   claim.EvidenceID,
	}
	if claim.Helped {
		p.Strength *= helpedStrength
	}
	return p
}

// Answers gives a piece for each indicator of each question that was judged.
func (w Weigher) Answers() Findings {
	var findings Findings
	for i := range w.Claims {
		claim := &w.Claims[i]
		if !slices.Contains(w.Judged, claim.QuestionID) {
			continue
		}
		if claim.EvidenceID != "" {
			findings.Correction = true
		}
		findings.add(w.answerEvidence(*claim), claim, w.NewID)
	}
	return findings
}

// Credits supersedes the credited answers' pieces with ones that raise no estimate and point at no
// misconception, since a credit says nothing about skill.
func (w Weigher) Credits() Findings {
	findings := Findings{Correction: len(w.Credited) > 0}
	for _, questionID := range w.Credited {
		for i := range w.Claims {
			claim := &w.Claims[i]
			if claim.QuestionID != questionID {
				continue
			}
			p := w.answerEvidence(*claim)
			p.Independent = false
			p.Novel = false
			p.Clues = record.Clues{}
			findings.add(p, claim, w.NewID)
		}
	}
	return findings
}

// answerEvidence returns what a judged answer says about one of its question's indicators.
func (w Weigher) answerEvidence(claim record.Claim) record.Evidence {
	q := w.Question(claim.QuestionID)
	mark := w.Mark(q.ID)
	p := w.piece(claim, evidenceKind(q, mark))
	p.Score = mark.Judgement.Score
	p.Evaluator = mark.Judgement.By
	p.Supports = p.Score >= w.Course.Policy.PassMark
	guessChance := answer.GuessChance(q.Item())
	p.GuessChance = record.Round(guessChance)
	p.Strength = record.Round(p.Strength * (1 - guessChance))
	if claim.Indicator != q.Indicators[0] {
		p.Relevance = secondaryRelevance
		return p
	}

	p.Clues = record.Clues{Primary: true, Traps: q.Traps}
	if !p.Supports {
		p.Clues.Signs = mark.Judgement.Signs
	}
	if mark.Confidence != nil {
		p.Clues.Sure = *mark.Confidence >= sureFrom
		p.Clues.Guessed = *mark.Confidence <= guessingUpTo
	}
	return p
}

func evidenceKind(q *course.Question, mark *record.Mark) record.EvidenceKind {
	switch {
	case mark.Skipped && mark.Judgement.By.Kind == record.ByRule:
		return record.Skipped
	case answer.TraitsOf(q.Type).NeedsGrader:
		return record.OpenAnswer
	default:
		return record.ClosedAnswer
	}
}

// Project gives one piece for each indicator of a complete project. It supersedes the piece
// of an earlier marking or draft, and takes over its independence.
func (w Weigher) Project(ledger mastery.Ledger) (Findings, error) {
	standing, err := ledger.Projects()
	if err != nil {
		return Findings{}, err
	}
	findings := Findings{Correction: w.Weighed()}
	for i := range w.Claims {
		claim := &w.Claims[i]
		if earlier, found := standing[mastery.ProjectSkill{TaskID: w.TaskID, Indicator: claim.Indicator}]; found {
			if earlier.At > w.At {
				// A later revision speaks for the project now.
				continue
			}
			claim.EvidenceID = earlier.ID
			// An unaided draft does not vouch for a revision that the tutor helped with, and a copied one takes nothing from it.
			claim.Independent = (earlier.Independent || earlier.Withdrawn && !claim.Helped) && !claim.Tutored
		}
		findings.add(w.projectEvidence(*claim), claim, w.NewID)
	}
	return findings, nil
}

// projectEvidence sums a project's criteria on one indicator into one piece.
// Its evaluator is the least sure of those who judged them.
func (w Weigher) projectEvidence(claim record.Claim) record.Evidence {
	criteria := w.criteriaOn(claim.Indicator)
	p := w.piece(claim, record.ProjectWork)
	if w.Copied {
		return withdrawn(p, w.Doubt.VerdictBy)
	}
	p.Score = weightedScore(w.Evaluation, criteria)
	p.Supports = p.Score >= w.Course.Policy.PassMark
	p.Evaluator = record.Rule()

	var traps, signs []string
	for _, criterion := range criteria {
		judgement := w.Mark(criterion.ID).Judgement
		if judgement.By.Confidence < p.Evaluator.Confidence || p.Evaluator.Kind == record.ByRule {
			p.Evaluator = judgement.By
		}
		var trap []string
		if criterion.Misconception != "" {
			trap = []string{criterion.Misconception}
		}
		traps = append(traps, trap...)
		if judgement.Score < w.Course.Policy.PassMark {
			signs = slices.Concat(signs, judgement.Signs, trap)
		}
	}
	p.Clues = record.Clues{Traps: sortedSet(traps), Signs: sortedSet(signs)}

	if w.Doubt != nil && !w.Doubt.Cleared {
		p.Strength *= doubtedStrength
	}
	p.Strength = record.Round(p.Strength)
	return p
}

// withdrawn returns a piece that says nothing of skill either way, since the work is someone else's.
func withdrawn(p record.Evidence, mentor string) record.Evidence {
	p.Withdrawn = true
	p.Strength = 0
	p.Independent = false
	p.Novel = false
	p.Evaluator = record.Evaluator{Kind: record.ByMentor, Name: mentor, Confidence: 1}
	return p
}
