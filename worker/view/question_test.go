package view

import (
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/wording"
)

func TestPartsAreShownInTheLearnersLanguageWithNoKey(t *testing.T) {
	t.Parallel()
	yes := course.Text{{Locale: "en", Words: "yes"}, {Locale: "vi", Words: "có"}}
	asked := course.Item{ID: "q", Type: course.Parts, Content: &course.Content{
		Prompt: course.Plain("[[a]] [[b]]"),
		Parts: []course.Part{
			{ID: "a", Type: course.Number, Content: course.Content{Unit: "m", Tolerance: "1", Key: course.Key{Number: "35"}}},
			{ID: "b", Type: course.Choice, Content: course.Content{Options: []course.Option{{ID: "y", Text: yes, Feedback: yes}}}},
			{ID: "c", Type: course.Order, Content: course.Content{Prompt: yes, Key: course.Key{Items: []course.Text{yes, yes}}}},
		},
	}}
	const want = `{"id":"q","type":"parts","prompt":"[[a]] [[b]]","parts":[{"id":"a","type":"number","unit":"m"},` +
		`{"id":"b","type":"choice","options":[{"id":"y","text":"có"}]},{"id":"c","type":"order","prompt":"có","items":["có","có"]}]}`
	if got := string(encode.JSON(itemOf(asked, "seed", wording.Voice{Locale: "vi"}))); got != want {
		t.Errorf("got %s", got)
	}
}
