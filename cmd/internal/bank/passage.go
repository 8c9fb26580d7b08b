package bank

import (
	"errors"
	"maps"
	"regexp"

	"stepwell/cmd/internal/richtext"
	"stepwell/domain/course"
)

// passage is some text of a question, as the bank has it.
type passage = richtext.Passage

// writer turns one item into a question. What it cannot carry over becomes a note on the item, or its refusal.
type writer struct {
	*item
	converter richtext.Converter
	keepFiles bool
	// files holds what the texts that it has written refer to.
	files map[string][]byte
}

// paragraphs converts a passage without which the question cannot be asked.
func (w *writer) paragraphs(p passage) course.Text { return w.need(w.converter.Paragraphs(p)) }

// phrase converts a passage that is shown within a line, such as an option.
func (w *writer) phrase(p passage) course.Text { return w.need(w.converter.Phrase(p)) }

func (w *writer) need(result richtext.Result, err error) course.Text {
	if err := w.accept(result, err); err != nil {
		w.refuseAsDamaged("%v", err)
	}
	return result.Text
}

// remarks joins hints or feedback. One that would be damaged is dropped, since the question is whole without it.
func (w *writer) remarks(passages ...passage) course.Text {
	var texts []course.Text
	for _, p := range passages {
		result, err := w.converter.Paragraphs(p)
		if err := w.accept(result, err); err != nil {
			w.note("some feedback or a hint is dropped, since %v", err)
			continue
		}
		texts = append(texts, result.Text)
	}
	return w.converter.Join(texts...)
}

// fileLink matches a picture, or a link to a file, whose address may have been lost.
var fileLink = regexp.MustCompile(`!?\[([^\]]*)\]\((files/[^)]*)?\)`)

// reference converts what a marker is told. Its words serve even if a picture among them cannot be kept.
func (w *writer) reference(p passage) course.Text {
	result, err := w.converter.Paragraphs(p)
	if err := w.accept(result, err); err != nil {
		w.note("its reference answer is not whole, since %v", err)
		for i, translation := range result.Text {
			result.Text[i].Words = fileLink.ReplaceAllString(translation.Words, "($1)")
		}
	}
	return result.Text
}

// accept takes in the files and the notes of a conversion, or returns why its text cannot be used.
func (w *writer) accept(result richtext.Result, err error) error {
	if err != nil {
		return err
	}
	if len(result.Files) > 0 && !w.keepFiles {
		return errors.New("it has a picture or another file; --out FOLDER keeps those")
	}
	maps.Copy(w.files, result.Files)
	for _, note := range result.Notes {
		w.note("%s", note)
	}
	return nil
}
