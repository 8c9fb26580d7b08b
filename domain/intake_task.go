package domain

import (
	"cmp"

	"stepwell/domain/attempt"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file takes in what a learner does while they work on a task.

func startTask(s *step, e *event.Event) (news, error) {
	sitting, err := sittingFor(s, e)
	if err != nil {
		return news{}, err
	}
	s.Progress.Attempts.Start(sitting, s.At)
	if chosen, changed := s.Progress.Choose(sitting.Task.ID, expectedScore(s, sitting)); changed {
		makeCurrent(s, sitting.Paper, chosen)
	}
	return news{}, nil
}

func expectedScore(s *step, sitting attempt.Sitting) float64 {
	return s.Model.Predictor.Expect(s.course.WeightsInUse(), sitting.Task.Indicators, sitting.Attempt.Questions)
}

func abandonTask(s *step, e *event.Event) (news, error) {
	sitting, err := sittingFor(s, e)
	if err != nil {
		return news{}, err
	}
	s.Progress.SetAside(sitting.Task.ID, s.At.Add(s.course.Policy.RecheckAfter))
	return replan, nil
}

// saveWork is lenient, since an editor's last save may arrive after the submission.
func saveWork(s *step, e *event.Event) (news, error) {
	id := s.taskOf(e)
	_, known := s.Progress.Tasks[id]
	if !s.Progress.Attempts.Has(id) && (id == "" || known || s.course.Task(id) != nil) {
		return news{}, nil
	}
	sitting, err := sittingFor(s, e)
	if err != nil {
		return news{}, err
	}
	s.Progress.Attempts.Start(sitting, s.At)
	return news{}, nil
}

func takeSetting(s *step, r *record.Result) error {
	if r.Setting == nil || !s.Progress.Attempts.Awaits(r.Effect.Subject) {
		return nil
	}
	sitting, err := s.sitting(r.Effect.Subject.TaskID)
	if err != nil {
		return err
	}
	sitting.TakeSetting(r.Setting)
	s.Progress.Attempts.Update(sitting)
	return nil
}

func takeReflection(s *step, e *event.Event, reflection event.Note) (news, error) {
	s.Watch.Heard(reflection.Text)
	if err := encourage(s, reflection.Text); err != nil {
		return news{}, err
	}
	if s.taskOf(e) == "" {
		return news{}, nil
	}
	sitting, err := s.sitting(s.taskOf(e))
	if err != nil {
		return news{}, err
	}
	return news{evidence: grading.Reflected(e, sitting.Task, s.At)}, nil
}

func publishWebsite(s *step, _ *event.Event, site event.Website) (news, error) {
	link, err := grading.ReadLink(site.URL)
	if err != nil {
		return news{}, fault.FieldError("data.url", err)
	}
	s.start(s.Watch.Published(link, s.At))
	return news{}, nil
}

func takeVisit(s *step, r *record.Result) {
	visit := r.Effect.Visit
	found := cmp.Or(r.Visit, new(record.VisitResult))
	s.Watch.Visited(visit.URL, found.Digest, s.At)
	if found.Fault != nil && visit.Tell {
		s.Watch.FoundDeadLink()
		s.say(feedback.DeadLink(visit.URL, found.Fault.Cause, s.voice()))
	}
}
