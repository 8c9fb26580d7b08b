package answer

import (
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
)

// Written returns a learner's typed answer as an author would write it in the question, as a key or an alternative.
func Written(item course.Item, given gjson.Result, locale course.Locale) string {
	typed := document.Scalar(given)
	if item.Wildcards {
		return strings.ReplaceAll(typed, "*", `\*`)
	}
	if item.Type != course.Number {
		return typed
	}
	// An amount in another unit stays as it was typed, and the check of the question refuses it.
	read, err := readGivenAmount(item, given, locale)
	if err != nil || read.unit != "" && spellingOf(read.unit) != spellingOf(item.Unit) {
		return typed
	}
	return string(decimalOf(read.value))
}
