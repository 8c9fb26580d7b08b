package app_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

const knowledgePath = coursePath + "/knowledge"

func (p *platform) saveKnowledge(question, answer string) (id string) {
	p.t.Helper()
	p.pass(calendar.Second)
	return p.admin("POST", knowledgePath, obj{"question": question, "answer": answer}).Get("id").Str
}

func TestOfTwinEntriesTheOneSavedLastIsGiven(t *testing.T) {
	t.Parallel()
	l := start(t, obj{"knowledge": obj{"faq": []obj{{"q": "When is the open day?", "a": "In March."}}}})
	first := l.saveKnowledge("When is the field trip?", "On 5 May.")
	similar := l.admin("GET", coursePath+"/similar-knowledge?question="+url.QueryEscape("when's the field trip"), nil)
	want(t, similar, "items.#.[id,answer,twin]", `[["`+first+`","On 5 May.",true]]`)
	l.saveKnowledge("when's the field trip", "On 6 May.")
	l.saveKnowledge("When is the open day", "In April.")
	want(t, l.ask("When is the field trip?"), "text", `"On 6 May."`)
	want(t, l.ask("Hi, can you tell me when the open day is?"), "text", `"In April."`)

	edit := obj{"question": "When is the field trip?", "answer": "On 7 May."}
	l.pass(calendar.Second)
	want(t, l.admin("PUT", knowledgePath+"/"+first, edit), "id", `"`+first+`"`)
	want(t, l.ask("When is the field trip?"), "text", `"On 7 May."`)
	edit["question"] = "when's the field trip"
	wantRefusal(t, l.call(adminToken, "PUT", knowledgePath+"/"+first, edit), 409, "knowledge_exists")
	wantRefusal(t, l.call(adminToken, "PUT", knowledgePath+"/99", edit), 404, "knowledge_not_found")
}

func TestUnansweredQuestionsAreGroupedUntilAnAnswerIsSaved(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(obj{"knowledge": nil})
	for i, question := range []string{
		"Sorry, is there a discount for students?", "Do students get discounts?", "Is there a discount?", "Can I bring my dog?", "Sorry",
	} {
		p.enrol(fmt.Sprint("l", i), obj{"group": fmt.Sprint("g", i)}).ask(question)
	}
	p.pass(calendar.Minute)
	const unanswered = coursePath + "/insights/unanswered"
	want(t, p.all(unanswered), "#.[learners,questions.0]", `[[3,"Is there a discount?"],[1,"Can I bring my dog?"]]`)
	want(t, p.all(unanswered+"?group=g3"), "#.questions", `[["Can I bring my dog?"]]`)
	p.saveKnowledge("Do students get discounts?", "Yes, 10%.")
	want(t, p.all(unanswered), "#.learners", `[1]`)
}

// BenchmarkMuchKnowledge asks among entries of 5,000 characters, out of 20,000 different words.
func BenchmarkMuchKnowledge(b *testing.B) {
	for _, entries := range []int{10, 1000} {
		p := newPlatform(b, nil)
		p.publish(nil)
		dice := rand.New(rand.NewPCG(1, 2))
		stopWords := strings.Fields("the a of to in is my how do")
		for i := range entries {
			var text strings.Builder
			for text.Len() < 4980 {
				fmt.Fprintf(&text, "w%d %s w%d ", dice.IntN(20_000), stopWords[dice.IntN(len(stopWords))], dice.IntN(20_000))
			}
			entry := obj{"question": fmt.Sprintf("How do I open box%d?", i), "answer": text.String()}
			p.serve(adminToken, "POST", knowledgePath, string(encode.JSON(entry)))
		}
		learners := 0
		ask := func(b *testing.B, prepare func()) {
			b.Helper()
			for b.Loop() {
				b.StopTimer()
				learners++
				l := p.enrol(fmt.Sprint("l", learners))
				prepare()
				b.StartTimer()
				if l.ask("How do I open box7?").Get("action").Str != "answer" {
					b.Fatal("the entry was not found")
				}
			}
		}
		outdateIndex := func() { p.d1(`UPDATE knowledge_changes SET count = count + 1`) }
		b.Run(fmt.Sprint("first among ", entries), func(b *testing.B) { ask(b, outdateIndex) })
		b.Run(fmt.Sprint("later among ", entries), func(b *testing.B) { ask(b, func() {}) })
	}
}
