package course

import (
	"encoding/json"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// QuestionType says how a question is answered and marked.
type QuestionType string

// The types of question. Package answer has a file for each.
const (
	Choice    QuestionType = "choice"
	Multi     QuestionType = "multi"
	Boolean   QuestionType = "boolean"
	Number    QuestionType = "number"
	ShortText QuestionType = "text"
	Match     QuestionType = "match"
	Open      QuestionType = "open"
)

// QuestionTypes lists the types in the order in which messages and the schema name them.
var QuestionTypes = []QuestionType{Choice, Multi, Boolean, Number, ShortText, Match, Open}

// Metadata is what planning needs to know of a question. It is always in memory, while the
// question's Content is decoded when a learner meets it.
type Metadata struct {
	ID         string       `json:"id" doc:"required"`
	Type       QuestionType `json:"type" doc:"required"`
	Indicators []string     `json:"indicators" doc:"required"`
	Family     string       `json:"family,omitempty"`
	Difficulty *Difficulty  `json:"difficulty,omitempty"`
	Traps      []string     `json:"traps,omitempty" doc:"-"`    // the misconceptions that its options offer
	Variants   int          `json:"variants,omitempty" doc:"-"` // how many a template has
}

// Question is a whole question, key included.
type Question struct {
	Metadata
	Content
}

// Item is anything that can be asked and marked. It knows nothing of indicators or quizzes, so
// that a part of a question can be one as well as a whole question.
type Item struct {
	ID   string
	Type QuestionType
	*Content
}

// Item returns the question as a thing to be marked.
func (q *Question) Item() Item { return Item{ID: q.ID, Type: q.Type, Content: &q.Content} }

// Content is what is asked, and what counts as right. Which fields may be set depends on the type of question.
type Content struct {
	Prompt        Text     `json:"prompt" doc:"required"`
	Options       []Option `json:"options,omitempty"`
	KeepOrder     bool     `json:"keepOrder,omitempty"`
	Tolerance     Decimal  `json:"tolerance,omitempty"`
	CaseSensitive bool     `json:"caseSensitive,omitempty"`
	IgnoreAccents bool     `json:"ignoreAccents,omitempty"`
	Criteria      []Text   `json:"criteria,omitempty"`
	Hints         []Text   `json:"hints,omitempty"`

	Alternatives []Alternative `json:"alternatives,omitempty"`
	Wildcards    bool          `json:"wildcards,omitempty"`
	Distractors  []string      `json:"distractors,omitempty"` // right-hand texts that match nothing
	Feedback     Text          `json:"feedback,omitempty"`    // on a wrong answer that has none of its own
	Explanation  Text          `json:"explanation,omitempty"` // only after a right answer, so it may state the key

	Variables map[string]Variable `json:"variables,omitempty"`
	Where     []string            `json:"where,omitempty"` // conditions on the variables

	// Answer is the key as written. Its shape depends on Type, so loading turns it into Key.
	Answer json.RawMessage `json:"answer,omitempty" doc:"required"`
	Key    Key             `json:"key" doc:"-"`
}

// Option is one choice of a choice or multi question.
type Option struct {
	ID            string `json:"id" doc:"required"`
	Text          Text   `json:"text" doc:"required"`
	Misconception string `json:"misconception,omitempty"`
	Feedback      Text   `json:"feedback,omitempty"`
	// Weight is the share of the marks that choosing the option earns or costs.
	Weight *float64 `json:"weight,omitempty"`
}

// Alternative is a foreseen answer to a number or text question other than the key.
type Alternative struct {
	Answer        Scalar  `json:"answer" doc:"required"`
	Tolerance     Decimal `json:"tolerance,omitempty"`
	Score         float64 `json:"score,omitempty"`
	Misconception string  `json:"misconception,omitempty"`
	Feedback      Text    `json:"feedback,omitempty"`
}

// Scalar is a text or a number, as it was typed.
type Scalar string

// DecodeFrom implements document.Decodable.
func (s *Scalar) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	if !document.IsScalar(value) {
		d.Add(path, fault.WrongType, "must be text or a number, not %s", document.Describe(value))
		return
	}
	*s = Scalar(strings.Clone(document.Scalar(value)))
}

// Option returns the option with this id, or nil.
func (c *Content) Option(id string) *Option {
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.ID == id }); i >= 0 {
		return &c.Options[i]
	}
	return nil
}

// Key is the right answer. Only the field for the question's type is set.
type Key struct {
	Options   []string          `json:"options,omitempty"`
	Truth     bool              `json:"truth,omitempty"`
	Number    Decimal           `json:"number,omitempty"`
	Formula   string            `json:"formula,omitempty"` // in a template, in place of Number
	Texts     []string          `json:"texts,omitempty"`
	Pairs     map[string]string `json:"pairs,omitempty"`
	Reference Text              `json:"reference,omitempty"`
}

// Decimal is a number kept as text, so that binary rounding never decides a mark.
type Decimal string

var decimalSyntax = regexp.MustCompile(`^[-+]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][-+]?\d{1,3})?$`)

// DecodeFrom implements document.Decodable.
func (n *Decimal) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	text := strings.TrimSpace(document.Scalar(value))
	if !decimalSyntax.MatchString(text) {
		d.Add(path, fault.Malformed, "must be a number with a decimal point and no grouping, like 1250.5, not %s", document.Describe(value))
		return
	}
	exact := Decimal(text).Rat()
	digits, _ := exact.FloatPrec()
	*n = Decimal(exact.FloatString(digits))
}

// Rat returns the exact value, which is 0 for an empty Decimal.
func (n Decimal) Rat() *big.Rat {
	if exact, ok := new(big.Rat).SetString(string(n)); ok {
		return exact
	}
	return new(big.Rat)
}

// Difficulty runs from 0, the easiest, to 1. Loading rescales a course that uses other numbers.
type Difficulty float64

var difficultyWords = map[string]Difficulty{"easy": 0.2, "medium": 0.5, "hard": 0.8}

// DecodeFrom implements document.Decodable.
func (level *Difficulty) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	const magnitudeMax = 1e6
	switch named, ok := difficultyWords[strings.ToLower(value.Str)]; {
	case ok:
		*level = named
	case value.Type == gjson.Number && max(value.Num, -value.Num) <= magnitudeMax:
		*level = Difficulty(value.Num)
	default:
		d.Add(path, fault.Malformed, "must be a number, easy, medium or hard, not %s", document.Describe(value))
	}
}

// Hardness returns the question's difficulty, which is middling unless the author set it.
func (c *Metadata) Hardness() float64 {
	if c.Difficulty == nil {
		return float64(difficultyWords["medium"])
	}
	return float64(*c.Difficulty)
}
