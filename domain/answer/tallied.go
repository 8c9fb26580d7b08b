package answer

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
)

// talliedBytesMax leaves out an answer that is too long for many learners to share.
const talliedBytesMax = 160

// Tallied returns a marked answer in a form that it shares with the same answer sent another way.
// It returns nil for an answer that says nothing beside those of other learners.
func Tallied(q *course.Question, sent json.RawMessage) json.RawMessage {
	// Each learner has a template with other numbers, so only the options of one can be compared.
	if traits := TraitsOf(q.Type); traits.NeedsGrader || traits.NeedsRun || q.Variants > 0 && len(q.Options) == 0 {
		return nil
	}
	tallied := commonForm(q.Item(), gjson.ParseBytes(sent))
	if len(tallied) > talliedBytesMax {
		return nil
	}
	return tallied
}

func commonForm(item course.Item, given gjson.Result) json.RawMessage {
	if len(item.Options) > 0 {
		return pickedOptions(item, given)
	}
	if !document.IsScalar(given) {
		return encode.AppendCanonical(nil, given)
	}
	text := strings.Join(strings.Fields(document.Scalar(given)), " ")
	if item.Type == course.Boolean {
		return encode.JSON(Plain(text) == "true")
	}
	if item.Type == course.ShortText && !item.CaseSensitive {
		text = strings.ToLower(text)
	}
	return encode.JSON(text)
}

func pickedOptions(item course.Item, given gjson.Result) json.RawMessage {
	var ids []string
	for _, name := range given.Array() {
		if option, err := findOption(item, name); err == nil {
			ids = append(ids, option.ID)
		}
	}
	if item.Type == course.Choice && len(ids) == 1 {
		return encode.JSON(ids[0])
	}
	slices.Sort(ids)
	return encode.JSON(slices.Compact(ids))
}
