package domain

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/variant"
	"stepwell/domain/wording"
)

// Paper is a task with the questions of one attempt, as one version of the course has them.
type Paper struct {
	Course    *course.Course
	Task      *course.Task
	Questions []*course.Question
}

// Sitting is the open attempt at a task, or the one that would open now.
type Sitting struct {
	Paper
	Attempt planning.Attempt
	Open    bool
}

// Sitting returns a task as the learner would meet it now.
func (s *State) Sitting(courses Courses, newest *course.Course, taskID string, now calendar.Time) (Sitting, error) {
	if attempt, open := s.Progress.Attempts[taskID]; open {
		c, err := courses.Version(attempt.CourseVersion)
		if err != nil {
			return Sitting{}, err
		}
		return Sitting{s.paper(c, taskID, attempt), attempt, true}, nil
	}
	if newest.Task(taskID) == nil {
		return Sitting{}, fault.New(fault.NotFound, "task_not_found", "there is no task %s for this learner", fault.Quote(taskID))
	}
	return s.newSitting(newest, taskID, nil, now), nil
}

// newSitting prepares an attempt. Only a made-up quiz is told its questions.
func (s *State) newSitting(c *course.Course, taskID string, questions []string, now calendar.Time) Sitting {
	attempt := planning.Attempt{
		Number: s.Progress.Tasks[taskID].Submitted + 1, CourseVersion: c.Version, Questions: questions, OpenedAt: now,
	}
	if task := c.Task(taskID); task != nil {
		attempt.Questions = planning.Pick(
			planning.Situation{Course: c, Model: &s.Model, Steering: s.Reviews.Steering, Seed: s.Incarnation},
			task,
		)
	}
	for _, id := range attempt.Questions {
		if c.Metadata(id).Variants == 0 {
			continue
		}
		if attempt.Values == nil {
			attempt.Values = map[string]course.Values{}
		}
		attempt.Values[id] = variant.Choose(c.Question(id), chance.Draw(s.Incarnation, id), s.Model.Variants[id])
	}
	if project, ok := strings.CutPrefix(taskID, course.ExplainPrefix); ok {
		attempt.Explains = new(s.Doubts[project])
	}
	return Sitting{Paper: s.paper(c, taskID, attempt), Attempt: attempt}
}

// explainQuestion is the id of the one question that asks a learner about their own project.
const explainQuestion = "explain"

func (s *State) paper(c *course.Course, taskID string, attempt planning.Attempt) Paper {
	p, voice := Paper{Course: c, Task: c.Task(taskID)}, s.Voice(c)
	_, subject, _ := strings.Cut(taskID, ":")
	if explains := attempt.Explains; explains != nil {
		if project := c.Task(subject); project != nil {
			subject = voice.Name(project.Title)
		}
		p.Task = &course.Task{ID: taskID, Type: course.Quiz, Title: course.Plain(voice.Say(wording.ExplainTitle, subject))}
		p.Questions = []*course.Question{{
			Metadata: course.Metadata{ID: explainQuestion, Type: course.Open},
			Content:  course.Content{Prompt: course.Plain(voice.Say(wording.ExplainPrompt, wording.Literal(explains.Text)))},
		}}
		return p
	}
	if p.Task == nil {
		phrase := wording.PracticeTitle
		if strings.HasPrefix(taskID, course.ProbePrefix) {
			phrase = wording.ProbeTitle
		}
		title := course.Plain(voice.Say(phrase, voice.Name(c.Indicator(subject).Title)))
		p.Task = &course.Task{ID: taskID, Type: course.Quiz, Title: title, Indicators: []string{subject}, Questions: attempt.Questions}
	}
	for _, id := range attempt.Questions {
		p.Questions = append(p.Questions, variant.Of(c.Question(id), attempt.Values[id]))
	}
	return p
}

// Question returns one of the paper's questions, or nil.
func (p Paper) Question(id string) *course.Question {
	if i := slices.IndexFunc(p.Questions, func(q *course.Question) bool { return q.ID == id }); i >= 0 {
		return p.Questions[i]
	}
	return nil
}

// Barrier returns why a new attempt at a task cannot open now, or nil.
func (s *State) Barrier(c *course.Course, task *course.Task, now calendar.Time) *fault.Error {
	past := s.Progress.Tasks[task.ID]
	if task.ID == c.Diagnostic && past.Submitted > 0 {
		return fault.New(fault.Conflict, "diagnostic_taken", "the diagnostic is taken only once")
	}
	if past.Pending {
		return fault.New(fault.Conflict, "grade_pending", "the last attempt at %q is still being marked", task.ID)
	}
	if locks := s.Progress.Locks(task); len(locks) > 0 {
		return fault.New(fault.Conflict, "task_locked", "%q opens once these are passed: %s", task.ID, strings.Join(locks, ", "))
	}
	if renewal := past.AttemptsRenewAt(c.Policy, now); renewal > 0 {
		return fault.New(fault.Conflict, "attempts_used",
			"the attempts at %q are used up; they renew after its lesson, a mentor's reply, or at %s", task.ID, renewal)
	}
	return nil
}

func (t *turn) taskOf(e *Event) string { return cmp.Or(e.TaskID, t.Progress.Current) }

// sittingFor returns the attempt that an event is about, if the learner may work on it.
func (t *turn) sittingFor(e *Event) (Sitting, error) {
	id := t.taskOf(e)
	if id == "" {
		return Sitting{}, fault.New(fault.Conflict, "no_current_task", "no task is assigned, so the event needs a taskId")
	}
	s, err := t.Sitting(t.courses, t.course, id, t.At)
	if err != nil {
		return s, err
	}
	if !s.Open {
		if barrier := t.Barrier(t.course, s.Task, t.At); barrier != nil {
			return s, barrier
		}
	}
	if e.Attempt != nil && *e.Attempt != s.Attempt.Number {
		return s, fault.New(fault.Conflict, "stale_attempt", "the attempt at %q is number %d, not %d", id, s.Attempt.Number, *e.Attempt)
	}
	if e.CourseVersion != nil && *e.CourseVersion != s.Course.Version {
		return s, fault.New(fault.Conflict, "stale_course_version",
			"the attempt at %q has course version %d, not %d", id, s.Course.Version, *e.CourseVersion)
	}
	return s, nil
}

// engage opens an attempt if need be, and notes that the learner is at work on it.
func (t *turn) engage(s Sitting) {
	if s.Attempt.StartedAt == 0 {
		s.Attempt.StartedAt = t.At
	}
	t.Progress.Attempts[s.Task.ID] = s.Attempt
}

func (t *turn) startTask(e *Event) error {
	s, err := t.sittingFor(e)
	if err != nil {
		return err
	}
	t.engage(s)
	t.Progress.SetAside(s.Task.ID, 0)
	// A learner who has met their goals may look at any task, and stays finished.
	if s.Task.ID != t.Progress.Current && t.Progress.Action.Type != record.Done {
		chosen := record.Candidate{
			TaskID:                s.Task.ID,
			Purpose:               record.Chosen,
			CompletionProbability: t.expectedScore(s),
		}
		t.makeCurrent(s, planning.Plan{Winner: chosen})
	}
	return nil
}

func (t *turn) expectedScore(s Sitting) float64 {
	return t.Model.Predictor.Expect(t.course.WeightsInUse(), s.Task.Indicators, s.Attempt.Questions)
}

func (t *turn) abandonTask(e *Event) error {
	s, err := t.sittingFor(e)
	if err != nil {
		return err
	}
	t.Progress.SetAside(s.Task.ID, t.At.Add(t.course.Policy.RecheckAfter))
	t.replan = true
	return nil
}

// saveWork is lenient, since an editor's last save may arrive after the submission.
func (t *turn) saveWork(e *Event) error {
	id := t.taskOf(e)
	_, open := t.Progress.Attempts[id]
	if _, met := t.Progress.Tasks[id]; !open && (id == "" || met || t.course.Task(id) != nil) {
		return nil
	}
	s, err := t.sittingFor(e)
	if err == nil {
		t.engage(s)
	}
	return err
}
