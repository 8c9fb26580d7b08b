package support_test

import (
	"testing"

	"stepwell/domain/support"
)

func TestAnEntryIsGivenOnlyForWhatItAnswers(t *testing.T) {
	t.Parallel()
	index := support.NewIndex([]support.Entry{
		{ID: "trip", Title: "When is the field trip?", Text: "The field trip is on 5 May."},
		{ID: "camp", Title: "When is the summer camp?", Text: "In July. The summer camp costs 10 euros."},
		{ID: "book", Title: "How much is the lab book?", Text: "Five euros."},
		{ID: "room", Title: "Where is the study room?", Text: "Upstairs."},
		{ID: "party", Title: "Is the leaving party compulsory?", Text: "No, the leaving party is for those who like it."},
		{ID: "ru", Title: "Когда экскурсия в музей?", Text: "Пятого мая."},
		{ID: "vi", Title: "Khi nào đi tham quan bảo tàng?", Text: "Ngày 5 tháng 5."},
		{ID: "in", Title: "How do I log in?", Text: "Open your link."},
		{ID: "out", Title: "How do I log out?", Text: "Press the button."},
	})
	for question, want := range map[string]string{
		"When is the field trip?":                 "trip",
		"what day is our field trip":              "trip",
		"What is the date of the field trip?":     "trip",
		"field trip?":                             "trip",
		"How much does the field trip cost?":      "",
		"Where is the field trip?":                "",
		"How long is the field trip?":             "",
		"Who is going on the field trip?":         "",
		"How do I get to the field trip?":         "",
		"What should I bring on the field trip?":  "",
		"Is the field trip compulsory?":           "",
		"How much does the summer camp cost?":     "camp",
		"What does the lab book cost?":            "book",
		"When do I need the lab book?":            "",
		"How do I find the study room?":           "room",
		"When does the study room open?":          "",
		"How much is the leaving party?":          "",
		"Когда будет экскурсия в музей?":          "ru",
		"Сколько стоит экскурсия в музей?":        "",
		"Bao giờ đi tham quan bảo tàng?":          "vi",
		"Đi tham quan bảo tàng bao nhiêu tiền?":   "",
		"how do i log in":                         "in",
		"Hello, how do I log out, please? Thanks": "out",
	} {
		got := ""
		if found := index.Advise(question).Found; found != nil {
			got = found.Sources[0]
		}
		if got != want {
			t.Errorf("%q is answered by %q, want %q", question, got, want)
		}
	}
}

func TestOnlyTheVerySameQuestionIsATwin(t *testing.T) {
	t.Parallel()
	for pair, want := range map[[2]string]bool{
		{"When is the final exam?", "when's our FINAL exam"}:        true,
		{"When is the final exam?", "What day is the final exam?"}:  true,
		{"Когда экзамен?", "Подскажите, когда будет экзамен"}:       true,
		{"When is the final exam?", "Where is the final exam?"}:     false,
		{"What is C++?", "What is C#?"}:                             false,
		{"How do I turn CSV to JSON?", "How do I turn JSON to CSV"}: false,
		{"Hello?", "Hello?"}: false,
	} {
		if got := support.ReadQuestion(pair[0]).IsTwinOf(support.ReadQuestion(pair[1])); got != want {
			t.Errorf("%q are twins: %t", pair, got)
		}
	}
}
