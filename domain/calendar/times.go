package calendar

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"
)

// Times maps names to instants. It is the largest part of a learner's state, so it is stored as
// plain numbers and read without reflection.
type Times map[string]Time

// MarshalJSON implements json.Marshaler.
func (ts Times) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, name := range slices.Sorted(maps.Keys(ts)) {
		if i > 0 {
			out = append(out, ',')
		}
		out = gjson.AppendJSONString(out, name)
		out = append(out, ':')
		out = strconv.AppendInt(out, int64(ts[name]), 10)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (ts *Times) UnmarshalJSON(data []byte) error {
	*ts = Times{}
	for name, at := range gjson.ParseBytes(data).ForEach {
		(*ts)[name.Str] = Time(at.Num)
	}
	return nil
}
