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
	// heldBytes is about what the lists and maps take in memory, without their texts.
	heldBytes int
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
		err := target.UnmarshalText([]byte(Scalar(value)))
		if err != nil {
			d.AddError(path, err)
		}
	default:
		d.decodeKind(path, value, into)
	}
}

func (d *Decoder) decodeKind(path string, value gjson.Result, into reflect.Value) {
	switch into.Kind() { //nolint:exhaustive // No type that people write has a field of another kind.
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
		d.decodeString(path, value, into)
	case reflect.Bool:
		d.decodeBool(path, value, into)
	case reflect.Float64:
		d.decodeFloat(path, value, into)
	case reflect.Int:
		d.decodeInt(path, value, into)
	default:
		panic("document: cannot decode into " + into.Type().String())
	}
}

func (d *Decoder) decodeString(path string, value gjson.Result, into reflect.Value) {
	isText := value.Type == gjson.String || d.untyped && IsScalar(value)
	if !isText {
		d.wrongType(path, "text", value)
		return
	}
	// A copy does not keep the whole document in memory, as a part of it would.
	into.SetString(strings.Clone(Scalar(value)))
}

var yamlTruths = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func (d *Decoder) decodeBool(path string, value gjson.Result, into reflect.Value) {
	truth, known := yamlTruths[strings.ToLower(Scalar(value))]
	isTruth := value.IsBool() || d.untyped && known
	if !isTruth {
		d.wrongType(path, "true or false", value)
		return
	}
	into.SetBool(truth)
}

func (d *Decoder) decodeFloat(path string, value gjson.Result, into reflect.Value) {
	n, ok := d.number(value)
	if !ok {
		d.wrongType(path, "a number", value)
		return
	}
	into.SetFloat(n)
}

func (d *Decoder) decodeInt(path string, value gjson.Result, into reflect.Value) {
	n, ok := d.number(value)
	if !ok || n != float64(int32(n)) {
		d.wrongType(path, "a whole number", value)
		return
	}
	into.SetInt(int64(n))
}

// number reads a finite number.
func (d *Decoder) number(value gjson.Result) (float64, bool) {
	if value.Type != gjson.Number && !d.untyped {
		return 0, false
	}
	n, err := strconv.ParseFloat(Scalar(value), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}

func (d *Decoder) wrongType(path, want string, got gjson.Result) {
	d.Add(path, fault.WrongType, "must be %s, not %s", want, Describe(got))
}
