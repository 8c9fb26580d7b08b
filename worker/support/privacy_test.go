package support

import (
	"testing"

	"github.com/tidwall/gjson"
)

var (
	ann    = asker{id: "ann-2", email: "ann@school.example"}
	roster = []string{"ann-2", "ann", "ANN-2", "bob", "2", "17", "1001", "s-0042", "may", "will", "mark", "иван", "Lê An"}
)

func TestAQueryAboutAnotherLearnerIsHeldBack(t *testing.T) {
	t.Parallel()
	for query, held := range map[string]bool{
		"Has bob paid?":                     true,
		"payment status BOB":                true,
		"bob付款了吗":                           true,
		"Has 2 paid?":                       true,
		"status of 2 in this course":        true,
		"Check that bob has paid":           true,
		"17":                                true,
		"payments of 17":                    true,
		"Is student #2 enrolled?":           true,
		"17's invoice":                      true,
		"balance 1001":                      true,
		"the s-0042 invoice":                true,
		"Has May paid?":                     true,
		"Did mark pass?":                    true,
		"Оплатил ли Иван?":                  true,
		"học phí của học viên 17 là gì":     true,
		"Lê An đã đóng tiền chưa?":          true,
		"Has ANN-2 paid?":                   true,
		"Has carol@school.example paid?":    true,
		"Has ann-2 paid?":                   false,
		"Is Ann@School.example registered?": false,
		"Have I paid for module 2?":         false,
		"I paid 17 euros for 2 months":      false,
		"Will my payment arrive in May?":    false,
		"When will I get my mark?":          false,
		"May I return the bobbin?":          false,
		"invoice 10017 of 2026-02-17":       false,
	} {
		if got := ann.asksAboutAnother(query, roster); got != held {
			t.Errorf("%q: held back is %v", query, got)
		}
	}
}

func TestAReplyAboutAnotherLearnerIsDropped(t *testing.T) {
	t.Parallel()
	for reply, dropped := range map[string]bool{
		`{"learnerId": "nobody-we-know", "paid": true}`:                true,
		`{"learner_id": 2}`:                                            true,
		`{"learnerId": "ann-2", "matches": [{"learnerId": "bob"}]}`:    true,
		`[{"student": {"id": 17}, "paid": false}]`:                     true,
		`{"bob": {"paid": true}}`:                                      true,
		`{"id": 1001}`:                                                 true,
		`{"result": "\u0062ob has paid"}`:                              true,
		`"Student 17 has paid"`:                                        true,
		`{"email": "carol@school.example"}`:                            true,
		`{"learnerId": "ann-2", "email": "carol@school.example"}`:      true,
		`{"learnerId": "ann-2", "email": "ann@school.example"}`:        false,
		`{"learnerId": "ann-2", "note": "Ask bursar@school.example."}`: false,
		`{"paid": true, "contact": "bursar@school.example"}`:           false,
		`{"id": 2, "amount": 1001, "note": "Part 1 of 2"}`:             false,
		`{"name": "Bob Lee", "note": "It will arrive in May."}`:        false,
		`{"learnerId": null}`:                                          false,
	} {
		if got := ann.isToldOfAnother(fieldsOf("", gjson.Parse(reply)), roster); got != dropped {
			t.Errorf("%s: dropped is %v", reply, got)
		}
	}
}
