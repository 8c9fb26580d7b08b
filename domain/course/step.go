package course

// Step is a part of the guided way through a question. With a type it is a small closed question
// itself, and with none it is only read.
type Step struct {
	ID   string       `json:"id" doc:"required"`
	Type QuestionType `json:"type,omitempty"`
	Content
}

// Asks reports whether the step takes an answer.
func (s *Step) Asks() bool { return s.Type != "" }

// Item returns a step that asks as a thing to be marked.
func (s *Step) Item() Item { return Item{ID: s.ID, Type: s.Type, Content: &s.Content} }
