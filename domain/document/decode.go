package document

import (
	"encoding"
	"encoding/json"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// Decoder fills Go values from JSON and collects what does not fit.
//
// Fields are named by their `json` tags. A field tagged `doc:"required"` must be given, and one
// tagged `doc:"-"` cannot be. A null reads as a key left out.
type Decoder struct {
	fault.Problems
	// untyped is set for YAML, where nothing tells `id: 1` from `id: "1"` but quotes that few people write.
	untyped bool
}

// Decodable is a type that may be written in more than one shape.
type Decodable interface {
	DecodeFrom(d *Decoder, path string, value gjson.Result)
}

// Decoder returns a decoder for the document's values.
func (d Document) Decoder() *Decoder { return &Decoder{untyped: d.untyped} }

// Unmarshal reads a JSON object into the struct that target points at.
func Unmarshal(data []byte, target any) error {
	doc, err := ParseJSON(data)
	if err != nil {
		return err
	}
	d := doc.Decoder()
	d.Decode("", doc.Root(), target)
	return d.Err()
}

// Decode reads value, which stands at path, into what target points at.
func (d *Decoder) Decode(path string, value gjson.Result, target any) {
	d.decode(path, value, reflect.ValueOf(target).Elem())
}

func (d *Decoder) decode(path string, value gjson.Result, into reflect.Value) {
	switch target := into.Addr().Interface().(type) {
	case Decodable:
		target.DecodeFrom(d, path, value)
	case *json.RawMessage:
		*target = json.RawMessage(value.Raw)
	case encoding.TextUnmarshaler:
		if err := target.UnmarshalText([]byte(Scalar(value))); err != nil {
			d.AddError(path, err)
		}
	default:
		d.decodeKind(path, value, into)
	}
}

func (d *Decoder) decodeKind(path string, value gjson.Result, into reflect.Value) {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.decode(path, value, into.Elem())
	case reflect.Struct:
		d.decodeStruct(path, value, into)
	case reflect.Map:
		d.decodeMap(path, value, into)
	case reflect.Slice:
		d.decodeList(path, value, into)
	case reflect.String:
		if d.expect(value.Type == gjson.String || d.untyped && IsScalar(value), path, "text", value) {
			into.SetString(strings.Clone(Scalar(value))) // a copy does not keep the whole document alive
		}
	case reflect.Bool:
		truth, known := yamlTruths[strings.ToLower(Scalar(value))]
		if d.expect(known && (d.untyped || value.IsBool()), path, "true or false", value) {
			into.SetBool(truth)
		}
	case reflect.Float64:
		if n, ok := d.number(value); d.expect(ok, path, "a number", value) {
			into.SetFloat(n)
		}
	case reflect.Int:
		if n, ok := d.number(value); d.expect(ok && n == float64(int32(n)), path, "a whole number", value) {
			into.SetInt(int64(n))
		}
	default:
		panic("document: cannot decode into " + into.Type().String())
	}
}

var yamlTruths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (d *Decoder) number(value gjson.Result) (float64, bool) {
	n, err := strconv.ParseFloat(Scalar(value), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) && (d.untyped || value.Type == gjson.Number)
}

func (d *Decoder) decodeList(path string, value gjson.Result, into reflect.Value) {
	if !d.expect(value.IsArray(), path, "a list", value) {
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), 0, 0))
	value.ForEach(func(_, item gjson.Result) bool {
		i := into.Len()
		if i == ItemsMax {
			d.Add(path, fault.TooMany, "may have at most %d items", ItemsMax)
			return false
		}
		into.Grow(1)
		into.SetLen(i + 1)
		d.decode(Index(path, i), item, into.Index(i))
		return len(d.Problems) <= fault.ProblemsMax
	})
}

// ItemsMax bounds any one list: two bytes of JSON can stand for a struct of hundreds.
const ItemsMax = 10_000

func (d *Decoder) decodeMap(path string, value gjson.Result, into reflect.Value) {
	if !d.expect(value.IsObject(), path, "an object", value) {
		return
	}
	into.Set(reflect.MakeMap(into.Type()))
	value.ForEach(func(key, item gjson.Result) bool {
		name, element := reflect.ValueOf(strings.Clone(key.Str)), reflect.New(into.Type().Elem()).Elem()
		if into.MapIndex(name).IsValid() {
			d.Add(Key(path, key.Str), fault.Duplicate, "is given twice")
		}
		d.decode(Key(path, key.Str), item, element)
		into.SetMapIndex(name, element)
		return true
	})
}

func (d *Decoder) expect(ok bool, path, want string, got gjson.Result) bool {
	if !ok {
		d.Add(path, fault.WrongType, "must be %s, not %s", want, Describe(got))
	}
	return ok
}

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
