package answer

import (
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"stepwell/domain/chance"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// withOptions is what the kinds that offer a list of options have in common.
type withOptions struct{}

var optionKeys = []string{"options", "keepOrder", "variables"}

func (withOptions) show(item course.Item, seed string) Shown {
	var shown Shown
	for _, option := range item.Options {
		shown.Options = append(shown.Options, ShownOption{ID: option.ID, Text: option.Text})
	}
	if !item.KeepOrder {
		chance.Shuffle(shown.Options, seed, func(option ShownOption) string { return option.ID })
	}
	return shown
}

func (withOptions) leaks(item course.Item, said remark) bool {
	for _, id := range item.Key.Options {
		if said.holdsText(item.Option(id).Text) || said.pointsAtOption(id) {
			return true
		}
	}
	return false
}

// pointsAtOption reports whether the remark names an option by its id, as "option C" does, in any language.
func (said remark) pointsAtOption(id string) bool {
	isMissing := func(atom string) bool { return !strings.Contains(said.folded, atom) }
	for _, lead := range optionLeads() {
		// Most remarks lack some piece of a lead, which is far cheaper to see than that they hold the phrase.
		if !slices.ContainsFunc(lead.atoms, isMissing) && said.holds(lead.text+" "+id) {
			return true
		}
	}
	return false
}

// optionLead is the words with which people point at an option in one language.
type optionLead struct {
	text  string
	atoms words
}

var optionLeads = sync.OnceValue(func() []optionLead {
	var leads []optionLead
	for _, language := range wording.Languages() {
		for _, text := range language.OptionLeads {
			leads = append(leads, optionLead{text: text, atoms: atomsOf(Fold(text, Folding{}))})
		}
	}
	return leads
})

// checkOptions returns the options' ids, for the key to be checked against.
func checkOptions(r *validate.Report, path string, item course.Item) *validate.IDs {
	r.Count(path+".options", "options", len(item.Options), 2, course.OptionsMax)
	ids := validate.NewIDs("option")
	for i, option := range item.Options {
		path := document.Index(path+".options", i)
		r.Declare(ids, path, option.ID)
		r.Text(path+".text", option.Text)
		r.OptionalText(path+".feedback", option.Feedback)
		if weight := option.Weight; weight != nil && (*weight < -1 || *weight > 1) {
			r.Add(path+".weight", fault.OutOfRange, "must be from -1 to 1; write 50%% as 0.5")
		}
		if option.Misconception != "" && slices.Contains(item.Key.Options, option.ID) {
			r.Add(path+".misconception", fault.Inconsistent, "a right option cannot be a sign of a misconception")
		}
	}
	if len(item.Key.Options) == 0 {
		r.Add(path+".answer", fault.Required, "must name an option")
	}
	return ids
}

// findOption returns the option that a learner named.
func findOption(item course.Item, given gjson.Result) (*course.Option, error) {
	if !document.IsScalar(given) {
		return nil, wrongType("an option's id", given)
	}
	ids := make([]string, len(item.Options))
	for i, option := range item.Options {
		ids[i] = option.ID
	}
	typed := document.Scalar(given)
	id, found := findName(ids, typed)
	if !found {
		return nil, fault.Value(fault.UnknownID, "%s is not an option of question %q", fault.Quote(typed), item.ID)
	}
	return item.Option(id), nil
}

func mistakeOf(option *course.Option) Mistake {
	return Mistake{Feedback: option.Feedback, Misconception: option.Misconception}
}
