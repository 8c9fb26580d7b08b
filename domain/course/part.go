package course

// Part is one gap of a cloze, or one of the several things that a question asks. It is a small closed question.
type Part struct {
	ID     string       `json:"id" doc:"required"`
	Type   QuestionType `json:"type" doc:"required"`
	Weight *float64     `json:"weight,omitempty"`
	Content
}

// Item returns the part as a thing to be marked.
func (p *Part) Item() Item { return Item{ID: p.ID, Type: p.Type, Content: &p.Content} }

// Share returns the part's weight, which is 1 unless the author set it.
func (p *Part) Share() float64 {
	if p.Weight == nil {
		return 1
	}
	return *p.Weight
}

// Gap returns what stands for the part in its question's prompt.
func (p *Part) Gap() string { return "[[" + p.ID + "]]" }
