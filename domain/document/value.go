package document

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// IsScalar reports whether value is text, a number or a truth value.
func IsScalar(value gjson.Result) bool { return value.Type != gjson.JSON && value.Type != gjson.Null }

// Scalar returns a value as it was typed, without quotes.
func Scalar(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}

// Describe names a value in a message.
func Describe(value gjson.Result) string {
	switch {
	case value.IsArray():
		return "a list"
	case value.IsObject():
		return "an object"
	case value.Type == gjson.Null:
		return "null"
	case value.Type == gjson.Number:
		return "a number"
	case value.IsBool():
		return value.Raw
	default:
		return "the text " + fault.Quote(value.Str)
	}
}
