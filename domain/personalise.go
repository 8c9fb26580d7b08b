package domain

import (
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// personalise asks for a setting that suits the learner's interests. The task never waits for it.
func (t *turn) personalise(s Sitting) {
	const patience, objectiveRunesMax = calendar.Minute, 1000
	if !t.llm || len(t.Profile.Interests) == 0 || course.IsMadeUp(s.Task.ID) {
		return
	}
	request := &record.Personalise{
		Language: t.voice.Locale, Title: t.voice.Name(s.Task.Title), Interests: t.Profile.Interests, Budget: t.budget(),
		Objective: wording.Shorten(t.voice.Read(s.Task.Objective), objectiveRunesMax),
	}
	for _, id := range s.Task.Indicators {
		request.Skills = append(request.Skills, t.voice.Name(t.course.Indicator(id).Title))
	}
	t.start(record.Effect{
		Key: "personalise", Patience: patience, Personalise: request,
		Subject: record.Subject{TaskID: s.Task.ID, Attempt: s.Attempt.Number},
	})
}

// takeSetting keeps a setting in a field of its own, unless it gives an answer away.
func (t *turn) takeSetting(r *record.Result) error {
	id := r.Effect.Subject.TaskID
	if attempt, open := t.Progress.Attempts[id]; r.Setting == nil || !open || attempt.Number != r.Effect.Subject.Attempt {
		return nil
	}
	s, err := t.Sitting(t.courses, t.course, id, t.At)
	if err == nil && !answer.Leaks(r.Setting.Scene+"\n"+r.Setting.Example, s.Questions...) {
		s.Attempt.Setting = r.Setting
		t.Progress.Attempts[id] = s.Attempt
	}
	return err
}
