package coursefile

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

var (
	// textPath matches a field that holds free text, or a list or a map by language of such texts.
	textPath = pattern.Lazy(`(?:^|\.)(?:title|contact|credit|prompt|text|hints|feedback|explanation|solution|criteria|` +
		`distractors|objective|body|example|starter|guidance|selector|pattern|code|stdin|stdout)(?:\[\d+\])?(?:\.[\w-]+)?$|\.translations[.[]`)
	// answerPath matches a key. Its group is the path of the step or part within the question.
	answerPath = pattern.Lazy(`^questions\[\d+\]\.((?:(?:steps|parts)\[\d+\]\.)*)(?:alternatives\[\d+\]\.)?answer\b`)
)

// reportSlipsInOutline refuses the texts that YAML has cut. After an id, a number or a formula, a #comment is only a comment.
func (r *reading) reportSlipsInOutline() {
	for slip := range r.doc.Slips("", r.doc.Root()) {
		if strings.HasPrefix(slip.Path, "questions[") {
			continue
		}
		// Knowledge has no fixed shape, so [1,2,3] may well be three numbers there.
		inKnowledge := strings.HasPrefix(slip.Path, "knowledge") && slip.Sign != ','
		if slip.Sign == '!' || inKnowledge || textPath().MatchString(slip.Path) {
			r.cut.Add(slip.Path, fault.Malformed, "%s", slip.Message())
		}
	}
}

func (r *reading) reportSlipsInQuestion(path string, value gjson.Result, q *course.Question) {
	for slip := range r.doc.Slips(path, value) {
		if slip.Sign == '!' || holdsText(q, slip.Path) {
			r.cut.Add(slip.Path, fault.Malformed, "%s", slip.Message())
		}
	}
}

func holdsText(q *course.Question, path string) bool {
	parts := answerPath().FindStringSubmatch(path)
	if parts == nil {
		return textPath().MatchString(path)
	}
	for prefix, item := range q.Items {
		if prefix == parts[1] {
			return slices.Contains([]course.QuestionType{course.ShortText, course.Match, course.Order, course.Code, course.Open}, item.Type)
		}
	}
	return false
}
