package document

import (
	"iter"
	"reflect"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
)

// ItemsMax bounds any one list, since the two bytes {} can stand for a struct of hundreds.
const ItemsMax = 10_000

func (d *Decoder) decodeList(path string, value gjson.Result, into reflect.Value) {
	if !value.IsArray() {
		d.wrongType(path, "a list", value)
		return
	}
	length := min(count(value), ItemsMax)
	if !d.hold(path, length*(int(into.Type().Elem().Size())+itemBytes)) {
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), length, length))
	for i, item := range d.Items(path, value) {
		d.decode(Index(path, i), item, into.Index(i))
	}
}

// Items yields the items of a list, for a reader that does not keep them all. It stops at ItemsMax, and once the report is full.
func (d *Decoder) Items(path string, list gjson.Result) iter.Seq2[int, gjson.Result] {
	return func(yield func(int, gjson.Result) bool) {
		for index, item := range list.ForEach {
			i := int(index.Num)
			if i == ItemsMax {
				d.Add(path, fault.TooMany, "may have at most %d items", ItemsMax)
				return
			}
			if !yield(i, item) || len(d.Problems) > fault.ProblemsMax {
				return
			}
		}
	}
}

// count returns how many items a list has, or how many members an object has.
func count(value gjson.Result) int {
	n := 0
	for range value.ForEach {
		n++
	}
	return n
}

const (
	// heldBytesMax bounds the lists and maps that one decoder fills, since short lists may hold further lists.
	heldBytesMax = 12 << 20
	// These are added to the size of a list's item and of a map's element, for what each brings with it.
	itemBytes   = 16
	memberBytes = 48
)

// hold reports whether there is room for so many more bytes. It notes the first list or map for which there is none.
func (d *Decoder) hold(path string, bytes int) bool {
	hadRoom := !d.IsFull()
	d.heldBytes += bytes
	if hadRoom && d.IsFull() {
		d.Add(
			path,
			fault.TooMany,
			"with this, the lists that are read together would take over %d bytes of memory; shorten them",
			heldBytesMax,
		)
	}
	return !d.IsFull()
}

// IsFull reports whether lists were left unread for lack of room, so that what was decoded is not worth checking.
func (d *Decoder) IsFull() bool { return d.heldBytes > heldBytesMax }

func (d *Decoder) decodeMap(path string, value gjson.Result, into reflect.Value) {
	if !value.IsObject() {
		d.wrongType(path, "an object", value)
		return
	}
	if !d.hold(path, count(value)*(int(into.Type().Elem().Size())+memberBytes)) {
		return
	}
	into.Set(reflect.MakeMap(into.Type()))
	for key, item := range value.ForEach {
		name := reflect.ValueOf(strings.Clone(key.Str))
		if into.MapIndex(name).IsValid() {
			d.Add(Key(path, key.Str), fault.Duplicate, "is given twice")
		}
		element := reflect.New(into.Type().Elem()).Elem()
		d.decode(Key(path, key.Str), item, element)
		into.SetMapIndex(name, element)
	}
}
