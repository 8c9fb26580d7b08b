package verify

import (
	"context"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// firstComers gives each fingerprint to the first learner who hands it in.
type firstComers map[string]string

func (f firstComers) ClaimFingerprints(
	_ context.Context,
	m cohort.Member,
	_ string,
	hashes []string,
) (other string, shared []string, err error) {
	for _, hash := range hashes {
		if f[hash] == "" {
			f[hash] = m.Learner
			continue
		}
		other = f[hash]
		shared = append(shared, hash)
	}
	return other, shared, nil
}

// prose returns words that no text with another stem has.
func prose(stem string, words int) string {
	var text strings.Builder
	for i := range words {
		fmt.Fprintf(&text, "%s%d ", stem, i)
	}
	return text.String()
}

// largeCourse has about as much text as a course may, and then one more task.
func largeCourse(last course.Task) *oneCourse {
	filler := course.Task{Body: course.Plain(prose("lesson", 6000)), Example: course.Plain(prose("worked", 2000))}
	return &oneCourse{Outline: course.Outline{Tasks: append(slices.Repeat([]course.Task{filler}, 90), last)}}
}

func TestOnlyWhatTheCourseDoesNotGiveCountsAsCopied(t *testing.T) {
	t.Parallel()
	template := prose("template", 120)
	translated := course.Text{{Locale: "en", Words: "A lesson"}, {Locale: "vi", Words: template}}
	linked := strings.ReplaceAll(template, "5 ", "5 [](https://example.org/a) ")
	for name, c := range map[string]struct {
		task course.Task
		want signal
	}{
		"a lesson in another language": {task: course.Task{Body: translated}},
		"a hint with links":            {task: course.Task{Hints: []course.Text{course.Plain(linked)}}},
		"another project's starter":    {task: course.Task{Starter: course.Plain(strings.ReplaceAll(template, " ", "<br>"))}},
		"a worked example":             {task: course.Task{Example: translated}, want: signal{share: record.Round(115.0 / 155)}},
	} {
		v := &Verifier{Fingerprints: firstComers{}, Courses: &oneCourse{Outline: course.Outline{Tasks: []course.Task{c.task}}}}
		overlapOf(t, v, "ann", template+prose("ann", 40))
		if got := overlapOf(t, v, "bob", template+prose("bob", 40)); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestACopyIsStillFoundBesideATemplateInALargeCourse(t *testing.T) {
	t.Parallel()
	template := prose("template", 120)
	v := &Verifier{Fingerprints: firstComers{}, Courses: largeCourse(course.Task{Body: course.Plain(template)})}
	overlapOf(t, v, "ann", template+prose("ann", 40))
	if got := overlapOf(t, v, "bob", template+prose("bob", 40)); got != (signal{}) {
		t.Errorf("own words gave %v", got)
	}
	if got := overlapOf(t, v, "cy", template+prose("ann", 40)); got != (signal{learner: "ann", share: 1}) {
		t.Errorf("copied words gave %v", got)
	}
}

func TestShortProgramsMayBeAlike(t *testing.T) {
	t.Parallel()
	longest := programShinglesMin + shingleWords - 2
	copied := signal{learner: "ann", share: 1}
	for name, c := range map[string]struct {
		tested string
		words  int
		want   signal
	}{
		"a short program":        {tested: "work", words: longest},
		"a long program":         {tested: "work", words: longest + 1, want: copied},
		"notes beside a program": {tested: "other", words: longest, want: copied},
	} {
		v := &Verifier{Fingerprints: firstComers{}, Courses: &oneCourse{}}
		tests := record.Check{Check: course.Check{Type: course.Tests, Deliverable: c.tested}}
		overlapOf(t, v, "ann", prose("name", c.words), tests)
		if got := overlapOf(t, v, "bob", prose("name", c.words), tests); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// signal is whose text an overlap is with, and how much of it. It is zero if there is none.
type signal struct {
	learner string
	share   float64
}

func overlapOf(t *testing.T, v *Verifier, learner, text string, checks ...record.Check) signal {
	t.Helper()
	r := &run{Verifier: v}
	r.try.Member.Learner = learner
	r.try.Inspect = &record.Inspect{Checks: checks}
	overlap, err := r.overlap(t.Context(), "work", text)
	if err != nil {
		t.Fatal(err)
	}
	if overlap == nil {
		return signal{}
	}
	return signal{learner: overlap.LearnerID, share: overlap.Share}
}

// D1 keeps fingerprints from one release to the next, so their form may not change.
func TestAShingleIsTheHashOfSixWordsInLowerCase(t *testing.T) {
	t.Parallel()
	var want []uint64
	for _, run := range []string{"один two three four five six", "two three four five six 7"} {
		hash := fnv.New64a()
		hash.Write([]byte(run))
		want = append(want, hash.Sum64())
	}
	if got := slices.Collect(eachShingle("Один, two  THREE four-five six 7.")); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
