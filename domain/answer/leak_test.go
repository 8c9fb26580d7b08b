package answer_test

import (
	"testing"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

func TestLeaks(t *testing.T) {
	ask := func(kind course.QuestionType, prompt string, key course.Key) *course.Question {
		return &course.Question{
			Metadata: course.Metadata{Type: kind},
			Content: course.Content{Prompt: course.Plain(prompt), Key: key,
				Options: []course.Option{{ID: "a", Text: course.Plain("2/5")}, {ID: "c", Text: course.Plain("5/6")}}},
		}
	}
	choice := ask(course.Choice, "What is 1/2 + 1/3?", course.Key{Options: []string{"c"}})
	number := ask(course.Number, "Write 3/4 as a decimal.", course.Key{Number: "0.75"})
	text := ask(course.ShortText, "Name it.", course.Key{Texts: []string{"mẫu số", "<h1>"}})
	truth := ask(course.Boolean, "9/8 is more than one whole.", course.Key{Truth: true})
	match := ask(course.Match, "Match.", course.Key{Pairs: map[string]string{"1/4": "0.25", "1/5": "0.2"}})
	open := ask(course.Open, "Why do fractions need the same denominator?", course.Key{
		Reference: course.Plain("The denominator gives the size of the pieces, and counts can only be added when pieces are equal."),
	})
	for _, c := range []struct {
		q     *course.Question
		said  string
		leaks bool
	}{
		{choice, "You should get 5/6.", true},
		{choice, "Pick option C.", true},
		{choice, "Is 2/5 larger than 15/60?", false},
		{number, "It comes to 0,750.", true},
		{number, "Divide 3 by 4.", false},
		{text, "Đó là MẪU SỐ.", true},
		{text, "Use <H1> here.", true},
		{text, "Nghĩ về tử số.", false},
		{truth, "The statement is true.", true},
		{truth, "Compare the top with the bottom.", false},
		{match, "1/4 goes with 0.25", true},
		{match, "Start with 1/4.", false},
		{open, "Say that the denominator gives the size of the pieces.", true},
		{open, "Only equal pieces are added; counting needs one size, which it gives.", true},
		{open, "Think about why fractions need the same denominator, with a cake.", false},
	} {
		if got := answer.Leaks(c.said, c.q); got != c.leaks {
			t.Errorf("%q on a %s question: leaks = %v", c.said, c.q.Type, got)
		}
	}
}
