package feedback_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"stepwell/domain"
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/domaintest"
	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

func loadCourse(t *testing.T, pattern string) *course.Course {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	var files []document.File
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, document.File{Name: name, Data: data})
	}
	source, err := coursefile.LoadFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	c, err := course.Unpack(source.Pack(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// mistake returns a wrong answer of a sort that learners give. Some are slips, and some are far off.
func mistake(q *course.Question, dice *rand.Rand) any {
	var likely []any
	for _, alternative := range q.Alternatives {
		likely = append(likely, alternative.Answer)
	}
	switch q.Type {
	case course.Choice, course.Multi:
		for _, option := range q.Options {
			likely = append(likely, option.ID)
		}
	case course.Boolean:
		return !q.Key.Truth
	case course.Number:
		key, _ := q.Key.Number.Rat().Float64()
		likely = append(likely, key+1, key*10, -key, key*3+7, key+13)
	case course.ShortText:
		key := []rune(q.Key.Texts[0])
		likely = append(likely, string(key[:len(key)-1]), "the "+string(key), "style", "canal")
	case course.Match:
		pairs := maps.Clone(q.Key.Pairs)
		lefts := slices.Sorted(maps.Keys(pairs))
		other := lefts[1+dice.IntN(len(lefts)-1)]
		pairs[lefts[0]], pairs[other] = pairs[other], pairs[lefts[0]]
		return pairs
	case course.Open, course.Code, course.Expression, course.Order, course.Parts:
		return ""
	}
	likely = slices.DeleteFunc(likely, func(given any) bool {
		result, err := answer.Mark(q.Item(), encode.JSON(given), "en")
		return err != nil || result.Score == 1
	})
	if len(likely) == 0 {
		return ""
	}
	return likely[dice.IntN(len(likely))]
}

// study has a learner follow the plan, with a fifth of their answers wrong, and returns their work.
// They put projects aside, and leave questions that need a grader blank.
func study(t *testing.T, c *course.Course, locale course.Locale, seed uint64) []record.Evaluation {
	t.Helper()
	const tasksMax = 60
	dice := rand.New(rand.NewPCG(seed, 0))
	learner := domaintest.NewLearner(c)
	apply := func(in domain.Input) {
		learner.Now = learner.Now.Add(calendar.Hour)
		if _, err := learner.Apply(in); err != nil {
			t.Fatal(err)
		}
	}
	profile := enrolment.Profile{Name: "Ann", Locale: locale}
	apply(domain.Input{Enrolment: &enrolment.Enrolment{Incarnation: fmt.Sprint(seed), Profile: profile}})
	for range tasksMax {
		if learner.State.Progress.Current == "" {
			break
		}
		sitting, err := learner.State.Sitting(learner, c, learner.State.Progress.Current, learner.Now)
		if err != nil {
			t.Fatal(err)
		}
		var answers []map[string]any
		for _, q := range sitting.Questions {
			given := answer.WrittenKey(q.Item())
			if q.Type == course.ShortText {
				given = q.Key.Texts[0]
			}
			if q.Type == course.Open || dice.IntN(5) == 0 {
				given = mistake(q, dice)
			}
			answers = append(answers, map[string]any{"questionId": q.ID, "answer": given})
		}
		apply(domain.Input{Event: map[course.TaskType]*event.Event{
			course.Lesson:  {Type: event.TaskSubmitted, Data: []byte("{}")},
			course.Project: {Type: event.TaskAbandoned, Data: []byte("{}")},
			course.Quiz:    {Type: event.QuizCompleted, Data: encode.JSON(map[string]any{"answers": answers})},
		}[sitting.Task.Type]})
	}
	return learner.Records.Evaluations
}

// tally counts the advice that some learners are given, by its wording and by its source.
func tally(t *testing.T, c *course.Course) (wordings map[string]int, sources map[record.AdviceSource]int, all int) {
	t.Helper()
	const learners = 10
	wordings = map[string]int{}
	sources = make(map[record.AdviceSource]int)
	for seed := range uint64(learners) {
		for _, work := range study(t, c, "en", seed) {
			for _, mark := range work.Marks {
				if mark.Judgement.Score == 1 {
					continue
				}
				if mark.Advice == nil {
					t.Fatalf("the answer %s to %s has no advice", mark.Answer, mark.ID)
				}
				wordings[mark.Advice.Text]++
				sources[mark.Advice.Source]++
				all++
			}
		}
	}
	return wordings, sources, all
}

func TestNoOneWordingFillsTheSampleCoursesAdvice(t *testing.T) {
	t.Parallel()
	const shareMax, adviceMin = 0.15, 100
	wordings, sources, all := tally(t, loadCourse(t, "../../courses/first-website/*"))
	most := slices.Max(slices.Collect(maps.Values(wordings)))
	t.Logf("of %d pieces of advice the commonest is given %d times; by source: %v", all, most, sources)
	if all < adviceMin {
		t.Fatalf("%d pieces of advice are too few to judge by", all)
	}
	for text, times := range wordings {
		if float64(times) > shareMax*float64(all) {
			t.Errorf("%d of %d pieces of advice are %q", times, all, text)
		}
	}
}
