package unit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/unit"
)

const skills = `id: c
title: C
language: en
goals: [{ id: g, title: G, targets: { a: 2 } }]
competencies:
  - { id: k, title: K, indicators: [{ id: a, title: A }, { id: c, title: C, requires: [b] }, { id: b, title: B }] }
questions:
  - { id: qa, type: boolean, prompt: P, indicators: [a], answer: true }
  - { id: qb, type: boolean, prompt: P, indicators: [b], answer: true }
  - { id: qc, type: boolean, prompt: P, indicators: [c], answer: true }
`

func describe(t *testing.T, text string) []string {
	t.Helper()
	source, err := coursefile.Load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	c, err := course.Unpack(source.Pack(), 1)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, u := range unit.SyllabusOf(c).Units {
		var tasks []string
		for _, task := range u.Tasks {
			tasks = append(tasks, task.ID)
		}
		lines = append(lines, fmt.Sprint(u.Title.In(), " ", u.Skills, tasks))
	}
	return lines
}

func TestUnitsFollowFromTheCourseAsItIsWritten(t *testing.T) {
	cases := map[string]struct {
		tasks string
		want  []string
	}{
		"a skill with only questions is a unit, after those that it requires": {
			want: []string{"A [a] []", "B [b] []", "C [c] []"},
		},
		"a project ends the unit of its last skill, and the diagnostic is in none": {
			tasks: `diagnostic: start
tasks:
  - { id: start, type: quiz, title: S, questions: [qa, qb, qc] }
  - { id: on-a, type: quiz, title: Q, questions: [qa] }
  - { id: on-b, type: lesson, title: L, indicators: [b] }
  - id: make
    type: project
    title: P
    deliverables: [{ id: d, type: text }]
    rubric: [{ id: x, text: X, indicator: b }, { id: y, text: Y, indicator: a }]`,
			want: []string{"A [a] [on-a]", "B [b] [on-b make]", "C [c] []"},
		},
		"skills that are only taught together are one unit": {
			tasks: `tasks:
  - { id: both, type: quiz, title: Section 1, questions: [qa, qb] }
  - { id: on-c, type: quiz, title: Section 2, questions: [qc] }
  - { id: all, type: quiz, title: Final, questions: [qa, qb, qc] }`,
			want: []string{"Section 1 [a b] [both]", "C [c] [on-c all]"},
		},
		"a lesson on no skill goes with the task after it": {
			tasks: `tasks:
  - { id: hello, type: lesson, title: H }
  - { id: on-b, type: quiz, title: Q, questions: [qb] }
  - { id: bye, type: lesson, title: B }`,
			want: []string{"A [a] []", "B [b] [hello on-b]", "C [c] [bye]"},
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			if got := describe(t, skills+c.tasks); !slices.Equal(got, c.want) {
				t.Errorf("got\n%s", strings.Join(got, "\n"))
			}
		})
	}
}
