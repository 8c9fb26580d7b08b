package answer_test

import (
	"cmp"
	"math"
	"testing"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

func TestPartialCredit(t *testing.T) {
	weighted := []course.Option{
		{ID: "a", Weight: new(0.7)},
		{ID: "b", Weight: new(0.3)},
		{ID: "c", Weight: new(-0.2)},
		{ID: "d", Weight: new(0.0)},
	}
	questions := map[string]*course.Content{
		"choice": {Options: weighted, Key: course.Key{Options: []string{"a"}}},
		"multi":  {Options: weighted, Key: course.Key{Options: []string{"a", "b"}}},
		"number": {
			Key:          course.Key{Number: "1822"},
			Alternatives: []course.Alternative{{Answer: "1823"}, {Answer: "1822", Tolerance: "2", Score: 0.5}},
		},
		"text": {
			Key: course.Key{Texts: []string{"ab*ba", `2\*3`}}, Wildcards: true,
			Alternatives: []course.Alternative{{Answer: "*b*b*", Score: 0.6}},
		},
		"literal": {Key: course.Key{Texts: []string{"a*"}}},
		"match": {
			Key:         course.Key{Pairs: map[string]string{"1": "x", "2": "y"}},
			Distractors: []string{"z"},
		},
	}
	types := map[string]course.QuestionType{"literal": course.ShortText}
	for _, c := range []struct {
		question, sent string
		score          float64
	}{
		{"choice", `"a"`, 1}, {"choice", `"b"`, 0.3}, {"choice", `"c"`, 0},
		{"multi", `["a","b"]`, 1}, {"multi", `["a","c"]`, 0.5}, {"multi", `["c"]`, 0}, {"multi", `["a","b","c","d"]`, 0},
		{"number", `1822`, 1}, {"number", `1820`, 0.5}, {"number", `1823`, 0}, {"number", `1825`, 0},
		{"text", `"AB and BA"`, 1}, {"text", `"abba"`, 1}, {"text", `"aba"`, 0}, {"text", `"bob"`, 0.6}, {"text", `"2*3"`, 1}, {"text", `"2x3"`, 0},
		{"literal", `"ab"`, 0}, {"match", `{"1":"x","2":"z"}`, 0.5},
	} {
		item := course.Item{Type: cmp.Or(types[c.question], course.QuestionType(c.question)), Content: questions[c.question]}
		if got, err := answer.Mark(item, []byte(c.sent), "en"); err != nil || math.Abs(got.Score-c.score) > 1e-9 {
			t.Errorf("%s %s: got %v, %v; want %v", c.question, c.sent, got.Score, err, c.score)
		}
	}
}
