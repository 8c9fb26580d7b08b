package domaintest

import (
	"stepwell/domain/record"
)

func setUpLLM(s *Story, _ *line) error {
	s.learner.LLM = true
	return nil
}

func isGrade(e record.Effect) bool   { return e.Grade != nil }
func isComment(e record.Effect) bool { return e.Comment != nil }
func isSetting(e record.Effect) bool { return e.Personalise != nil }
func isSupport(e record.Effect) bool { return e.Support != nil }

// llmMarks answers the oldest request for marks, with a score for each question or criterion that the line names.
func llmMarks(s *Story, l *line) error {
	const sure = 0.9
	effect, err := s.findEffect("marks from the LLM", isGrade)
	if err != nil {
		return err
	}
	judgement := record.Judgement{
		By:      record.Evaluator{Kind: record.ByLLM, Confidence: l.number("confidence", sure)},
		Comment: l.option("comment"),
		Quote:   l.option("quote"),
		Notes:   notesOf(l),
		Signs:   splitList(l.option("misconception")),
	}
	earned := l.flag("having-earned-trust")
	judgements := map[string]record.Judgement{}
	for _, o := range l.allOptions() {
		judgement.Score = l.parseNumber(o.value)
		judgements[o.name] = judgement
	}
	return s.finish(record.Result{Effect: effect, Judgements: judgements, Earned: earned})
}

// llmComments answers the oldest request for a comment that the learner may read.
func llmComments(s *Story, l *line) error {
	effect, err := s.findEffect("a comment from the LLM", isComment)
	if err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Comment: l.word(), Notes: notesOf(l)})
}

func llmSetsScene(s *Story, l *line) error {
	effect, err := s.findEffect("a setting from the LLM", isSetting)
	if err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Setting: &record.Setting{Scene: l.word(), Example: l.option("example")}})
}

func llmAnswers(s *Story, l *line) error {
	effect, err := s.findEffect("an answer from the LLM", isSupport)
	if err != nil {
		return err
	}
	advice := s.adviceWithNoLLM(effect)
	advice.Written = &record.Answer{Text: l.word()}
	return s.finish(record.Result{Effect: effect, Advice: advice})
}

func llmEscalates(s *Story, l *line) error {
	effect, err := s.findEffect("an answer from the LLM", isSupport)
	if err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Advice: &record.Advice{Summary: l.word(), Declined: true}})
}

// llmStaysDown lets the oldest request to the LLM go unanswered for as long as the agent is willing to wait.
func llmStaysDown(s *Story, _ *line) error {
	effect, err := s.findEffect("the LLM", func(e record.Effect) bool {
		return isGrade(e) || isComment(e) || isSetting(e) || isSupport(e) || isTutor(e)
	})
	if err != nil {
		return err
	}
	if isTutor(effect) {
		return s.finishTurn(effect, nil)
	}
	if isSupport(effect) {
		return s.finish(record.Result{Effect: effect, Advice: s.adviceWithNoLLM(effect)})
	}
	if err := s.passTime(effect.Patience); err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Failure: &record.Failure{Reason: "the LLM did not answer", Outage: true}})
}

// llmTalksNonsense ends a request for marks as the Worker does when a reply is still unusable after its repair.
func llmTalksNonsense(s *Story, _ *line) error {
	effect, err := s.findEffect("marks from the LLM", isGrade)
	if err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect, Failure: &record.Failure{Reason: "the LLM's reply was unusable"}})
}
