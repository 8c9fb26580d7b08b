package oatutor

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

// A book's lessons have no text, so each skill is taught by working through some of its own exercises.
const (
	// exercisesPerExample is how many exercises earn a skill one more example.
	exercisesPerExample = 12
	examplesMax         = 2
	// workingMax is the most steps that make an example better.
	workingMax  = 6
	pointersMax = 3
)

// section returns what a lesson says on a skill. The exercises that it works through no longer count as evidence.
func (s *skill) section() string {
	var blocks []string
	for _, e := range s.chooseExamples() {
		blocks = append(blocks, "### "+strings.TrimSuffix("Example: "+e.heading, ": "), e.asked)
		blocks = append(blocks, e.working...)
		blocks = append(blocks, answerLine(e.key))
	}
	if len(blocks) == 0 {
		blocks = s.pointers()
	}
	if len(blocks) == 0 {
		return ""
	}
	return paragraphs("## "+s.Title.In(), paragraphs(blocks...))
}

// pieces counts the different exercises that can be evidence on a skill.
func (s *skill) pieces() int {
	sources := map[string]bool{}
	for _, e := range s.exercises {
		if !e.Uncounted {
			sources[cmp.Or(e.Family, e.ID)] = true
		}
	}
	return len(sources)
}

// chooseExamples takes the exercises that teach best, but never one that the skill needs for its level or its quiz.
func (s *skill) chooseExamples() []*exercise {
	candidates := slices.Clone(s.exercises)
	slices.SortStableFunc(candidates, func(a, b *exercise) int { return cmp.Compare(b.merit(), a.merit()) })
	wanted := min(examplesMax, 1+len(s.exercises)/exercisesPerExample)
	var examples []*exercise
	for _, e := range candidates {
		if pieces := s.pieces(); len(examples) == wanted || pieces == course.PiecesPerRise || pieces == 1 {
			break
		}
		if e.Uncounted || len(e.working) == 0 || len(e.Indicators) > 1 && len(examples) > 0 {
			continue
		}
		examples = append(examples, e)
		for _, twin := range s.exercises {
			if twin == e || e.Family != "" && twin.Family == e.Family {
				twin.Uncounted = true
			}
		}
	}
	slices.SortFunc(examples, func(a, b *exercise) int { return slices.Index(s.exercises, a) - slices.Index(s.exercises, b) })
	return examples
}

// merit says how well an exercise would serve as an example. Each step that shows working counts. An
// exercise is better for having no other parts, since working through it could give those away.
func (e *exercise) merit() int {
	shown := 0
	for _, worked := range e.working {
		if hasData(worked) || strings.Contains(worked, `\(`) {
			shown++
		}
	}
	merit := min(shown, workingMax) + min(len(e.working), workingMax)
	if e.alone {
		merit += workingMax / 2
	}
	if len(e.working) > 2*workingMax {
		merit -= workingMax / 2
	}
	return merit
}

// pointers stand in for an example. They are first hints that work nothing out, and give no key away.
func (s *skill) pointers() []string {
	var questions []*course.Question
	for _, e := range s.exercises {
		questions = append(questions, &e.Question)
	}
	var pointers []string
	for _, e := range s.exercises {
		for _, hint := range e.Hints {
			text := hint.In()
			isWanted := len(pointers) < pointersMax && !hasData(text) && !slices.Contains(pointers, text)
			if isWanted && !answer.Leaks(text, questions...) {
				pointers = append(pointers, text)
			}
		}
	}
	return pointers
}
