package grading

import (
	"slices"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// strengths orders the kinds of evidence by how much they prove.
var strengths = map[record.EvidenceKind]float64{
	record.Observation:  1,
	record.ProjectWork:  0.9,
	record.OpenAnswer:   0.8,
	record.ClosedAnswer: 0.7,
	record.Skipped:      0.15,
	record.Reflection:   0.1,
}

// Strength returns how much a kind of evidence proves at best.
func Strength(kind record.EvidenceKind) float64 { return strengths[kind] }

const (
	secondaryRelevance = 0.5
	helpedStrength     = 0.5
	doubtedStrength    = 0.3
	guessingUpTo       = 0.3
	sureFrom           = 0.8
)

func piece(e *record.Evaluation, claim record.Claim, kind record.EvidenceKind) record.Evidence {
	p := record.Evidence{
		EventID: e.EventID, EvaluationID: e.ID, TaskID: e.TaskID, QuestionID: claim.QuestionID, At: e.At,
		Indicator: claim.Indicator, Independent: claim.Independent, Novel: claim.Novel, Supersedes: claim.EvidenceID,
		Kind: kind, Strength: strengths[kind], Relevance: 1,
	}
	if claim.Helped {
		p.Strength *= helpedStrength
	}
	return p
}

// AnswerEvidence returns what a judged answer says about one of its question's indicators.
func AnswerEvidence(e *record.Evaluation, claim record.Claim, q *course.Question, passMark float64) record.Evidence {
	mark, kind := e.Mark(q.ID), record.ClosedAnswer
	switch {
	case mark.Skipped && mark.Judgement.By.Kind == record.ByRule:
		kind = record.Skipped
	case q.Type == course.Open:
		kind = record.OpenAnswer
	}
	p := piece(e, claim, kind)
	p.Score, p.Evaluator = mark.Judgement.Score, mark.Judgement.By
	p.Supports = p.Score >= passMark
	p.Strength = record.Round(p.Strength * (1 - answer.GuessChance(q.Item())))
	if claim.Indicator != q.Indicators[0] {
		p.Relevance = secondaryRelevance
		return p
	}
	p.Clues = record.Clues{Primary: true, Traps: q.Traps}
	if !p.Supports {
		p.Clues.Signs = mark.Judgement.Signs
	}
	if c := mark.Confidence; c != nil {
		p.Clues.Sure, p.Clues.Guessed = *c >= sureFrom, *c <= guessingUpTo
	}
	return p
}

// ProjectEvidence sums a fully judged project's criteria on one indicator into one piece.
// Its evaluator is the least sure of those who judged them.
func ProjectEvidence(e *record.Evaluation, claim record.Claim, task *course.Task, passMark float64) record.Evidence {
	p := piece(e, claim, record.ProjectWork)
	rubric := slices.DeleteFunc(slices.Clone(task.Rubric), func(c course.Criterion) bool { return c.Indicator != claim.Indicator })
	p.Score, p.Evaluator = weightedScore(e, rubric), record.Rule()
	p.Supports = p.Score >= passMark
	for _, criterion := range rubric {
		judgement := e.Mark(criterion.ID).Judgement
		if by := judgement.By; by.Confidence < p.Evaluator.Confidence || p.Evaluator.Kind == record.ByRule {
			p.Evaluator = by
		}
		if criterion.Misconception != "" {
			p.Clues.Traps = append(p.Clues.Traps, criterion.Misconception)
		}
		if judgement.Score < passMark {
			p.Clues.Signs = append(p.Clues.Signs, Signs(criterion, judgement)...)
		}
	}
	for _, ids := range []*[]string{&p.Clues.Traps, &p.Clues.Signs} {
		*ids = slices.Compact(slices.Sorted(slices.Values(*ids)))
	}
	if e.Doubt != nil && !e.Doubt.Cleared {
		p.Strength *= doubtedStrength
	}
	p.Strength = record.Round(p.Strength)
	return p
}

// Signs returns the misconceptions that the author or the grader ties to an unmet criterion.
func Signs(criterion course.Criterion, judgement *record.Judgement) []string {
	if criterion.Misconception == "" {
		return judgement.Signs
	}
	return append(slices.Clone(judgement.Signs), criterion.Misconception)
}
