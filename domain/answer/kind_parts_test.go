package answer_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/wording"
)

// inParts gives the parts the ids p1, p2 and so on.
func inParts(parts ...*course.Question) *course.Question {
	q := question(course.Parts, course.Key{})
	for i, part := range parts {
		q.Parts = append(q.Parts, course.Part{ID: fmt.Sprint("p", i+1), Type: part.Type, Content: part.Content})
	}
	return q
}

func aboutParis() *course.Question {
	q := inParts(textQuestion("Paris"), measured("2", "m"), question(course.Boolean, course.Key{Truth: true}))
	q.Parts[0].Weight = new(2.0)
	return q
}

func TestPartsEarnTheirShares(t *testing.T) {
	for sent, want := range map[string]string{
		`{"p1": "paris", "p2": "200 cm", "p3": true}`: "1",
		`{"p1": "Paris", "p2": 3}`:                    "0.5",
		`{"p1": "", "p2": 2, "p3": false}`:            "0.25",
		`{"p1": " ", "p2": null}`:                     "skipped",
		`{"p1": "Paris", "p2": "two"}`:                "refused",
		`{"p1": "Lyon", "p1": "Paris"}`:               "refused",
		`{"p4": "Paris"}`:                             "refused",
		`["Paris"]`:                                   "refused",
	} {
		if got := outcome(aboutParis(), sent, "en"); got != want {
			t.Errorf("%s: got %s, want %s", sent, got, want)
		}
	}
}

func TestWrongPartsAreNamedUnlessTheyHaveTwoAnswers(t *testing.T) {
	voice := wording.Voice{Locale: "en"}
	for sent, want := range map[string]string{
		`{"p1": "Lyon", "p2": -2, "p3": false}`: "Not right yet: ①, ②. ② " + voice.Say(wording.WrongSign),
		`{"p1": "Paris", "p2": 2}`:              "Still empty: ③.",
		`{"p1": "Paris", "p2": 2, "p3": false}`: "",
	} {
		if got := answer.Diagnose(aboutParis().Item(), []byte(sent), voice); got != want {
			t.Errorf("%s: got %q, want %q", sent, got, want)
		}
	}
}

func TestAPartsDiagnosisDoesNotStateAnothersKey(t *testing.T) {
	q := inParts(measured("7", ""), textQuestion("minus"))
	checkDiagnosis(t, q, map[string]any{"p1": -7, "p2": "plus"}, wording.PartsWrong, "①, ②")
}

func TestFeedbackSaysWhichPartItIsOn(t *testing.T) {
	q := aboutParis()
	q.Parts[0].Alternatives = []course.Alternative{{Answer: "Lyon", Misconception: "south", Feedback: course.Plain("Further north.")}}
	q.Parts[0].Feedback = course.Plain("Look at a map.")
	q.Parts[1].Feedback = course.Plain("Measure it.")
	q.Parts[2].Feedback = course.Plain("Think again.")
	result, err := answer.Mark(q.Item(), []byte(`{"p1": "Lyon", "p2": 9, "p3": true}`), "en")
	want := `[{"Feedback":"① Further north.","Misconception":"south"},{"Feedback":"② Measure it.","Misconception":""}]`
	if got := string(encode.JSON(result.Foreseen)); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestPartsAreShownWithoutTheirKeys(t *testing.T) {
	shown := string(encode.JSON(answer.Show(aboutParis().Item(), "seed")))
	if strings.Contains(shown, "Paris") || !strings.Contains(shown, `"Unit":"m"`) {
		t.Errorf("got %s", shown)
	}
}
