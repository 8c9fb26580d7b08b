package course

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"stepwell/domain/encode"
)

// Format is the version of the packed form.
const Format = 1

// header is the first line of a packed course. Each later line is one question, in the order of Questions.
type header struct {
	Format int `json:"format"`
	Outline
	Questions []Metadata `json:"cards"`
}

// Pack returns the form in which a course is stored. The same content gives the same bytes,
// whether it was written as JSON or YAML.
func Pack(outline Outline, questions []Question) []byte {
	head := header{Format: Format, Outline: outline, Questions: make([]Metadata, len(questions))}
	for i := range questions {
		head.Questions[i] = questions[i].Metadata
	}
	packed := encode.JSON(head)
	for i := range questions {
		packed = append(append(packed, '\n'), encode.JSON(&questions[i])...)
	}
	return packed
}

// Course is one version of a course, indexed for the rules.
type Course struct {
	Outline
	Version    int
	Indicators []*Indicator // of all competencies, in the author's order

	indicators     map[string]*Indicator
	misconceptions map[string]*Misconception
	tasks          map[string]*Task
	bank           map[string]*entry
	cardsOn        map[string][]*Metadata
	cardsWithTrap  map[string][]*Metadata
	tasksOn        map[string][]*Task
	gates          map[string]bool
}

type entry struct {
	card    *Metadata
	quizzes []string
	decode  func() *Question
}

// Unpack opens a stored course. It keeps packed and decodes each question on first use,
// since decoding a large bank takes longer than a learner should wait.
func Unpack(packed []byte, version int) (*Course, error) {
	lines := bytes.Split(packed, []byte("\n"))
	head := header{Outline: Outline{Policy: DefaultPolicy()}}
	if err := json.Unmarshal(lines[0], &head); err != nil {
		return nil, fmt.Errorf("stored course: %w", err)
	}
	if head.Format != Format {
		return nil, fmt.Errorf("stored course has format %d, and this release reads %d", head.Format, Format)
	}
	if len(lines)-1 != len(head.Questions) {
		return nil, fmt.Errorf("stored course has %d of its %d questions", len(lines)-1, len(head.Questions))
	}
	c := &Course{Outline: head.Outline, Version: version}
	c.indexBank(head.Questions, lines[1:])
	c.indexOutline()
	return c, nil
}

func (c *Course) indexBank(cards []Metadata, lines [][]byte) {
	c.bank, c.cardsOn, c.cardsWithTrap = make(map[string]*entry, len(cards)), map[string][]*Metadata{}, map[string][]*Metadata{}
	for i := range cards {
		card := &cards[i]
		c.bank[card.ID] = &entry{card: card, decode: sync.OnceValue(func() *Question {
			var q Question
			if err := json.Unmarshal(lines[i], &q); err != nil {
				panic(fmt.Errorf("stored question %q: %w", card.ID, err)) // Pack wrote it, so this is a bug
			}
			return &q
		})}
		for _, indicator := range card.Indicators {
			c.cardsOn[indicator] = append(c.cardsOn[indicator], card)
		}
		for _, trap := range card.Traps {
			c.cardsWithTrap[trap] = append(c.cardsWithTrap[trap], card)
		}
	}
}

func (c *Course) indexOutline() {
	c.tasksOn = map[string][]*Task{}
	c.indicators, c.misconceptions, c.tasks = map[string]*Indicator{}, map[string]*Misconception{}, map[string]*Task{}
	for _, competency := range c.Competencies {
		for i := range competency.Indicators {
			indicator := &competency.Indicators[i]
			c.Indicators, c.indicators[indicator.ID] = append(c.Indicators, indicator), indicator
		}
	}
	for i := range c.Misconceptions {
		c.misconceptions[c.Misconceptions[i].ID] = &c.Misconceptions[i]
	}
	c.gates = c.Outline.Gates()
	for i := range c.Tasks {
		task := &c.Tasks[i]
		c.tasks[task.ID] = task
		for _, indicator := range task.Indicators {
			c.tasksOn[indicator] = append(c.tasksOn[indicator], task)
		}
		for _, id := range task.Questions {
			c.bank[id].quizzes = append(c.bank[id].quizzes, task.ID)
		}
	}
}

// Gates returns the tasks that a goal or another task needs passed.
func (o *Outline) Gates() map[string]bool {
	needed := map[string]bool{}
	for _, goal := range o.Goals {
		for _, id := range goal.Tasks {
			needed[id] = true
		}
	}
	for _, task := range o.Tasks {
		for _, id := range task.Requires {
			needed[id] = true
		}
	}
	return needed
}

// IsGate reports whether a goal or another task needs this one passed.
func (c *Course) IsGate(task string) bool { return c.gates[task] }

// Indicator returns the indicator with this id, or nil.
func (c *Course) Indicator(id string) *Indicator { return c.indicators[id] }

// Misconception returns the misconception with this id, or nil.
func (c *Course) Misconception(id string) *Misconception { return c.misconceptions[id] }

// Task returns the author's task with this id, or nil.
func (c *Course) Task(id string) *Task { return c.tasks[id] }

// HasQuestion reports whether the course has a question.
func (c *Course) HasQuestion(id string) bool { return c.bank[id] != nil }

// Metadata returns the card of one of the course's questions.
func (c *Course) Metadata(id string) *Metadata { return c.bank[id].card }

// Question returns one of the course's questions.
func (c *Course) Question(id string) *Question { return c.bank[id].decode() }

// QuizzesWith returns the ids of the quizzes that hold a question.
func (c *Course) QuizzesWith(question string) []string { return c.bank[question].quizzes }

// QuestionsOn returns the questions that bear on an indicator.
func (c *Course) QuestionsOn(indicator string) []*Metadata { return c.cardsOn[indicator] }

// QuestionsWithTrap returns the questions that have an option tied to a misconception.
func (c *Course) QuestionsWithTrap(misconception string) []*Metadata {
	return c.cardsWithTrap[misconception]
}

// TasksOn returns the tasks that bear on an indicator, in the author's order.
func (c *Course) TasksOn(indicator string) []*Task { return c.tasksOn[indicator] }

// Versions gives the versions of one course. An attempt stays with the version that it opened in.
type Versions interface {
	Version(version int) (*Course, error)
}
