package view

import (
	"math"
	"strconv"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Gradebook is a page of learners with their best graded scores.
type Gradebook struct {
	Tasks []gradedTask    `json:"tasks"`
	Items []gradedLearner `json:"items"`
	Next  *string         `json:"next"`
}

type gradedTask struct {
	ID    string          `json:"id"`
	Type  course.TaskType `json:"type"`
	Title string          `json:"title"`
}

type gradedLearner struct {
	LearnerID string `json:"learnerId"`
	Name      string `json:"name"`
	Email     string `json:"email,omitempty"`
	Group     string `json:"group,omitempty"`
	// Scores are from 0 to 100, and by task. A task with no graded work has none.
	Scores map[string]float64 `json:"scores"`
}

// gradedTasks returns the quizzes and projects, in the author's order.
func gradedTasks(c *course.Course) []*course.Task {
	var tasks []*course.Task
	for i := range c.Tasks {
		if task := &c.Tasks[i]; task.Type == course.Quiz || task.Type == course.Project {
			tasks = append(tasks, task)
		}
	}
	return tasks
}

// percentOf keeps two decimals.
func percentOf(share float64) float64 { return math.Round(share*10_000) / 100 }

// GradebookOf shows some learners' scores on the tasks that this version of the course has.
func GradebookOf(c *course.Course, voice wording.Voice, learners []cohort.Learner, next *string) Gradebook {
	book := Gradebook{Tasks: []gradedTask{}, Items: []gradedLearner{}, Next: next}
	for _, task := range gradedTasks(c) {
		book.Tasks = append(book.Tasks, gradedTask{ID: task.ID, Type: task.Type, Title: voice.Name(task.Title)})
	}
	for _, l := range learners {
		row := gradedLearner{LearnerID: l.ID, Name: l.Name, Email: l.Email, Group: l.Group, Scores: map[string]float64{}}
		for _, task := range book.Tasks {
			if score, graded := l.Scores[task.ID]; graded {
				row.Scores[task.ID] = percentOf(score)
			}
		}
		book.Items = append(book.Items, row)
	}
	return book
}

// GradebookHeading returns the first row of gradebook.csv.
func GradebookHeading(c *course.Course) []string {
	heading := []string{"learnerId", "name", "email", "group"}
	for _, task := range gradedTasks(c) {
		heading = append(heading, task.ID)
	}
	return heading
}

// GradebookRow returns one learner's row of gradebook.csv.
func GradebookRow(c *course.Course, l cohort.Learner) []string {
	row := []string{l.ID, l.Name, l.Email, l.Group}
	for _, task := range gradedTasks(c) {
		cell := ""
		if score, graded := l.Scores[task.ID]; graded {
			cell = strconv.FormatFloat(percentOf(score), 'f', -1, 64)
		}
		row = append(row, cell)
	}
	return row
}
