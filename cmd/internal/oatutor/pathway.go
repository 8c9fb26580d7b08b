package oatutor

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/course"
)

const (
	// hintsMax keeps a pathway's plain hints below the number that counts as being stuck. The rest are steps.
	hintsMax = 2
	// stepsMax is as many as a question may have.
	stepsMax = 30
	// pathwayMax bounds the entries of one list. The longest that is published has some thirty.
	pathwayMax = 200
)

// addHelp gives an exercise the hints, guided steps and solution that its pathway holds.
func (s scope) addHelp(e *exercise, file string) {
	var pathway []hint
	if err := s.tree.decode(file, &pathway); err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.note(file, "the question has no hints: %v", err)
		pathway = nil
	}
	var steps []course.Step
	for _, h := range inOrder(pathway) {
		if len(steps) == stepsMax {
			s.note(file, "a question may have %d steps, so %q and those after it are dropped", stepsMax, h.ID)
			break
		}
		step, worked, err := s.within(h.common).guidedStep(h)
		if err != nil {
			s.note(file, "%q: %v", h.ID, err)
		}
		if worked != "" {
			step.ID = stepID(strings.TrimPrefix(h.ID, e.ID+"-"), steps)
			steps = append(steps, step)
			e.working = append(e.working, worked)
		}
	}

	end := len(steps)
	for end > 0 && e.isGivenAwayBy(steps[end-1]) {
		end--
	}
	e.Solution = course.Plain(paragraphs(paragraphs(e.working[end:]...), answerLine(e.key)))
	steps = steps[:end]
	for len(steps) > 0 && !steps[0].Asks() && len(e.Hints) < hintsMax {
		e.Hints = append(e.Hints, steps[0].Prompt)
		steps = steps[1:]
	}
	e.Steps = steps
}

// isGivenAwayBy reports whether a hint states the answer. One that only repeats the question's own words does not.
func (e *exercise) isGivenAwayBy(step course.Step) bool {
	if step.Asks() || !answer.Leaks(step.Prompt.In(), &e.Question) {
		return false
	}
	callsItTheAnswer := strings.Contains(strings.ToLower(step.Prompt.In()), "answer")
	return callsItTheAnswer || !answer.Leaks(e.Prompt.In(), &e.Question)
}

func answerLine(key string) string {
	if strings.Contains(key, "\n") {
		return paragraphs(bold("Answer:"), key)
	}
	return bold("Answer:") + " " + key
}

// stepID returns the book's id of a step, or one like it that no earlier step has.
func stepID(id string, earlier []course.Step) string {
	isTaken := func(id string) bool {
		return slices.ContainsFunc(earlier, func(step course.Step) bool { return step.ID == id })
	}
	for n := len(earlier) + 1; course.CheckID(id) != nil || isTaken(id); n++ {
		id = "step" + strconv.Itoa(n)
	}
	return id
}

// guidedStep returns a hint as a step, and as it reads in a worked example. The second is empty if the hint is dropped.
// An error says what was lost.
func (s scope) guidedStep(h hint) (step course.Step, worked string, err error) {
	w := wording{title: s.fill(h.Title), own: s.fill(h.Text)}
	if repeats(w.own, w.title) {
		w.title = ""
	}
	text := w.title + "\n" + w.own
	if isHeading(w.title) && w.own != "" {
		text = w.own
	}
	prompt, err := s.markdown(text, paragraph)
	if err != nil {
		return step, "", fmt.Errorf("it is dropped, since %w", err)
	}
	if text == w.own {
		prompt = runIn(inline(w.title), prompt)
	}
	step.Prompt = course.Plain(prompt)
	if len(prompt) > course.TextBytesMax/stepsMax {
		return step, "", fmt.Errorf("it is dropped, since it has more than %d bytes", course.TextBytesMax/stepsMax)
	}
	if h.Type != "scaffold" || prompt == "" {
		return step, prompt, nil
	}
	a, err := s.answering(h.asking, h.Keys, w, prompt)
	if err != nil {
		return step, prompt, fmt.Errorf("it takes no answer, since %w", err)
	}
	step.Type, step.Content = a.Type, *a.Content
	return step, paragraphs(prompt, "→ "+a.shown), nil
}

// runIn puts a title in bold at the start of a text.
func runIn(title, markdown string) string {
	if title == "" {
		return markdown
	}
	if !strings.ContainsAny(title[len(title)-1:], ".:?!") {
		title += "."
	}
	return bold(title) + " " + markdown
}

// inOrder returns a pathway's hints in the book's order, but with each after those that it depends on,
// and followed by its own. A dependency that is absent, or that closes a circle, is passed over.
func inOrder(pathway []hint) []hint {
	pathway = pathway[:min(len(pathway), pathwayMax)]
	var ordered []hint
	visited := make([]bool, len(pathway))
	var visit func(i int)
	visit = func(i int) {
		if i < 0 || i >= len(pathway) || visited[i] {
			return
		}
		visited[i] = true
		for _, dependency := range pathway[i].Dependencies {
			visit(placeOf(string(dependency), pathway))
		}
		ordered = append(ordered, pathway[i])
		ordered = append(ordered, inOrder(pathway[i].Nested)...)
	}
	for i := range pathway {
		visit(i)
	}
	return ordered[:min(len(ordered), pathwayMax)]
}

func placeOf(dependency string, pathway []hint) int {
	if place, err := strconv.Atoi(dependency); err == nil {
		return place
	}
	return slices.IndexFunc(pathway, func(h hint) bool { return h.ID == dependency })
}
