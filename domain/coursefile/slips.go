package coursefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

var (
	// textPath matches a field that holds free text, or a list or a map by language of such texts.
	textPath = regexp.MustCompile(`(?:^|\.)(?:title|contact|prompt|text|hints|feedback|explanation|solution|criteria|distractors|` +
		`objective|body|example|starter|guidance|selector|pattern)(?:\[\d+\])?(?:\.[\w-]+)?$`)
	// answerPath matches a key. Its groups are the place of the question, and the path of the step or part within that.
	answerPath = regexp.MustCompile(`^questions\[(\d+)\]\.((?:(?:steps|parts)\[\d+\]\.)*)(?:alternatives\[\d+\]\.)?answer\b`)
)

// reportSlips refuses the texts that YAML has cut. After an id, a number or a formula, a #comment is only a comment.
func (s *Source) reportSlips(problems *fault.Problems, slips []document.Slip) {
	for _, slip := range slips {
		// Knowledge has no fixed shape, so [1,2,3] may well be three numbers there.
		inKnowledge := strings.HasPrefix(slip.Path, "knowledge") && slip.Sign != ','
		if slip.Sign == '!' || inKnowledge || s.holdsText(slip.Path) {
			problems.Add(slip.Path, fault.Malformed, "%s", slip.Message)
		}
	}
}

func (s *Source) holdsText(path string) bool {
	parts := answerPath.FindStringSubmatch(path)
	if parts == nil {
		return textPath.MatchString(path)
	}
	i, err := strconv.Atoi(parts[1])
	if err != nil || i >= len(s.Questions) {
		return false
	}
	for prefix, item := range s.Questions[i].Items {
		if prefix == parts[2] {
			return slices.Contains([]course.QuestionType{course.ShortText, course.Match, course.Order, course.Open}, item.Type)
		}
	}
	return false
}
