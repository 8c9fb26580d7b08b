package attempt_test

import (
	"testing"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

func TestTitleOf(t *testing.T) {
	outline := course.Outline{
		Competencies: []course.Competency{{ID: "sums", Indicators: []course.Indicator{{ID: "add", Title: course.Plain("Adds")}}}},
		Tasks:        []course.Task{{ID: "adding", Type: course.Quiz, Title: course.Plain("Adding up")}},
		Policy:       course.DefaultPolicy(),
	}
	c, err := course.Unpack(course.Pack(outline, nil), 1)
	if err != nil {
		t.Fatal(err)
	}
	for taskID, want := range map[string]string{
		"adding":                        "Adding up",
		course.ReviewPrefix + "add":     "Practice: Adds",
		"dropped":                       "dropped",
		course.ReviewPrefix + "dropped": course.ReviewPrefix + "dropped",
	} {
		e := &record.Evaluation{TaskID: taskID, Marks: []record.Mark{{ID: "a-dropped-question"}}}
		if got := attempt.TitleOf(c, e, wording.Voice{Locale: "en"}); got != want {
			t.Errorf("%s is titled %q, want %q", taskID, got, want)
		}
	}
}
