package grading

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/encode"
)

// followAnswer returns an answer to the question as it was, with the ids that its parts and options have now.
// It drops the answer to a part that is gone, which then counts neither way.
func followAnswer(given json.RawMessage, then, now *course.Question) (json.RawMessage, error) {
	sent := gjson.ParseBytes(given)
	if len(then.Parts) == 0 || len(now.Parts) == 0 || !sent.IsObject() {
		return followOptions(given, then, now)
	}
	answers := sent.Map()
	followed := map[string]json.RawMessage{}
	for _, part := range now.Parts {
		asked := partLike(part, now, then)
		if asked == nil {
			return nil, fmt.Errorf("the part %q was not asked when the question was answered", part.ID)
		}
		value := answers[asked.ID]
		if !value.Exists() || value.Raw == "[]" {
			continue
		}
		moved, err := followOptions(json.RawMessage(value.Raw), asQuestion(*asked), asQuestion(part))
		if err != nil {
			return nil, err
		}
		followed[part.ID] = moved
	}
	return encode.JSON(followed), nil
}

// partLike finds a part of one version of a question in another: by its prompt, and else by its id.
func partLike(part course.Part, own, other *course.Question) *course.Part {
	withPrompt := func(q *course.Question, prompt course.Text) int {
		return slices.IndexFunc(q.Parts, func(p course.Part) bool { return prompt != nil && wordsOf(p.Prompt) == wordsOf(prompt) })
	}
	holder := slices.IndexFunc(other.Parts, func(p course.Part) bool { return p.ID == part.ID })
	if holder >= 0 && wordsOf(other.Parts[holder].Prompt) == wordsOf(part.Prompt) {
		return &other.Parts[holder]
	}
	if moved := withPrompt(other, part.Prompt); moved >= 0 {
		return &other.Parts[moved]
	}
	if holder < 0 || withPrompt(own, other.Parts[holder].Prompt) >= 0 {
		return nil
	}
	return &other.Parts[holder]
}

func asQuestion(part course.Part) *course.Question { return &course.Question{Content: part.Content} }

// withIDsOf returns a later form of a question with its keys in the ids of the parts and options that the learner saw.
func withIDsOf(seen, later *course.Question) *course.Question {
	q := withOptionIDsOf(seen, later)
	q.Parts = slices.Clone(later.Parts)
	for i, part := range later.Parts {
		if asked := partLike(part, later, seen); asked != nil {
			q.Parts[i].ID = asked.ID
			q.Parts[i].Key = withOptionIDsOf(asQuestion(*asked), asQuestion(part)).Key
		}
	}
	return q
}

// answerTexts returns what a question shows to answer with, which tells it from another with the same prompt.
func answerTexts(q *course.Question) []string {
	var texts []string
	for prefix, item := range q.Item().WithParts {
		if isPart := prefix != ""; isPart {
			texts = append(texts, wordsOf(item.Prompt))
		}
		for _, option := range item.Options {
			texts = append(texts, wordsOf(option.Text))
		}
		for _, text := range item.Key.Items {
			texts = append(texts, wordsOf(text))
		}
	}
	slices.Sort(texts)
	return texts
}
