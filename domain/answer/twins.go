package answer

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"stepwell/domain/cache"
	"stepwell/domain/course"
	"stepwell/domain/latex"
)

// unseen are the characters that never change how a text looks.
var unseen = strings.NewReplacer("\u00ad", "", "\u200b", "", "\u2060", "", "\ufeff", "")

// Appearance returns a form that two Markdown texts share if a reader cannot tell them apart.
// Unlike Fold it keeps case, quotes and dashes, which may be just what the options of a question differ in.
func Appearance(text string) string { return appearanceOf(text) }

var appearanceOf = cache.Memo(func(text string) string {
	text = latex.Normal(norm.NFC.String(unseen.Replace(text)))
	if mayBeCode := strings.ContainsAny(strings.TrimSpace(text), "`\n"); mayBeCode {
		return strings.TrimRight(text, " \n")
	}
	return strings.Join(strings.Fields(text), " ")
})

// mergeTwins makes one option of those that read the same to the learner, who could only pick among them
// by luck. The one that earns most stands for them all. It returns the item so reduced, and the picks in it.
func mergeTwins(item course.Item, picked map[string]bool, locales []course.Locale) (course.Item, map[string]bool) {
	var groups [][]course.Option
	placeOf := map[string]int{}
	for _, option := range item.Options {
		look := Appearance(option.Text.In(locales...))
		if place, isTwin := placeOf[look]; isTwin && look != "" {
			groups[place] = append(groups[place], option)
			continue
		}
		placeOf[look] = len(groups)
		groups = append(groups, []course.Option{option})
	}

	merged := *item.Content
	merged.Options = nil
	merged.Key.Options = nil
	mergedPicks := map[string]bool{}
	for _, twins := range groups {
		pick := slices.IndexFunc(twins, func(option course.Option) bool { return picked[option.ID] })
		best := twins[max(0, pick)]
		for _, twin := range twins {
			if worth(item, twin) > worth(item, best) {
				best = twin
			}
		}
		merged.Options = append(merged.Options, best)
		mergedPicks[best.ID] = pick >= 0
		if slices.Contains(item.Key.Options, best.ID) {
			merged.Key.Options = append(merged.Key.Options, best.ID)
		}
	}
	item.Content = &merged
	return item, mergedPicks
}

// worth ranks an option by what picking it earns. The key outranks any weight.
func worth(item course.Item, option course.Option) float64 {
	const keyWorth = 2
	if slices.Contains(item.Key.Options, option.ID) {
		return keyWorth
	}
	usual := 0.0
	if item.Type == course.Multi {
		usual = -1 / float64(len(item.Options)-len(item.Key.Options))
	}
	return *cmp.Or(option.Weight, &usual)
}
