package app_test

import "testing"

func TestATextSaysWhichLanguageItIsIn(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(
		obj{"title": obj{"en": "Fractions", "ar": "الكسور"}},
		with(
			"tasks",
			"comparing",
			obj{"title": obj{"en": "Comparing", "ar": "المقارنة"}, "objective": nil, "questions": []string{"cmp2", "cmp3"}},
		),
		with("questions", "cmp2", obj{"prompt": obj{"en": "Which is larger?", "ar": "أيهما أكبر؟"}}),
		with("questions", "cmp3", obj{"prompt": "Which is smaller?"}),
	)
	l := p.enrol("ann", obj{"profile": obj{"name": "Ann", "locale": "ar-EG"}})
	want(t, l.get("/course"), "[language,textLanguage]", `["en","ar"]`)
	want(t, l.get("/tasks/comparing"), "[language,questions.#.promptLanguage]", `["ar",["ar","en"]]`)
}

func TestAMatchIsShownInTheLearnersLanguageAndAnsweredAsItIsWritten(t *testing.T) {
	t.Parallel()
	key := obj{"1/4": "a quarter", "1/5": "a fifth"}
	p := newPlatform(t, nil)
	p.publish(nil,
		with("tasks", "comparing", obj{"questions": []string{"pairs"}}),
		with("questions", "pairs", obj{"answer": key, "translations": obj{"a quarter": obj{"ru": "четверть"}}}),
	)
	for locale, label := range map[string]string{"ru": "четверть", "en": "a quarter", "vi": "a quarter"} {
		l := p.enrol(locale, obj{"profile": obj{"name": "Ann", "locale": locale}})
		want(t, l.get("/tasks/comparing"), "questions.0.labels", `{"a quarter":"`+label+`"}`)
		want(t, l.quiz("comparing", obj{"pairs": key}), "evaluation.score", "1")
	}
}
