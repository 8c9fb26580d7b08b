package draft

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Limits on what a machine is shown, and on what is taken from it.
const (
	// ProposalsMax bounds the questions of one request, and the hints or the steps of one question.
	ProposalsMax     = 5
	materialRunesMax = 24_000
	knownMax         = 40
)

// Brief is what a machine is told of the item that it is to draft for. It also takes in what the machine writes.
type Brief struct {
	Key
	Course, Guidance string
	Language         course.Locale
	Budget           record.Budget
	// Material is the text of a lesson, or a question with its key.
	Material string
	Skills   []Named
	// Asked and Misconceptions hold some of what the course has on a lesson's skills, so that it is not repeated.
	Asked          []string
	Misconceptions []Named
	// These say what a question lacks.
	LacksHints, LacksSteps bool

	// Changes holds the proposals that have passed the checks.
	Changes []Change

	draft *Draft
}

// NewBrief describes a lesson that is to get questions, or a question that is to get help.
func NewBrief(d *Draft, key Key) (*Brief, error) {
	content := d.content(key, proposed)
	if content == "" {
		return nil, fault.Field("id", fault.UnknownID, "the course has no item %s", fault.Quote(key.String()))
	}
	examined, err := d.Examine(key.Kind, json.RawMessage(content))
	if err := cmp.Or(err, examined.Err()); err != nil {
		return nil, err
	}
	setting := func(id string) string { return d.words(gjson.Parse(string(d.content(Key{Settings, id}, proposed)))) }
	b := &Brief{Key: key, Course: setting("title"), Guidance: setting("guidance"), Language: d.language(), Budget: budgetOf(d), draft: d}
	skills := textsOf(content.get("indicators"))
	for _, remedied := range textsOf(content.get("remedies")) {
		skills = append(skills, d.gist(Key{Misconceptions, remedied}, proposed).get("indicator").Str)
	}
	b.Skills = slices.DeleteFunc(indicatorsOf(d), func(skill Named) bool { return !slices.Contains(skills, skill.ID) })
	if q := examined.Question; q != nil {
		b.Material = string(content)
		b.LacksHints = len(q.Hints) == 0
		b.LacksSteps = len(q.Steps) == 0
	} else {
		b.Material = examined.Task.Body.In(b.Language)
		b.Guidance = strings.TrimSpace(b.Guidance + "\n" + examined.Task.Guidance.In(b.Language))
		b.addKnown()
	}
	b.Material = wording.Shorten(b.Material, materialRunesMax)
	switch {
	case b.Material == "" || len(b.Skills) == 0:
		return nil, fault.New(fault.Conflict, "nothing_to_draft", "questions are drafted from a task that has a text and a skill")
	case key.Kind == Questions && !b.LacksHints && !b.LacksSteps:
		return nil, fault.New(fault.Conflict, "nothing_to_draft", "the question has hints and steps already")
	}
	return b, nil
}

// budgetOf returns that of the published course, since a draft's policy may have faults.
func budgetOf(d *Draft) record.Budget {
	if d.published.course == nil {
		return record.BudgetOf(course.DefaultPolicy())
	}
	return record.BudgetOf(d.published.course.Policy)
}

func (b *Brief) addKnown() {
	d := b.draft
	for _, skill := range b.Skills {
		found := d.Find(Filter{Kind: Questions, Indicator: skill.ID})
		// The newest come last, and those are the ones that an earlier request has drafted.
		for _, s := range d.Summaries(found[max(0, len(found)-knownMax/len(b.Skills)):]) {
			b.Asked = append(b.Asked, s.Title)
		}
		for _, s := range d.Summaries(d.Find(Filter{Kind: Misconceptions, Indicator: skill.ID})) {
			if s.State != Removed && len(b.Misconceptions) < knownMax {
				b.Misconceptions = append(b.Misconceptions, Named{ID: s.ID, Title: s.Title})
			}
		}
	}
}
