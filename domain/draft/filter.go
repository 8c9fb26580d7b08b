package draft

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
)

// Filter picks items. What is left empty picks any.
type Filter struct {
	Kind            Kind
	Type, Indicator string
	// Words must all be found in an item's texts and ids, whatever the case or accents.
	Words       string
	OnlyChanged bool
}

// Find returns the items that a filter picks, in the course's order.
func (d *Draft) Find(f Filter) []Key {
	words := strings.Fields(plain(f.Words))
	var found []Key
	for _, kind := range Kinds {
		if f.Kind != "" && f.Kind != kind {
			continue
		}
		for _, id := range d.ids(kind, proposed) {
			if key := (Key{kind, id}); d.isPicked(key, f, words) {
				found = append(found, key)
			}
		}
	}
	return found
}

func (d *Draft) isPicked(key Key, f Filter, words []string) bool {
	if d.changes[key].IsEmpty() && (f.OnlyChanged || key.Kind == Order) {
		return false
	}
	if key.Kind.isList() && f.Type == "" && f.Indicator == "" && len(words) == 0 {
		return true
	}
	gist := d.gist(key, proposed)
	return gist != "" &&
		(f.Type == "" || gist.get("type").Str == f.Type) &&
		(f.Indicator == "" || namesIndicator(gist, f.Indicator)) &&
		holdsAll(gist, words)
}

func namesIndicator(gist Content, id string) bool {
	isIt := func(value gjson.Result) bool { return value.Str == id || value.IsObject() && value.Get("id").Str == id }
	return slices.ContainsFunc(gist.get("[indicator,indicators,from,targets.@keys].@flatten").Array(), isIt)
}

func holdsAll(gist Content, words []string) bool {
	missing := slices.Clone(words)
	var search func(value gjson.Result)
	search = func(value gjson.Result) {
		if value.Type != gjson.JSON {
			text := plain(value.String())
			missing = slices.DeleteFunc(missing, func(word string) bool { return strings.Contains(text, word) })
			return
		}
		value.ForEach(func(_, inner gjson.Result) bool {
			search(inner)
			return len(missing) > 0
		})
	}
	if len(missing) > 0 {
		search(gjson.Parse(string(gist)))
	}
	return len(missing) == 0
}

// plain folds a text for searching. Most are ASCII, for which the full folding would cost many times more.
func plain(text string) string {
	if utf8.RuneCountInString(text) == len(text) {
		return strings.ToLower(text)
	}
	return answer.Plain(text)
}
