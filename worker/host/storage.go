//go:build js && wasm

package host

import (
	"cmp"
	"strings"
	"syscall/js"

	"stepwell/domain/calendar"
	"stepwell/worker/store"
)

// storage is a Durable Object's storage.
type storage struct{ js js.Value }

// Rows cross as one string, since each value that crosses by itself costs a call and a finalizer.
const (
	endOfRow     = "\x1e"
	betweenCells = "\x1f"
)

func (s storage) Query(statement string, args ...any) (rows []store.Row, err error) {
	err = guard(func() error {
		packed := shim.Call("query", append([]any{s.js, statement}, args...)...).String()
		for packed != "" {
			var row string
			row, packed, _ = strings.Cut(packed, endOfRow)
			rows = append(rows, strings.Split(row, betweenCells))
		}
		return nil
	})
	return rows, err
}

// Transact recovers inside the callback and leaves the throwing to the shim: only a JavaScript
// exception rolls back, and a panic that unwinds through JavaScript kills the instance.
func (s storage) Transact(work func() error) error {
	var failure error
	body := js.FuncOf(func(js.Value, []js.Value) any {
		failure = guard(work)
		return failure == nil
	})
	defer body.Release()
	thrown := guard(func() error { shim.Call("transact", s.js, body); return nil })
	return cmp.Or(failure, thrown)
}

func (s storage) SetAlarm(at calendar.Time) error {
	return guard(func() error {
		if at == 0 {
			s.js.Call("deleteAlarm")
		} else {
			s.js.Call("setAlarm", int64(at))
		}
		return nil
	})
}
