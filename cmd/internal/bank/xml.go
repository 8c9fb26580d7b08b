package bank

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// xmlQuestion is a <question> of Moodle XML, of any type. A category is written as a question too.
type xmlQuestion struct {
	Type     string  `xml:"type,attr"`
	Category xmlText `xml:"category"`
	Name     xmlText `xml:"name"`
	ID       string  `xml:"idnumber"`
	Text     xmlText `xml:"questiontext"`

	General    xmlText   `xml:"generalfeedback"`
	Correct    xmlText   `xml:"correctfeedback"`
	Partial    xmlText   `xml:"partiallycorrectfeedback"`
	Incorrect  xmlText   `xml:"incorrectfeedback"`
	GraderInfo xmlText   `xml:"graderinfo"`
	Template   xmlText   `xml:"responsetemplate"`
	Hints      []xmlText `xml:"hint"`

	Answers []struct {
		xmlText
		Fraction  string  `xml:"fraction,attr"`
		Feedback  xmlText `xml:"feedback"`
		Tolerance string  `xml:"tolerance"`
	} `xml:"answer"`
	Pairs []struct {
		xmlText
		Answer xmlText `xml:"answer"`
	} `xml:"subquestion"`

	Single  xmlFlag    `xml:"single"`
	Shuffle xmlFlag    `xml:"shuffleanswers"`
	UseCase xmlFlag    `xml:"usecase"`
	Hidden  xmlFlag    `xml:"hidden"`
	Grade   string     `xml:"defaultgrade"`
	Units   []string   `xml:"units>unit>unit_name"`
	Tags    []struct{} `xml:"tags>tag"`
}

type xmlText struct {
	Format string `xml:"format,attr"`
	Text   struct {
		Characters string     `xml:",chardata"`
		Elements   []struct{} `xml:",any"`
		Source     string     `xml:",innerxml"`
	} `xml:"text"`
}

var xmlMarkups = map[string]markup{"html": hypertext, "markdown": markdown, "plain_text": plain, "moodle_auto_format": autoFormat}

func (t xmlText) passage() passage {
	if len(t.Text.Elements) > 0 {
		// The author typed HTML without putting it in CDATA.
		return passage{t.Text.Source, hypertext}
	}
	if named, ok := xmlMarkups[t.Format]; ok {
		return passage{t.Text.Characters, named}
	}
	return passage{t.Text.Characters, autoFormat}
}

func (t xmlText) String() string { return strings.TrimSpace(t.Text.Characters) }

// xmlFlag is a setting that is spelt true or 1, and may be missing.
type xmlFlag string

func (f xmlFlag) or(usual bool) bool {
	if value, err := strconv.ParseBool(strings.TrimSpace(string(f))); err == nil {
		return value
	}
	return usual
}

func readXML(text string, add func(*item) error) error {
	// Text pasted from word processors brings control characters that XML forbids.
	text = strings.NewReplacer("\v", " ", "\f", " ").Replace(text)
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	// The text is UTF-8 by this point, whatever the file declares.
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	var category string
	for {
		q, line, err := nextXMLQuestion(decoder)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return fmt.Errorf("line %d: the XML is broken: %s", syntax.Line, syntax.Msg)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		if q.Type == "category" {
			category = q.Category.String()
			continue
		}
		if err := add(q.item(line, category)); err != nil {
			return err
		}
	}
}

// nextXMLQuestion skips to the next <question>, and returns it with its line.
func nextXMLQuestion(decoder *xml.Decoder) (*xmlQuestion, int, error) {
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if err != nil {
			return nil, line, err
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "question" {
			q := new(xmlQuestion)
			return q, line, decoder.DecodeElement(q, &start)
		}
	}
}

func (q *xmlQuestion) item(line int, category string) *item {
	it := &item{
		line:            line,
		category:        category,
		id:              strings.TrimSpace(q.ID),
		name:            q.Name.String(),
		prompt:          q.Text.passage(),
		generalFeedback: q.General.passage(),
		whenRight:       q.Correct.passage(),
		whenWrong:       q.Incorrect.passage(),
		reference:       q.GraderInfo.passage(),
	}
	for _, hint := range q.Hints {
		it.hints = append(it.hints, hint.passage())
	}
	for _, a := range q.Answers {
		it.responses = append(it.responses, response{
			text:      a.passage(),
			weight:    it.weight(cmp.Or(a.Fraction, "0")),
			tolerance: a.Tolerance,
			feedback:  a.Feedback.passage(),
		})
	}
	q.setKind(it)
	q.noteLosses(it)
	return it
}

// setKind gives the item its kind, with the settings that belong to that kind.
func (q *xmlQuestion) setKind(it *item) {
	switch q.Type {
	case "multichoice":
		it.keepOrder = !q.Shuffle.or(true)
		it.kind = course.Multi
		if q.Single.or(true) {
			it.kind = course.Choice
		}
	case "truefalse":
		it.readXMLTruth()
	case "shortanswer":
		it.kind = course.ShortText
		it.wildcards = true
		it.caseSensitive = q.UseCase.or(false)
	case "numerical":
		it.kind = course.Number
		it.wildcards = true
	case "matching", "match", "ddmatch":
		it.kind = course.Match
		for _, p := range q.Pairs {
			it.pairs = append(it.pairs, pair{p.passage(), p.Answer.passage()})
		}
	case "essay":
		it.kind = course.Open
	case "description":
		it.refuse("is a description rather than a question")
	case "calculated", "calculatedsimple", "calculatedmulti":
		it.refuse("is a %s question; write it as a template", q.Type)
	default:
		it.refuse("there is no type of question like Moodle's %s", fault.Quote(q.Type))
	}
}

// noteLosses tells of what Moodle has and a course has no place for.
func (q *xmlQuestion) noteLosses(it *item) {
	if q.Hidden.or(false) {
		it.refuse("is hidden, as Moodle keeps a question that was deleted")
	}
	if grade, err := strconv.ParseFloat(strings.TrimSpace(q.Grade), 64); err == nil && grade != 1 {
		it.note("was worth %v points; every question of a quiz counts the same", grade)
	}
	if len(q.Units) > 0 {
		it.note("its units are dropped; say in the text that the answer is in %s", fault.Quote(q.Units[0]))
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
	truth, known := parseTruth(it.responses[key].text.text)
	if !known {
		truth = key == 0 // Old files translate the two words, but keep true first.
	}
	it.truth = truth
	it.whenRight = it.responses[key].feedback
	if len(it.responses) == 2 {
		it.whenWrong = it.responses[1-key].feedback
	}
}
