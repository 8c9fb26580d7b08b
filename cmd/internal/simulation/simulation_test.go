package simulation_test

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"stepwell/cmd/internal/simulation"
	"stepwell/domain/course"
	"stepwell/domain/document"
)

func open(t testing.TB, files ...document.File) *course.Course {
	t.Helper()
	source, err := course.LoadFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	c, err := course.Unpack(source.Pack(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func sampleCourse(t testing.TB) *course.Course {
	t.Helper()
	var files []document.File
	names, _ := filepath.Glob("../../../courses/first-website/*.yaml")
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, document.File{Name: name, Data: data})
	}
	return open(t, files...)
}

func run(t testing.TB, c *course.Course, learners int) *simulation.Report {
	t.Helper()
	report, err := simulation.Run(c, simulation.Plan{Learners: learners, Seed: 7, Progress: func() {}})
	if err != nil {
		t.Fatal(err)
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
