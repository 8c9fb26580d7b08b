package simulation

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/encode"
)

// TestMain collects garbage as seldom as the command does, which spares much of a run's time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

func open(tb testing.TB, files ...document.File) *course.Course {
	tb.Helper()
	source, err := coursefile.LoadFiles(files)
	if err != nil {
		tb.Fatal(err)
	}
	c, err := course.Unpack(source.Pack(), 1)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func sampleCourse(tb testing.TB) *course.Course {
	tb.Helper()
	var files []document.File
	names, _ := filepath.Glob("../../../courses/first-website/*.yaml")
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		files = append(files, document.File{Name: name, Data: data})
	}
	return open(tb, files...)
}

func run(tb testing.TB, c *course.Course, learners int) *Report {
	tb.Helper()
	report, err := Run(c, Plan{Learners: learners, Seed: 7, Progress: func() {}})
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func BenchmarkRun(b *testing.B) {
	c := sampleCourse(b)
	for _, learners := range []int{200, 2000} {
		b.Run(strconv.Itoa(learners), func(b *testing.B) {
			for b.Loop() {
				run(b, c, learners)
			}
		})
	}
}

// The bounds are looser than the manual's figures, since the cohort is small.
func TestTheAgentTeachesTheSampleCourse(t *testing.T) {
	t.Parallel()
	savingMin := map[learnerKind]float64{sudden: 18, gradual: 2} //nolint:exhaustive // The others never learn.
	report := run(t, sampleCourse(t), 300)
	for _, c := range report.Cohorts {
		if !c.Kind.learns() {
			if c.Endings[finished] > 0 {
				t.Errorf("a %s finished", c.Kind)
			}
			continue
		}
		if c.Complete.Fixed.Saving < savingMin[c.Kind] || c.Complete.Random.Saving < 40 {
			t.Errorf("%s: %v beside the fixed order, %v beside random choice", c.Kind, c.Complete.Fixed, c.Complete.Random)
		}
		if c.FalseGoals.percent() > 8 || c.Found.percent() < 75 || c.FalseAlarms.percent() > 20 {
			t.Errorf("%s: false goals %v, misconceptions found %v, false alarms %v", c.Kind, c.FalseGoals, c.Found, c.FalseAlarms)
		}
		if c.OneQuestion.percent() > 15 || c.FirstProject.Median > earlyProjectBy || c.FirstProject.Median == 0 {
			t.Errorf("%s: quizzes of one question %v, first project at task %d", c.Kind, c.OneQuestion, c.FirstProject.Median)
		}
		if c.Endings[deadEnd]+c.Endings[loop] > 0 {
			t.Errorf("%s: %v", c.Kind, c.Endings)
		}
	}
}

const thinCourse = `id: thin
title: Thin
language: en
competencies: [{ id: k, title: K, indicators: [{ id: "<b>", title: B }] }]
goals: [{ id: g, title: G, targets: { "<b>": 3 } }]
questions: [{ id: q, type: boolean, prompt: P, indicators: ["<b>"], answer: true }]
tasks: [{ id: l, type: lesson, title: L, indicators: ["<b>"] }]
`

func TestAnAuthorIsShownWhereACourseFails(t *testing.T) {
	t.Parallel()
	c := open(t, document.File{Data: []byte(thinCourse)})
	report := run(t, c, 50)
	if place := report.Troubles[0]; place.CalledMentor < 30 || place.RanOut == 0 || place.Waited < 30 {
		t.Errorf("got %+v", place)
	}
	var page strings.Builder
	if err := report.WritePage(&page); err != nil || !strings.Contains(page.String(), "<td>&lt;b&gt;</td>") {
		t.Errorf("the page does not name the skill as text: %v", err)
	}
	first := encode.JSON(report)
	again := encode.JSON(run(t, c, 50))
	if string(first) != string(again) {
		t.Errorf("one seed gave\n%s\nand\n%s", first, again)
	}
}
