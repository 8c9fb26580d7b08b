package bank

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"stepwell/cmd/internal/richtext"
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

	Answers []xmlAnswer `xml:"answer"`
	Pairs   []struct {
		xmlText
		Answer xmlText `xml:"answer"`
	} `xml:"subquestion"`
	Units    []unit       `xml:"units>unit"`
	Datasets []xmlDataset `xml:"dataset_definitions>dataset_definition"`
	xmlGaps
	xmlGrid
	xmlPicture
	xmlCodeRunner

	// Before Moodle 2, a question had one picture, which stood apart from its text.
	Image        string `xml:"image"`
	ImageContent string `xml:"image_base64"`

	Single      xmlFlag    `xml:"single"`
	Shuffle     xmlFlag    `xml:"shuffleanswers"`
	UseCase     xmlFlag    `xml:"usecase"`
	Hidden      xmlFlag    `xml:"hidden"`
	Grade       string     `xml:"defaultgrade"`
	UnitGrading string     `xml:"unitgradingtype"`
	Selection   string     `xml:"selecttype"`
	Tags        []struct{} `xml:"tags>tag"`
}

type xmlAnswer struct {
	xmlText
	Fraction  string  `xml:"fraction,attr"`
	Feedback  xmlText `xml:"feedback"`
	Tolerance string  `xml:"tolerance"`

	// These belong to calculated questions.
	ToleranceType string `xml:"tolerancetype"`
	Rounding      string `xml:"correctanswerformat"`
	Digits        string `xml:"correctanswerlength"`

	// CodeRunner writes its sample answer with no <text> around it.
	Program string `xml:",chardata"`
}

type xmlText struct {
	Format string `xml:"format,attr"`
	Text   struct {
		Characters string     `xml:",chardata"`
		Elements   []struct{} `xml:",any"`
		Source     string     `xml:",innerxml"`
	} `xml:"text"`
	Files []xmlFile `xml:"file"`
}

type xmlFile struct {
	Name    string `xml:"name,attr"`
	Path    string `xml:"path,attr"`
	Content string `xml:",chardata"`
}

var xmlMarkups = map[string]richtext.Markup{
	"html": richtext.HTML, "markdown": richtext.Markdown, "plain_text": richtext.Plain, "moodle_auto_format": richtext.Auto,
}

func (t xmlText) passage() passage {
	p := passage{Text: t.Text.Characters, Markup: richtext.Auto}
	if named, ok := xmlMarkups[t.Format]; ok {
		p.Markup = named
	}
	if len(t.Text.Elements) > 0 {
		// The author typed HTML without putting it in CDATA.
		p = passage{Text: t.Text.Source, Markup: richtext.HTML}
	}
	if len(t.Files) > 0 {
		p.Embedded = map[string]string{}
	}
	for _, file := range t.Files {
		p.Embedded[norm.NFC.String(strings.TrimPrefix(path.Join(file.Path, file.Name), "/"))] = file.Content
	}
	return p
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
