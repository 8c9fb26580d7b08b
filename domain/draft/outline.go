package draft

import (
	"cmp"

	"stepwell/domain/course"
)

// Named is something that an item can refer to.
type Named struct {
	ID             string `json:"id"`
	Title          string `json:"title"`
	MachineDrafted bool   `json:"machineDrafted,omitempty"`
}

// Outline is what a form offers to choose from. No list is nil.
type Outline struct {
	Language       course.Locale `json:"language"`
	Indicators     []Named       `json:"indicators"`
	Misconceptions []Named       `json:"misconceptions"`
	Tasks          []Named       `json:"tasks"`
}

// OutlineOf names the skills, the misconceptions and the tasks that the course has with the draft laid over it.
func OutlineOf(d *Draft) Outline {
	return Outline{
		Language:       d.language(),
		Indicators:     indicatorsOf(d),
		Misconceptions: namedIn(d, Misconceptions, d.keptIDs(Misconceptions, proposed)),
		Tasks:          namedIn(d, Tasks, d.keptIDs(Tasks, proposed)),
	}
}

func indicatorsOf(d *Draft) []Named {
	all := []Named{}
	for _, competency := range d.keptIDs(Competencies, proposed) {
		for _, indicator := range d.gist(Key{Competencies, competency}, proposed).get("indicators").Array() {
			id := indicator.Get("id").Str
			all = append(all, Named{ID: id, Title: cmp.Or(d.words(indicator.Get("title")), id)})
		}
	}
	return all
}

func namedIn(d *Draft, list Kind, ids []string) []Named {
	all := []Named{}
	for _, id := range ids {
		s := d.summary(Key{list, id}, proposed)
		all = append(all, Named{ID: id, Title: s.Title, MachineDrafted: s.MachineDrafted})
	}
	return all
}
