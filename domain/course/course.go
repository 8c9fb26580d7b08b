// Package course holds what an author writes, as plain data. A Course is immutable once made.
// Package coursefile reads and checks it.
package course

import "sync"

// Course is one version of a course, indexed for the rules.
type Course struct {
	Outline
	Version    int
	Indicators []*Indicator // of all competencies, in the author's order

	questionIDs []string
	bytes       int
	// bodies keeps the tasks' texts open to sharing, for as long as this version is in memory.
	bodies []sharedText

	// These are by their own ids.
	indicators     map[string]*Indicator
	misconceptions map[string]*Misconception
	tasks          map[string]*Task
	bank           map[string]*storedQuestion
	gates          map[string]bool

	questionsOn       map[string][]*Metadata // by indicator
	tasksOn           map[string][]*Task     // by indicator
	questionsWithTrap map[string][]*Metadata // by misconception
	examsWith         map[string][]string    // by question

	derived *sync.Map // see [Derived]
}

func newCourse(outline Outline, version int, questions []storedQuestion) *Course {
	c := &Course{
		Outline:           outline,
		Version:           version,
		indicators:        map[string]*Indicator{},
		misconceptions:    map[string]*Misconception{},
		tasks:             map[string]*Task{},
		bank:              make(map[string]*storedQuestion, len(questions)),
		gates:             outline.Gates(),
		questionsOn:       map[string][]*Metadata{},
		tasksOn:           map[string][]*Task{},
		questionsWithTrap: map[string][]*Metadata{},
		examsWith:         map[string][]string{},
		derived:           &sync.Map{},
	}
	for _, competency := range c.Competencies {
		for i := range competency.Indicators {
			indicator := &competency.Indicators[i]
			c.Indicators = append(c.Indicators, indicator)
			c.indicators[indicator.ID] = indicator
		}
	}
	for i := range c.Misconceptions {
		c.misconceptions[c.Misconceptions[i].ID] = &c.Misconceptions[i]
	}
	for i := range questions {
		c.indexQuestion(&questions[i])
	}
	for i := range c.Tasks {
		c.indexTask(&c.Tasks[i])
	}
	return c
}

func (c *Course) indexQuestion(q *storedQuestion) {
	c.questionIDs = append(c.questionIDs, q.metadata.ID)
	c.bank[q.metadata.ID] = q
	for _, indicator := range q.metadata.Indicators {
		c.questionsOn[indicator] = append(c.questionsOn[indicator], q.metadata)
	}
	for _, trap := range q.metadata.Traps {
		c.questionsWithTrap[trap] = append(c.questionsWithTrap[trap], q.metadata)
	}
}

func (c *Course) indexTask(task *Task) {
	c.tasks[task.ID] = task
	for _, indicator := range task.Indicators {
		c.tasksOn[indicator] = append(c.tasksOn[indicator], task)
	}
	for _, id := range task.Questions {
		c.bank[id].quizzes = append(c.bank[id].quizzes, task.ID)
		if task.Exam {
			c.examsWith[id] = append(c.examsWith[id], task.ID)
		}
	}
}

// Bytes estimates the memory that the course takes.
func (c *Course) Bytes() int { return c.bytes }

// IsGate reports whether a goal or another task needs this one passed.
func (c *Course) IsGate(task string) bool { return c.gates[task] }

// Indicator returns the indicator with this id, or nil.
func (c *Course) Indicator(id string) *Indicator { return c.indicators[id] }

// Misconception returns the misconception with this id, or nil.
func (c *Course) Misconception(id string) *Misconception { return c.misconceptions[id] }

// Task returns the author's task with this id, or nil.
func (c *Course) Task(id string) *Task { return c.tasks[id] }

// QuestionIDs returns the ids of all the questions, in the author's order.
func (c *Course) QuestionIDs() []string { return c.questionIDs }

// HasQuestion reports whether the course has a question.
func (c *Course) HasQuestion(id string) bool { return c.bank[id] != nil }

// Metadata returns what planning needs to know of one of the course's questions.
func (c *Course) Metadata(id string) *Metadata { return c.bank[id].metadata }

// Question returns one of the course's questions.
func (c *Course) Question(id string) *Question { return c.bank[id].decode() }

// QuizzesWith returns the ids of the quizzes that hold a question.
func (c *Course) QuizzesWith(question string) []string { return c.bank[question].quizzes }

// ExamsWith returns the ids of the exams that hold a question. There are none if the course lacks the question.
func (c *Course) ExamsWith(question string) []string { return c.examsWith[question] }

// InExam reports whether an exam holds a question, which keeps it out of every quiz that the agent makes up.
func (c *Course) InExam(question string) bool { return len(c.examsWith[question]) > 0 }

// QuestionsOn returns the questions that bear on an indicator.
func (c *Course) QuestionsOn(indicator string) []*Metadata { return c.questionsOn[indicator] }

// QuestionsWithTrap returns the questions that have an option tied to a misconception.
func (c *Course) QuestionsWithTrap(misconception string) []*Metadata {
	return c.questionsWithTrap[misconception]
}

// TasksOn returns the tasks that bear on an indicator, in the author's order.
func (c *Course) TasksOn(indicator string) []*Task { return c.tasksOn[indicator] }

// Versions gives the versions of one course. An attempt stays with the version that it opened in.
type Versions interface {
	Version(version int) (*Course, error)
}
