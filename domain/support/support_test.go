package support_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/support"
)

func TestFlatten(t *testing.T) {
	got := support.Flatten(
		[]byte(`{"price": {"amount": 10, "currency": "EUR"}, "steps": ["Open it", "Save it"], "link_fails": "Check that it is public.",
		"faq": [{"q": {"en": "Why?", "vi": "Sao?"}, "a": {"en": "Because.", "vi": "Vì vậy."}}, {"question": ["A?", "B?"], "answer": "C."}]}`),
	)
	want := []support.Entry{
		{ID: "price", Title: "price", Text: "- amount: 10\n- currency: EUR"},
		{ID: "steps", Title: "steps", Text: "- Open it\n- Save it"},
		{ID: "link_fails", Title: "link fails", Text: "Check that it is public."},
		{ID: "faq[0].en", Title: "Why?", Text: "Because."},
		{ID: "faq[0].vi", Title: "Sao?", Text: "Vì vậy."},
		{ID: "faq[1]", Title: "A?\nB?", Text: "C."},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzAdvise(f *testing.F) {
	f.Add(`{"a": [{"q": "Как дела?", "a": 1}], "b": "one two three"}`, "дела one")
	f.Fuzz(func(t *testing.T, knowledge, question string) {
		if _, err := document.ParseJSON([]byte(knowledge)); err != nil {
			return
		}
		advice := support.NewIndex(support.Flatten([]byte(knowledge))).Advise(question)
		// A score that is not a number could not be stored.
		if _, err := json.Marshal(advice); err != nil || len(advice.Near) > 3 {
			t.Fatalf("%+v: %v", advice, err)
		}
	})
}

func TestLosesHeart(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"I hate this, I am lost and want to quit the course", "I'm so lost", "I give up.", "I feel like giving up",
			"I want to quit", "I'm thinking of dropping out", "I don't understand anything", "I'm lost, but I won't give up",
			"I can't do this anymore", "I am totally lost and I want to give up", "this is too hard, I quit",
			"Tôi muốn bỏ cuộc", "em nan qua, muon bo hoc", "Mình không hiểu gì cả", "Tôi thấy mất phương hướng",
			"Я сдаюсь", "Хочу бросить курс", "Я совсем запуталась", "Ничего не понимаю", "Хочу всё бросить", "Руки опускаются",
		},
		false: {
			"I lost my password", "how do I quit vim", "I want to quit vim", "How do I quit the editor?", "My work got lost",
			"I won't give up!", "I don't want to quit the course", "I was lost at first, but now it is clear", "I'm not lost any more",
			"How to quit?", "How do I drop a table?", "Can I leave the course page open?", "Do I have to give up my username?",
			"Tôi bị mất mật khẩu", "Tôi sẽ không bỏ cuộc", "Bố cục trang bị lỗi", "Tôi muốn nghỉ học một tuần",
			"Я потерял пароль", "Как выйти из vim", "Я не сдаюсь", "Не хочу бросать курс", "Как сбросить прогресс курса?",
		},
	} {
		for _, text := range texts {
			if got := support.Read(text).LosesHeart(); got != want {
				t.Errorf("%q: got %v", text, got)
			}
		}
	}
}

func TestOnlyQuestionsAboutTheRecordAreAnsweredFromIt(t *testing.T) {
	own := support.Own{Results: support.Results{Course: new(course.Course)}, Next: "the next step"}
	for want, questions := range map[string][]string{
		"last_evaluation": {
			"Why did my code fail?", "What is wrong with question 2?", "why didn't I pass the quiz", "Why was my answer wrong?",
			"Why is my score so low?", "Почему упал мой код?", "Что не так с вопросом 2?", "Почему мой проект не приняли?",
			"Tại sao bài của tôi không đạt?", "Câu 2 sai ở đâu?",
		},
		"grading_status": {"Has my essay been graded yet?", "Did I pass?", "Мою работу уже проверили?", "Bài của em chấm xong chưa?"},
		"deadlines": {
			"When is the project due?", "What's my next deadline?", "When do I have to hand in the project?",
			"Когда сдавать проект?", "Какой срок сдачи?", "Hạn nộp dự án là khi nào?",
		},
		"next_action": {"What should I do next?", "What's next?", "Что мне делать дальше?", "Tiếp theo tôi học gì?"},
		"": {
			"Why does my image fail to load?", "Why is my heading below the picture?", "When is my payment due?",
			"What is wrong with my laptop?", "What is my credit score?", "What comes next after the head tag?",
			"Какой срок действия сертификата?", "Почему падает браузер?", "Tại sao ảnh bị lỗi?",
		},
	} {
		for _, question := range questions {
			got := ""
			answer, err := own.Answer(question)
			if answer != nil {
				got = answer.Sources[0]
			}
			if got != want || err != nil {
				t.Errorf("%q: got %q and %v, want %q", question, got, err, want)
			}
		}
	}
}
