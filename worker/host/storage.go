//go:build js && wasm

package host

import (
	"cmp"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/worker/store"
)

// storage is the store.Storage of the Durable Object that a call runs in.
type storage struct{ call call }

// Rows cross as one string, with these control characters between them.
const (
	endOfRow     = "\x1e"
	betweenCells = "\x1f"
)

func (s storage) Query(statement string, args ...any) (rows []store.Row, err error) {
	result, err := s.call.ask("query", append([]any{statement}, args...)...)
	for packed := string(result); packed != ""; {
		var row string
		row, packed, _ = strings.Cut(packed, endOfRow)
		rows = append(rows, strings.Split(row, betweenCells))
	}
	return rows, err
}

// Transact recovers inside the callback and leaves the throwing to the shim: only a JavaScript
// exception rolls back, and a panic that unwinds through JavaScript kills the instance.
func (s storage) Transact(work func() error) error {
	var failure error
	ticket := expect(func(int32) bool {
		failure = guard(work)
		return failure == nil
	})
	defer delete(expected, ticket)
	thrown := guard(func() error {
		shim.Call("transact", int32(s.call), ticket)
		return nil
	})
	return cmp.Or(failure, thrown)
}

func (s storage) SetAlarm(at calendar.Time) error {
	_, err := s.call.ask("setAlarm", int64(at))
	return err
}
