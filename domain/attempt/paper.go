package attempt

import (
	"slices"
	"strings"

	"stepwell/domain/course"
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

// Question returns one of the paper's questions, or nil.
func (p Paper) Question(id string) *course.Question {
	for _, q := range p.Questions {
		if q.ID == id {
			return q
		}
	}
	return nil
}

// Heading names the task and one of its questions, and repeats what that asks.
func (p Paper) Heading(questionID string, voice wording.Voice) string {
	i := slices.IndexFunc(p.Questions, func(q *course.Question) bool { return q.ID == questionID })
	place := "**" + voice.Name(p.Task.Title) + "**, " + voice.Say(wording.QuestionName, i+1)
	return place + "\n\n> " + strings.ReplaceAll(strings.TrimSpace(voice.Read(p.Questions[i].Prompt)), "\n", "\n> ")
}

// IsDiagnostic reports whether the task is the course's diagnostic.
func (p Paper) IsDiagnostic() bool { return p.Task.ID == p.Course.Diagnostic }

// PaperOf returns what the learner saw when they handed in an evaluation's work. The course must be
// the version that the evaluation names.
func PaperOf(c *course.Course, e *record.Evaluation, voice wording.Voice) Paper {
	a := Attempt{Values: map[string]course.Values{}, Explains: e.Explains}
	if task := c.Task(e.TaskID); task == nil || task.Type == course.Quiz {
		for _, mark := range e.Marks {
			a.Questions = append(a.Questions, mark.ID)
			a.Values[mark.ID] = mark.Values
		}
	}
	return a.paper(c, e.TaskID, voice)
}

// TitleOf returns the title of an evaluation's task by any version of the course, without decoding a question.
// What that version has dropped goes by its id.
func TitleOf(c *course.Course, e *record.Evaluation, voice wording.Voice) string {
	switch task := c.Task(e.TaskID); {
	case task != nil:
		return voice.Read(task.Title)
	case e.Explains != nil:
		return voice.Read(explanationPaper(c, e.TaskID, e.Explains.Text, voice).Task.Title)
	case !course.IsMadeUp(e.TaskID) || c.Indicator(course.SubjectOf(e.TaskID)) == nil:
		return e.TaskID
	}
	var questions []string
	for _, mark := range e.Marks {
		if c.HasQuestion(mark.ID) {
			questions = append(questions, mark.ID)
		}
	}
	return voice.Read(madeUpQuiz(c, e.TaskID, questions, voice).Title)
}

func (a Attempt) paper(c *course.Course, taskID string, voice wording.Voice) Paper {
	if a.Explains != nil {
		return explanationPaper(c, taskID, a.Explains.Text, voice)
	}
	if a.Study != nil {
		return Paper{Course: c, Task: a.Study.lesson(c, taskID, voice)}
	}
	p := Paper{Course: c, Task: c.Task(taskID)}
	if p.Task == nil {
		p.Task = madeUpQuiz(c, taskID, a.Questions, voice)
	}
	for _, id := range a.Questions {
		p.Questions = append(p.Questions, variant.Of(c.Question(id), a.Values[id]))
	}
	return p
}

// madeUpQuiz returns a quiz that the agent put together for one indicator, as practice or as a probe.
// Checks on others may share it.
func madeUpQuiz(c *course.Course, taskID string, questions []string, voice wording.Voice) *course.Task {
	subject := course.SubjectOf(taskID)
	indicators := []string{subject}
	for _, id := range questions {
		if own := c.Metadata(id).Indicators; !slices.Contains(own, subject) && !slices.Contains(indicators, own[0]) {
			indicators = append(indicators, own[0])
		}
	}
	name := voice.Name(c.Indicator(subject).Title)
	title := voice.Say(wording.PracticeTitle, name)
	if strings.HasPrefix(taskID, course.ProbePrefix) {
		title = voice.Say(wording.ProbeTitle, name)
	}
	if len(indicators) > 1 {
		title = voice.Say(wording.SharedTitle, title)
	}
	return &course.Task{ID: taskID, Type: course.Quiz, Title: course.Plain(title), Indicators: indicators, Questions: questions}
}

// explanationPaper returns the quiz of one open question that asks a learner about a passage of their own project.
func explanationPaper(c *course.Course, taskID, passage string, voice wording.Voice) Paper {
	// A new version may have dropped the project, and then its id has to serve as its name.
	projectName := course.SubjectOf(taskID)
	if project := c.Task(projectName); project != nil {
		projectName = voice.Name(project.Title)
	}
	task := &course.Task{
		ID:    taskID,
		Type:  course.Quiz,
		Title: course.Plain(voice.Say(wording.ExplainTitle, projectName)),
	}
	question := &course.Question{
		Metadata: course.Metadata{ID: "explain", Type: course.Open},
		Content:  course.Content{Prompt: course.Plain(voice.Say(wording.ExplainPrompt, wording.Literal(passage)))},
	}
	return Paper{Course: c, Task: task, Questions: []*course.Question{question}}
}
