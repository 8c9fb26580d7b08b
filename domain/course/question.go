package course

import (
	"encoding/json"
	"slices"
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

	Expression QuestionType = "expression"
	Order      QuestionType = "order"
	Parts      QuestionType = "parts"
	Code       QuestionType = "code"
)

// QuestionTypes lists the types in the order in which messages and the schema name them.
var QuestionTypes = []QuestionType{Choice, Multi, Boolean, Number, ShortText, Match, Expression, Order, Parts, Code, Open}

// Form is how an expression must be written, besides meaning the same as the key. Empty is AnyForm.
type Form string

// The forms of an expression.
const (
	AnyForm    Form = "any"
	Simplified Form = "simplified"
	Expanded   Form = "expanded"
	Factored   Form = "factored"
)

// Forms lists the forms in the order in which messages and the schema name them.
var Forms = []Form{AnyForm, Simplified, Expanded, Factored}

// Metadata is what planning needs to know of a question. It is always in memory, while the
// question's Content is decoded when a learner meets it.
type Metadata struct {
	ID         string       `json:"id" doc:"required"`
	Type       QuestionType `json:"type" doc:"required"`
	Indicators []string     `json:"indicators" doc:"required"`
	Family     string       `json:"family,omitempty"`
	Difficulty *Difficulty  `json:"difficulty,omitempty"`
	Uncounted  bool         `json:"uncounted,omitempty"`        // It is never evidence, as when a lesson works through it.
	Traps      []string     `json:"traps,omitempty" doc:"-"`    // the misconceptions that its options offer
	Variants   int          `json:"variants,omitempty" doc:"-"` // how many a template has
}

// Question is a whole question, key included.
type Question struct {
	Metadata
	Content
	Steps    []Step `json:"steps,omitempty"`
	Solution Text   `json:"solution,omitempty"` // It states the key, so Policy.Solutions says who may read it.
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
	Prompt        Text     `json:"prompt,omitempty"` // Only a part may have none.
	Options       []Option `json:"options,omitempty"`
	KeepOrder     bool     `json:"keepOrder,omitempty"`
	Tolerance     Decimal  `json:"tolerance,omitempty"`
	CaseSensitive bool     `json:"caseSensitive,omitempty"`
	IgnoreAccents bool     `json:"ignoreAccents,omitempty"`
	Criteria      []Text   `json:"criteria,omitempty"`
	Hints         []Text   `json:"hints,omitempty"`

	Alternatives []Alternative   `json:"alternatives,omitempty"`
	Wildcards    bool            `json:"wildcards,omitempty"`
	Distractors  []string        `json:"distractors,omitempty"`  // right-hand texts that match nothing
	Translations map[string]Text `json:"translations,omitempty"` // of the sides of a match
	Feedback     Text            `json:"feedback,omitempty"`     // on a wrong answer that has none of its own
	Explanation  Text            `json:"explanation,omitempty"`  // only after a right answer, so it may state the key

	Unit              string  `json:"unit,omitempty"`              // what the key and a bare number are in
	RelativeTolerance Decimal `json:"relativeTolerance,omitempty"` // as a share of the key
	Form              Form    `json:"form,omitempty"`
	Parts             []Part  `json:"parts,omitempty"`

	Language Language `json:"language,omitempty"`
	Starter  Text     `json:"starter,omitempty"` // the program that a learner begins with
	Tests    []Test   `json:"tests,omitempty"`

	Variables map[string]Variable `json:"variables,omitempty"`
	Where     []string            `json:"where,omitempty"` // conditions on the variables
	// Together makes the variables' lists the columns of a table, each of whose rows is a variant.
	Together bool `json:"together,omitempty"`

	// Answer is the key as written. Its shape depends on Type, so loading turns it into Key.
	Answer json.RawMessage `json:"answer,omitempty"`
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

	Expression string `json:"expression,omitempty"`
	Items      []Text `json:"items,omitempty"` // in their right order
	Program    string `json:"program,omitempty"`
}
