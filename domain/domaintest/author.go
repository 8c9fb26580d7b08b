package domaintest

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"stepwell/domain"
	"stepwell/domain/document"
)

var errNoCourse = errors.New("the story must first name its course")

// openCourse starts afresh, with a shared course and a learner who has yet to enrol.
func openCourse(s *Story, l *line) error {
	s.learner = NewLearner()
	s.site = site{}
	s.sceneStart = 0
	content, err := s.readCourse(l.word())
	if err != nil {
		return err
	}
	s.draft, err = parseObject(content)
	return err
}

// parseObject reads YAML. Its error is no refusal, since it is the story that is at fault.
func parseObject(content []byte) (object, error) {
	doc, err := document.Parse(content)
	if err != nil {
		return nil, errors.New(err.Error())
	}
	parsed, ok := doc.Root().Value().(object)
	if !ok {
		return nil, errors.New("this is not a set of keys and values")
	}
	return parsed, nil
}

// parseKeys reads keys as a course file has them on one line, such as "due: 7d, pick: 2".
func parseKeys(text string) (object, error) {
	parsed, err := parseObject([]byte("keys: {" + text + "}"))
	keys, _ := parsed["keys"].(object)
	return keys, err
}

// changeCourse sets keys of the course, of its policy, or of one question, task or goal.
func changeCourse(s *Story, l *line) error {
	if s.draft == nil {
		return errNoCourse
	}
	switch part := l.word(); part {
	case "course":
		return setKeys(s.draft, l.textAfter(1))
	case "policy":
		policy, _ := s.draft["policy"].(object)
		if policy == nil {
			policy = object{}
		}
		s.draft["policy"] = policy
		return setKeys(policy, l.textAfter(1))
	default:
		items, i, err := findItem(s.draft, part, l.word())
		if err != nil {
			return err
		}
		return setKeys(items[i].(object), l.textAfter(2))
	}
}

func setKeys(target object, text string) error {
	keys, err := parseKeys(text)
	maps.Copy(target, keys)
	return err
}

// findItem returns the course's list of questions, tasks or goals, and the place of one in it.
func findItem(draft object, kind, id string) ([]any, int, error) {
	items, _ := draft[kind+"s"].([]any)
	i := slices.IndexFunc(items, func(item any) bool { return item.(object)["id"] == id })
	if i < 0 {
		return nil, 0, fmt.Errorf("the course has no %s %q", kind, id)
	}
	return items, i, nil
}

// addToCourse adds a question, a task or a goal by its keys, or a quiz by its questions.
func addToCourse(s *Story, l *line) error {
	if s.draft == nil {
		return errNoCourse
	}
	kind := l.word()
	id := l.word()
	item := object{"id": id}
	if kind == "quiz" {
		kind = "task"
		item["type"] = "quiz"
		item["title"] = id
		item["questions"] = asStored[any](splitList(l.option("questions")))
	} else if err := setKeys(item, l.textAfter(2)); err != nil {
		return err
	}
	items, _ := s.draft[kind+"s"].([]any)
	s.draft[kind+"s"] = append(items, item)
	return nil
}

// removeFromCourse takes out a question, a task or a goal. A question leaves its quizzes too.
func removeFromCourse(s *Story, l *line) error {
	kind := l.word()
	id := l.word()
	items, i, err := findItem(s.draft, kind, id)
	if err != nil {
		return err
	}
	s.draft[kind+"s"] = slices.Delete(items, i, i+1)
	tasks, _ := s.draft["tasks"].([]any)
	for _, task := range tasks {
		asked, isQuiz := task.(object)["questions"].([]any)
		if isQuiz && kind == "question" {
			task.(object)["questions"] = filter(asked, func(other any) bool { return other != id })
		}
	}
	return nil
}

// publish makes the draft the newest version. As in the Worker, a learner with no task in hand takes it up at once.
func publish(s *Story, _ *line) error {
	if s.draft == nil {
		return errNoCourse
	}
	if err := s.learner.Publish(encode(s.draft)); err != nil {
		return fmt.Errorf("the course does not load: %s", err.Error())
	}
	if !s.learner.State.Enrolled() || s.learner.State.Progress.Current != "" {
		return nil
	}
	return s.apply(domain.Input{})
}
