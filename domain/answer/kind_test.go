package answer

import (
	"maps"
	"slices"
	"testing"

	"stepwell/domain/course"
)

func TestTheListOfTypesNamesEveryKind(t *testing.T) {
	t.Parallel()
	listed := slices.Sorted(slices.Values(course.QuestionTypes))
	if inTable := slices.Sorted(maps.Keys(kinds)); !slices.Equal(listed, inTable) {
		t.Errorf("course.QuestionTypes has %v, and the table of kinds %v", listed, inTable)
	}
}

func TestEveryKeyThatAKindTakesIsAKeyOfAQuestion(t *testing.T) {
	t.Parallel()
	for questionType, kind := range kinds {
		for _, name := range kind.traits().Keys {
			if !slices.ContainsFunc(restrictedKeys(), func(key restrictedKey) bool { return key.name == name }) {
				t.Errorf("%s takes %q, which course.Content lacks", questionType, name)
			}
		}
	}
}
