package attempt

import (
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

const (
	// settingPatience is short, since a setting that comes after the work is done is of no use.
	settingPatience   = calendar.Minute
	objectiveRunesMax = 1000
)

// RequestSetting returns the effect that asks the LLM to set a task among the learner's interests.
// The task never waits for it. It returns false if there is nothing to ask for.
func (s *Sitting) RequestSetting(interests []string, voice wording.Voice) (record.Effect, bool) {
	if len(interests) == 0 || s.Exam || course.IsMadeUp(s.Task.ID) {
		return record.Effect{}, false
	}
	request := &record.Personalise{
		Course:    voice.Name(s.Course.Title),
		Guidance:  GuidanceFor(s.Course, s.Task, voice),
		Language:  voice.Locale,
		Title:     voice.Name(s.Task.Title),
		Objective: wording.Shorten(voice.Read(s.Task.Objective), objectiveRunesMax),
		Interests: interests,
		Budget:    record.BudgetOf(s.Course.Policy),
	}
	for _, id := range s.Task.Indicators {
		request.Skills = append(request.Skills, voice.Name(s.Course.Indicator(id).Title))
	}
	return record.Effect{
		Key:         "personalise",
		Patience:    settingPatience,
		Subject:     record.Subject{TaskID: s.Task.ID, Attempt: s.Attempt.Number},
		Personalise: request,
	}, true
}

// Awaits reports whether the attempt that an effect was started for is still open.
func (o Open) Awaits(subject record.Subject) bool {
	a, open := o[subject.TaskID]
	return open && a.Number == subject.Attempt
}

// TakeSetting keeps a setting in a field of its own, unless it gives an answer away.
func (s *Sitting) TakeSetting(setting *record.Setting) {
	if !answer.Leaks(setting.Scene+"\n"+setting.Example, s.Questions...) {
		s.Attempt.Setting = setting
	}
}
