package domaintest

import (
	"stepwell/domain"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// regrade lists what a regrade makes of each answer to a question and, unless it is a dry run, carries it out.
func regrade(s *Story, l *line) error {
	dryRun := l.flag("dry-run")
	order := grading.Regrade{Credit: l.flag("credit")}
	order.QuestionID = l.word()
	for _, evaluation := range s.learner.Records.Evaluations {
		if evaluation.Mark(order.QuestionID) == nil {
			continue
		}
		order.Evaluations = append(order.Evaluations, evaluation.ID)
		if err := printRemark(s, &order, asStored(evaluation)); err != nil {
			return err
		}
	}
	for _, task := range order.Affected(s.learner.State.Progress.Attempts, s.learner.Newest()) {
		s.print("%s: the open attempt will be marked this way", taskName(task))
	}
	if dryRun {
		return nil
	}
	return s.apply(domain.Input{Regrade: &order})
}

// printRemark also gives the order the result of a program that it needs run.
func printRemark(s *Story, order *grading.Regrade, evaluation record.Evaluation) error {
	task := taskName(evaluation.TaskID)
	paper, err := s.learner.State.PaperOf(s.learner, &evaluation)
	if err != nil {
		return err
	}
	w := grading.Work{Paper: paper, Evaluation: &evaluation}
	if run := order.Rerun(w, s.learner.Newest()); run != nil {
		order.Reruns = record.Writable(order.Reruns)
		order.Reruns[w.ID] = *s.execute(*run)
	}
	remark := order.Remark(w, s.learner.Newest())
	switch {
	case remark.Spared:
		s.print("%s: a mentor's mark is spared", task)
	case remark.Misfit != nil:
		s.print("%s: the mark stays, since %s", task, remark.Misfit)
	case remark.Judgement == nil:
		s.print("%s: the mark stays", task)
	default:
		before := passName(w.Verdict())
		evaluation.Mark(order.QuestionID).Judgement = remark.Judgement
		after := passName(w.Verdict())
		s.print("%s: the mark becomes %v, and the quiz goes from %s to %s", task, remark.Judgement.Score, before, after)
	}
	return nil
}

func passName(passes *bool) string {
	switch {
	case passes == nil:
		return "pending"
	case *passes:
		return "passed"
	default:
		return "not passed"
	}
}
