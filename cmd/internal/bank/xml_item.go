package bank

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

func (q *xmlQuestion) item(line int, category string) *item {
	it := &item{
		line:     line,
		category: category,
		id:       strings.TrimSpace(q.ID),
		name:     q.Name.String(),
		task: task{
			prompt:          q.Text.passage(),
			generalFeedback: q.General.passage(),
			whenRight:       q.Correct.passage(),
			whenWrong:       q.Incorrect.passage(),
			reference:       q.GraderInfo.passage(),
		},
	}
	for _, hint := range q.Hints {
		it.hints = append(it.hints, hint.passage())
	}
	q.addOldPicture(it)
	q.setKind(it)
	q.noteLosses(it)
	return it
}

// setKind gives the item its kind, with the answers and the settings that belong to that kind.
func (q *xmlQuestion) setKind(it *item) {
	switch q.Type {
	case "multichoice":
		q.readOptions(it)
	case "truefalse":
		q.readAnswers(it, course.Boolean)
		it.readXMLTruth()
	case "shortanswer":
		q.readAnswers(it, course.ShortText)
		it.wildcards = true
		it.caseSensitive = q.UseCase.or(false)
	case "numerical":
		q.readNumbers(it)
	case "calculated", "calculatedsimple":
		q.readNumbers(it)
		q.readCalculation(it)
	case "calculatedmulti":
		q.readOptions(it)
		q.readCalculation(it)
	case "matching", "match", "ddmatch":
		it.kind = course.Match
		for _, p := range q.Pairs {
			it.pairs = append(it.pairs, pair{p.passage(), p.Answer.passage()})
		}
	case "essay":
		it.kind = course.Open
	case "cloze", "multianswer":
		it.readCloze()
	case "gapselect", "ddwtos":
		q.readNumberedGaps(it)
	case "ddimageortext":
		q.readPicture(it)
	case "ordering":
		q.readOrder(it)
	case "description":
		it.isDescription = true
	default:
		it.numberedLast = true
		q.setPlugInKind(it)
	}
}

// leftOutTypes says why each of some well-known types has no counterpart.
var leftOutTypes = map[string]string{
	"stack":         "is a STACK question, which needs Moodle's computer algebra",
	"ddmarker":      "is answered by dragging markers onto a picture, which a course has no type for",
	"random":        "only draws another question of the bank",
	"randomsamatch": "only draws its pairs from other questions of the bank",
}

func (q *xmlQuestion) setPlugInKind(it *item) {
	switch q.Type {
	case "oumultiresponse", "multichoiceset":
		q.readOptions(it)
		right := map[int]bool{}
		for i, r := range it.responses {
			if r.weight > 0 {
				right[i] = true
			}
		}
		it.shareMarks(right)
		it.kind = course.Multi
		it.note("its right options now share the marks, and its wrong ones cost some")
	case "coderunner":
		q.readCodeRunner(it)
	case "gapfill":
		q.readDelimitedGaps(it)
	case "kprime", "mtf":
		q.readGrid(it)
	default:
		it.refuse("%s", cmp.Or(leftOutTypes[q.Type], "there is no type of question like Moodle's "+fault.Quote(q.Type)))
	}
}

func (q *xmlQuestion) readAnswers(it *item, kind course.QuestionType) {
	it.kind = kind
	for _, a := range q.Answers {
		it.responses = append(it.responses, response{
			text:      a.passage(),
			weight:    it.weight(cmp.Or(a.Fraction, "0")),
			tolerance: a.Tolerance,
			feedback:  a.Feedback.passage(),
		})
	}
}

func (q *xmlQuestion) readOptions(it *item) {
	q.readAnswers(it, course.Multi)
	if q.Single.or(true) {
		it.kind = course.Choice
	}
	it.keepOrder = !q.Shuffle.or(false)
}

func (q *xmlQuestion) readNumbers(it *item) {
	q.readAnswers(it, course.Number)
	it.wildcards = true
	it.units = slices.DeleteFunc(q.Units, func(u unit) bool { return strings.TrimSpace(u.Name) == "" })
	if len(it.units) == 0 {
		return
	}
	isBase := func(u unit) bool {
		multiplier, _ := strconv.ParseFloat(strings.TrimSpace(u.Multiplier), 64)
		return multiplier == 1
	}
	base := max(0, slices.IndexFunc(it.units, isBase))
	it.units[0], it.units[base] = it.units[base], it.units[0]
	if grading := strings.TrimSpace(q.UnitGrading); grading != "" && grading != "0" {
		it.note("its unit is now shown beside the box, so learners are not marked on it")
	}
}

// readOrder takes the answers in the order of the file, as Moodle does. Their fractions only number them.
func (q *xmlQuestion) readOrder(it *item) {
	it.kind = course.Order
	for _, a := range q.Answers {
		it.responses = append(it.responses, response{text: a.passage()})
	}
	if selection := strings.ToUpper(strings.TrimSpace(q.Selection)); selection != "" && selection != "ALL" && selection != "0" {
		it.note("all its items are shown, where Moodle picks some")
	}
}

// addOldPicture puts a picture that stands apart from the text below it.
func (q *xmlQuestion) addOldPicture(it *item) {
	address := strings.TrimSpace(q.Image)
	if address == "" {
		return
	}
	if strings.TrimSpace(q.ImageContent) != "" {
		address = "data:image/" + strings.TrimPrefix(path.Ext(address), ".") + ";base64," + q.ImageContent
	}
	it.addPicture(address)
}

// noteLosses tells of what Moodle has and a course has no place for.
func (q *xmlQuestion) noteLosses(it *item) {
	if q.Hidden.or(false) {
		it.refuse("is hidden, as Moodle keeps a question that was deleted")
	}
	if it.isDescription {
		return
	}
	if grade, err := strconv.ParseFloat(strings.TrimSpace(q.Grade), 64); err == nil && grade != 1 {
		it.note("was worth %v points; every question of a quiz counts the same", grade)
	}
	if len(q.Tags) > 0 {
		it.note(tagsDropped)
	}
	if partial := q.Partial.String(); partial != "" && partial != q.Incorrect.String() && it.kind != course.Choice {
		it.note("its feedback on a partly right answer is dropped")
	}
	if q.Template.String() != "" {
		it.note("its response template is dropped")
	}
}

// readXMLTruth reads the two answers of a true/false question.
func (it *item) readXMLTruth() {
	it.kind = course.Boolean
	key := slices.IndexFunc(it.responses, func(r response) bool { return r.weight == 1 })
	if key < 0 {
		it.refuse("neither answer is right")
		return
	}
	truth, known := parseTruth(it.responses[key].text.Text)
	if !known {
		truth = key == 0 // Old files translate the two words, but keep true first.
	}
	it.truth = truth
	it.whenRight = it.responses[key].feedback
	if len(it.responses) == 2 {
		it.whenWrong = it.responses[1-key].feedback
	}
}
