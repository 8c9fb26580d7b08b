//go:build unix

package app_test

import (
	"flag"
	"fmt"
	"os"
	"syscall"
	"testing"
	"time"

	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

var bookFile = flag.String("book", "", "a course file for BenchmarkQuiz to take the first quiz of, besides its own courses")

// BenchmarkQuiz starts, reads and hands in a quiz with one wrong answer, in the sample course and in one of a textbook's size.
func BenchmarkQuiz(b *testing.B) {
	b.Run("sample", func(b *testing.B) { benchmarkQuiz(b, readCourseFile(b, "../../courses/fractions.json"), "comparing") })
	b.Run("book-sized", func(b *testing.B) { benchmarkQuiz(b, loadCourse(b, encode.JSON(bookSized())), "quiz0") })
	if *bookFile != "" {
		b.Run("book", func(b *testing.B) {
			book := readCourseFile(b, *bookFile)
			benchmarkQuiz(b, book, book.Tasks[1].ID)
		})
	}
}

func benchmarkQuiz(b *testing.B, source *coursefile.Source, quiz string) {
	b.Helper()
	keys := map[string]any{}
	for _, q := range source.Questions {
		keys[q.ID] = answer.WrittenKey(q.Item())
		if q.Type == course.ShortText {
			keys[q.ID] = q.Key.Texts[0]
		}
	}
	benchmarkLearners(b, source, func(l *learner) {
		l.send("TASK_STARTED", quiz, nil)
		given := obj{}
		for _, id := range l.get("/tasks/" + quiz).Get("questions.#.id").Array()[1:] {
			given[id.Str] = keys[id.Str]
		}
		l.quiz(quiz, given)
	})
}

// BenchmarkChain hands in the first of many lessons that a goal needs, with and without each requiring the one before.
func BenchmarkChain(b *testing.B) {
	for _, length := range []int{100, 1000} {
		for _, chained := range []bool{false, true} {
			b.Run(fmt.Sprintf("lessons=%d/chained=%t", length, chained), func(b *testing.B) {
				source := loadCourse(b, encode.JSON(manyLessons(length, chained)))
				benchmarkLearners(b, source, func(l *learner) { l.send("TASK_SUBMITTED", "lesson0", nil) })
			})
		}
	}
}

// benchmarkLearners has one new learner after another do some work. It reports the processor time of that
// work alone, which unlike ns/op does not grow on a busy machine.
func benchmarkLearners(b *testing.B, source *coursefile.Source, work func(*learner)) {
	b.Helper()
	p := newPlatform(b, nil)
	source.ID = "fractions"
	p.ok(reply{status: p.serve(adminToken, "PUT", coursePath, string(source.Bundle())).Code})
	work(p.enrol("first"))
	b.ReportAllocs()
	var spent time.Duration
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		l := p.enrol(fmt.Sprint("learner", n))
		p.pass(4 * calendar.Second)
		b.StartTimer()
		before := processorTime(b)
		work(l)
		p.pass(4 * calendar.Second) // The work is synced.
		spent += processorTime(b) - before
	}
	b.ReportMetric(float64(spent.Microseconds())/float64(b.N), "cpu-µs/op")
}

func processorTime(b *testing.B) time.Duration {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func readCourseFile(b *testing.B, name string) *coursefile.Source {
	b.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		b.Fatal(err)
	}
	return loadCourse(b, content)
}

func loadCourse(b *testing.B, content []byte) *coursefile.Source {
	b.Helper()
	source, err := coursefile.Load(content)
	if err != nil {
		b.Fatal(err)
	}
	return source
}

// bookSized has the shape of an imported textbook: 70 lessons in 10 chapters, 210 skills and 2,520 questions.
func bookSized() obj {
	var competencies, goals, tasks, questions []obj
	for lesson := range 70 {
		if lesson%7 == 0 {
			goals = append(goals, obj{"id": fmt.Sprint("chapter", lesson/7), "title": "A chapter", "targets": obj{}})
		}
		var indicators []obj
		var skills, pool []string
		for s := range 3 {
			skill := fmt.Sprintf("skill%d-%d", lesson, s)
			indicators = append(indicators, obj{"id": skill, "title": "A skill"})
			skills = append(skills, skill)
			goals[lesson/7]["targets"].(obj)[skill] = 2
			for n := range 12 {
				id := fmt.Sprintf("%s-%d", skill, n)
				pool = append(pool, id)
				questions = append(questions, obj{
					"id": id, "type": "number", "indicators": []string{skill},
					"prompt": fmt.Sprintf("What is %d and 1?", n), "answer": n + 1, "hints": []string{"Count on."},
				})
			}
		}
		competencies = append(competencies, obj{"id": fmt.Sprint("lesson", lesson), "title": "A lesson", "indicators": indicators})
		tasks = append(tasks,
			obj{"id": fmt.Sprint("read", lesson), "type": "lesson", "title": "A lesson", "body": "Count on.", "indicators": skills},
			obj{"id": fmt.Sprint("quiz", lesson), "type": "quiz", "title": "A quiz", "questions": pool, "pick": 5})
	}
	return obj{
		"id": "book", "title": "A book", "language": "en",
		"competencies": competencies, "goals": goals, "tasks": tasks, "questions": questions,
	}
}

// manyLessons has a skill for every two lessons. The skills are listed backward, so that the first needs the whole chain.
func manyLessons(length int, chained bool) obj {
	var indicators, tasks []obj
	var ids []string
	targets := obj{}
	for n := range length / 2 {
		indicators = append(indicators, obj{"id": fmt.Sprint("skill", n), "title": "A skill"})
		targets[fmt.Sprint("skill", n)] = 2
	}
	for n := range length {
		skill := fmt.Sprint("skill", (length-1-n)/2)
		task := obj{"id": fmt.Sprint("lesson", n), "type": "lesson", "title": "A lesson", "body": "Read.", "indicators": []string{skill}}
		if chained && n > 0 {
			task["requires"] = []string{ids[n-1]}
		}
		tasks = append(tasks, task)
		ids = append(ids, fmt.Sprint("lesson", n))
	}
	return obj{
		"id": "chain", "title": "A chain", "language": "en", "tasks": tasks,
		"competencies": []obj{{"id": "all", "title": "All", "indicators": indicators}},
		"goals":        []obj{{"id": "all", "title": "All", "targets": targets, "tasks": ids}},
		"questions":    []obj{{"id": "q", "type": "boolean", "prompt": "Is it?", "answer": true, "indicators": tasks[0]["indicators"]}},
	}
}
