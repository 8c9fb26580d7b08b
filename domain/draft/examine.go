package draft

import (
	"encoding/json"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
)

// Examined is one item that has been checked by itself. Unless it has errors, it is either a question or a task.
type Examined struct {
	Findings
	Language course.Locale
	Question *course.Question
	Task     *course.Task
	// Pool names the questions that a quiz draws on, even if it has errors.
	Pool []Named
}

// Context returns the kinds of item that an item of this kind can refer to.
func (k Kind) Context() []Kind {
	if k == Questions {
		return []Kind{Settings, Competencies, Misconceptions}
	}
	return Kinds
}

// Examine checks a question or a task that need not be saved. It is quick, since it leaves out
// what concerns the course as a whole. The draft needs only the changes of the kind's context.
func (d *Draft) Examine(kind Kind, content json.RawMessage) (Examined, error) {
	around := d.surroundings(kind)
	e := Examined{Language: around.Language}
	var found coursefile.Findings
	var err error
	switch {
	case kind != Questions && kind != Tasks:
		err = fault.Field("kind", fault.Malformed, "must be questions or tasks")
	case kind == Questions:
		e.Question, found, err = around.ReadQuestion(content)
	default:
		e.Task, found, err = around.ReadTask(content)
	}
	key := Key{kind, Content(content).get("id").Str}
	ids := map[Kind][]string{}
	ids[kind] = []string{key.ID}
	e.Errors = append(locate(found.Errors, ids), d.checkDifficulty(key, Content(content))...)
	e.Warnings = locate(found.Warnings, ids)
	if e.Task != nil {
		e.Pool = namedIn(d, Questions, e.Task.Questions)
	}
	if len(e.Errors) > 0 {
		e.Question, e.Task = nil, nil
	}
	return e, err
}

func (d *Draft) surroundings(kind Kind) coursefile.Surroundings {
	var s coursefile.Surroundings
	s.Language = d.language()
	for _, id := range d.keptIDs(Competencies, proposed) {
		competency := course.Competency{ID: id}
		for _, indicator := range textsOf(d.gist(Key{Competencies, id}, proposed).get("indicators.#.id")) {
			competency.Indicators = append(competency.Indicators, course.Indicator{ID: indicator})
		}
		s.Competencies = append(s.Competencies, competency)
	}
	for _, id := range d.keptIDs(Misconceptions, proposed) {
		s.Misconceptions = append(s.Misconceptions, course.Misconception{ID: id})
	}
	if !slices.Contains(kind.Context(), Tasks) {
		return s
	}
	for _, id := range d.keptIDs(Tasks, proposed) {
		s.Tasks = append(s.Tasks, course.Task{ID: id})
	}
	for _, id := range d.keptIDs(Questions, proposed) {
		indicators := textsOf(d.gist(Key{Questions, id}, proposed).get("indicators"))
		s.Questions = append(s.Questions, course.Metadata{ID: id, Indicators: indicators})
	}
	return s
}
