package draft

import (
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

// published gives a version of a course as items. With no course it has none.
type published struct {
	course *course.Course
	// settings is filled in on first use.
	settings map[string]Content
}

func (p *published) version() int {
	if p.course == nil {
		return 0
	}
	return p.course.Version
}

// ids returns the ids of a list's items, in order. The caller must not change them.
func (p *published) ids(list Kind) []string {
	c := p.course
	switch {
	case c == nil:
		return nil
	case list == Competencies:
		return idsOf(c.Competencies, func(item *course.Competency) string { return item.ID })
	case list == Goals:
		return idsOf(c.Goals, func(item *course.Goal) string { return item.ID })
	case list == Misconceptions:
		return idsOf(c.Misconceptions, func(item *course.Misconception) string { return item.ID })
	case list == Tasks:
		return idsOf(c.Tasks, func(item *course.Task) string { return item.ID })
	default:
		return c.QuestionIDs()
	}
}

func idsOf[Item any](items []Item, idOf func(*Item) string) []string {
	ids := make([]string, len(items))
	for i := range items {
		ids[i] = idOf(&items[i])
	}
	return ids
}

// content returns an item as an author would write it.
func (p *published) content(key Key) Content {
	c, id := p.course, key.ID
	switch {
	case c == nil:
		return ""
	case key.Kind == Settings:
		return p.setting(id)
	case key.Kind == Order:
		return contentOf(append([]string{}, p.ids(Kind(id))...))
	case key.Kind == Competencies:
		return p.competency(id)
	case key.Kind == Goals && c.Goal(id) != nil:
		return contentOf(c.Goal(id))
	case key.Kind == Misconceptions && c.Misconception(id) != nil:
		return contentOf(c.Misconception(id))
	case key.Kind == Tasks && c.Task(id) != nil:
		return contentOf(coursefile.WrittenTask(c, id))
	case key.Kind == Questions && c.HasQuestion(id):
		return contentOf(coursefile.Written(*c.Question(id)))
	default:
		return ""
	}
}

func (p *published) competency(id string) Content {
	i := slices.IndexFunc(p.course.Competencies, func(c course.Competency) bool { return c.ID == id })
	if i < 0 {
		return ""
	}
	return contentOf(p.course.Competencies[i])
}

func (p *published) setting(id string) Content {
	if id == "knowledge" {
		return Content(p.course.Knowledge)
	}
	if p.settings == nil {
		rest := p.course.Outline
		rest.Competencies, rest.Goals, rest.Misconceptions, rest.Tasks, rest.Knowledge = nil, nil, nil, nil, nil
		p.settings = map[string]Content{}
		for key, value := range gjson.ParseBytes(encode.JSON(rest)).ForEach {
			p.settings[key.Str] = Content(value.Raw)
		}
	}
	return p.settings[id]
}

// loaded returns an item with what loading has added to it, which is quicker to come by. It is good for listing and searching.
func (p *published) loaded(key Key) Content {
	switch c := p.course; {
	case c != nil && key.Kind == Questions && c.HasQuestion(key.ID):
		return Content(c.PackedQuestion(key.ID))
	case c != nil && key.Kind == Tasks && c.Task(key.ID) != nil:
		return contentOf(c.Task(key.ID))
	default:
		return p.content(key)
	}
}
