package oatutor

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
)

// exercise is a step that became a question, with what the lessons need to know of it.
type exercise struct {
	course.Question
	// skills are the book's names for what it tests.
	skills []string
	// heading is the problem's title, and asked the prompt without it.
	heading, asked string
	// working is the pathway as it reads with its answers, and key is the answer as it is shown.
	working []string
	key     string
	// alone is set if the problem has no other step.
	alone bool
	// doubted is set if the book's key seems to be wrong.
	doubted bool
}

// readProblem returns an exercise for each step of a problem that can be carried over.
func (im *importer) readProblem(folder string, p problem) []*exercise {
	stepsFolder := path.Join(folder, "steps")
	names, err := im.tree.folders(stepsFolder)
	if err != nil {
		im.leaveOut(stepsFolder, err)
		return nil
	}
	problemScope := scope{importer: im, folder: folder}.within(p.common)
	var exercises []*exercise
	var earlier []string
	for _, name := range names {
		file := path.Join(stepsFolder, name, name+".json")
		st := step{ID: name}
		if err := im.tree.decode(file, &st); err != nil {
			im.leaveOut(file, err)
			continue
		}
		s := problemScope.within(st.common)
		w := wordingOf(s, p, st, earlier)
		earlier = append(earlier, w.own)
		e, err := s.exercise(st, w)
		if err != nil {
			im.leaveOut(file, err)
			continue
		}
		e.alone = len(names) == 1
		im.places[e.ID] = file
		s.noteChanges(file, e, w)
		s.addHelp(e, path.Join(stepsFolder, name, "tutoring", name+"DefaultPathway.json"))
		exercises = append(exercises, e)
	}
	return exercises
}

// exercise makes a question of a step, as yet without its help.
func (s scope) exercise(st step, w wording) (*exercise, error) {
	if err := course.CheckID(st.ID); err != nil {
		return nil, fmt.Errorf("its id %w", err)
	}
	if other, taken := s.places[st.ID]; taken {
		return nil, fmt.Errorf("its id is that of %s", other)
	}
	heading, asked, err := s.prompt(w, st.Choices)
	if err != nil {
		return nil, err
	}
	a, err := s.answering(st.asking, st.Keys, w, paragraphs(bold(heading), asked))
	if err != nil {
		return nil, err
	}
	e := &exercise{skills: s.skills[st.ID], heading: heading, asked: asked, key: a.shown}
	e.Metadata = course.Metadata{ID: st.ID, Type: a.Type}
	e.Content = *a.Content
	return e, nil
}

func (s scope) noteChanges(file string, e *exercise, w wording) {
	if len(s.values) > 0 {
		s.note(file, "its variables have their first values, and do not vary")
	}
	if keySeemsWrong(e.Item(), w) {
		e.doubted = true
		s.note(file, "its key does not equal the expression that it asks about, so it is uncounted; check both")
	}
}

// check returns the first thing that would keep an item out of a course.
func check(item course.Item) error {
	q := course.Question{Metadata: course.Metadata{ID: "q", Type: item.Type, Indicators: []string{"any"}}, Content: *item.Content}
	if problems := coursefile.CheckQuestion(&q); len(problems) > 0 {
		return errors.New(strings.TrimPrefix(problems[0].String(), "question."))
	}
	return nil
}
