package support_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/support"
	"stepwell/domain/wording"
)

// seventyLessons returns a packed course whose lessons have 600 words each, out of 5,000 different ones.
func seventyLessons() []byte {
	var tasks []course.Task
	for lesson := range 70 {
		var body strings.Builder
		for i := range 100 {
			n := lesson*100 + i
			fmt.Fprintf(&body, "The page%d has a heading%d inside. ", n%2500, n*7%2500)
		}
		id := fmt.Sprint("lesson-", lesson)
		tasks = append(tasks, course.Task{ID: id, Type: course.Lesson, Title: course.Plain(id), Body: course.Plain(body.String())})
	}
	return course.Pack(course.Outline{Tasks: tasks, Policy: course.DefaultPolicy()}, nil)
}

func BenchmarkLessons(b *testing.B) {
	packed := seventyLessons()
	open := func() *course.Course {
		c, err := course.Unpack(packed, 1)
		if err != nil {
			b.Fatal(err)
		}
		return c
	}
	search := func(c *course.Course) {
		lessons := support.Lessons{
			Course: c,
			Voice:  wording.Voice{Locale: "en"},
			IsOpen: func(*course.Task) bool { return true },
			Secret: func(string) ([]*course.Question, error) { return nil, nil },
		}
		advice, err := lessons.Advise("Why is the heading7 inside a page1 of mine?")
		if err != nil || len(advice.Near) == 0 {
			b.Fatal(advice, err)
		}
	}
	b.Run("first question", func(b *testing.B) {
		for b.Loop() {
			search(open())
		}
	})
	b.Run("later questions", func(b *testing.B) {
		c := open()
		search(c)
		for b.Loop() {
			search(c)
		}
	})
}
