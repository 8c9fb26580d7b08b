package oatutor

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"stepwell/domain/document"
)

// lesson is one of a book's lessons, with the exercises that were read for it.
type lesson struct {
	lessonPlan
	exercises []*exercise
}

// number returns the lesson's place in the book, such as 1.2.
func (l *lesson) number() string { return strings.TrimSpace(strings.TrimPrefix(l.Name, "Lesson")) }

// title returns the lesson's number and topics, as the book writes them.
func (l *lesson) title() string {
	title := strings.Join(strings.Fields(l.number()+" "+strings.TrimLeft(l.Topics, "- ")), " ")
	return cmp.Or(title, "Other problems")
}

// readLessons reads the book's problems, and returns the lessons that have any.
func (im *importer) readLessons() ([]*lesson, error) {
	folders, err := im.tree.folders(poolFolder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", poolFolder, err)
	}
	var lessons []*lesson
	for _, plan := range im.plan.Lessons {
		lessons = append(lessons, &lesson{lessonPlan: plan})
	}
	for _, name := range folders {
		folder := path.Join(poolFolder, name)
		file := path.Join(folder, name+".json")
		var p problem
		err := im.tree.decode(file, &p)
		switch {
		case p.Book != im.plan.Name && (err == nil || p.Book != ""):
			continue
		case err != nil:
			im.leaveOut(file, err)
			continue
		}
		exercises := im.readProblem(folder, p)
		if len(im.places) > document.ItemsMax {
			return nil, fmt.Errorf("a course may have at most %d questions, and the book has more steps", document.ItemsMax)
		}
		home := lessonOf(lessons, p, exercises)
		if home == nil {
			home = &lesson{lessonPlan: lessonPlan{Topics: string(p.Lesson)}}
			lessons = append(lessons, home)
		}
		home.exercises = append(home.exercises, exercises...)
	}
	isEmpty := func(l *lesson) bool { return len(l.exercises) == 0 }
	for _, l := range lessons {
		if isEmpty(l) {
			im.note(plansFile, "the lesson %q has no question, and makes no unit", l.title())
		}
	}
	return slices.DeleteFunc(lessons, isEmpty), nil
}

// lessonOf returns the lesson that a problem belongs to, or nil. Older trees give no lesson's id, and
// two lessons may share one, so the lesson's name and then its skills decide where the id does not.
func lessonOf(lessons []*lesson, p problem, exercises []*exercise) *lesson {
	var best *lesson
	bestFit := 0
	for _, l := range lessons {
		fit := 0
		if p.LessonID != "" && p.LessonID == l.ID {
			fit += 4
		}
		if l.isCalled(string(p.Lesson)) {
			fit += 2
		}
		if slices.ContainsFunc(exercises, l.aimsAt) {
			fit++
		}
		if fit > bestFit {
			best, bestFit = l, fit
		}
	}
	return best
}

func (l *lesson) isCalled(name string) bool {
	number, _, _ := strings.Cut(name, " ")
	return name == l.Topics && l.Name == "" || number != "" && number == l.number()
}

func (l *lesson) aimsAt(e *exercise) bool {
	return slices.ContainsFunc(e.skills, func(skill string) bool { return l.Objectives[skill] != nil })
}
