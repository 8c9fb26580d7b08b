//go:build js && wasm

// Package host is the only Go code that touches JavaScript. With the shim it gives the Worker a
// Durable Object and its alarm, which syumai/workers cannot define.
package host

import (
	"database/sql/driver"
	"errors"
	"fmt"
	"unsafe"
)

// Values cross as plain bytes and numbers, to and from shim/bridge.ts. With syscall/js each would cost several calls and a
// finalizer, which came to a third of a light event's CPU.

//go:wasmimport bridge pushText
func pushText(text string)

//go:wasmimport bridge pushBytes
func pushBytes(bytes *byte, size uint32)

//go:wasmimport bridge pushNumber
func pushNumber(number float64)

//go:wasmimport bridge pushNull
func pushNull()

// invoke calls one of shim/host.ts's functions with the arguments that have been pushed, and returns a size for takeResult.
// If it is given a ticket, that size comes later, in a signal.
//
//go:wasmimport bridge invoke
func invoke(function string, call call, ticket int32) int32

//go:wasmimport bridge copyResult
func copyResult(into *byte)

// call is the shim's number for one request, alarm or job.
type call int32

// isolate is the call for functions that need neither an object's storage nor a request's body.
const isolate call = 0

// ask runs a function of the shim that neither waits nor calls back.
func (c call) ask(function string, args ...any) ([]byte, error) {
	if err := push(args); err != nil {
		return nil, err
	}
	return takeResult(invoke(function, c, noTicket))
}

// start begins a function of the shim that returns a promise. Calling wait blocks the goroutine until that has settled.
func (c call) start(function string, args ...any) (wait func() ([]byte, error)) {
	if err := push(args); err != nil {
		return func() ([]byte, error) { return nil, err }
	}
	var result []byte
	var err error
	settled := make(chan struct{})
	ticket := expect(func(size int32) bool {
		result, err = takeResult(size)
		close(settled)
		return true
	})
	invoke(function, c, ticket)
	return func() ([]byte, error) {
		<-settled
		return result, err
	}
}

// await runs a function of the shim that returns a promise, and waits for it.
func (c call) await(function string, args ...any) ([]byte, error) {
	wait := c.start(function, args...)
	return wait()
}

// push hands the shim the arguments of the next invoke. It takes the values that database/sql takes.
func push(args []any) error {
	// All are converted before any is pushed, so that a failure leaves none behind for the next call.
	for i, arg := range args {
		converted, err := driver.DefaultParameterConverter.ConvertValue(arg)
		if err != nil {
			return err
		}
		args[i] = converted
	}
	for _, arg := range args {
		switch arg := arg.(type) {
		case string:
			pushText(arg)
		case []byte:
			pushBytes(unsafe.SliceData(arg), uint32(len(arg)))
		case int64:
			pushNumber(float64(arg))
		case float64:
			pushNumber(arg)
		case bool:
			pushBool(arg)
		default:
			pushNull()
		}
	}
	return nil
}

// pushBool pushes a number, since that is how SQLite stores a truth value.
func pushBool(value bool) {
	if value {
		pushNumber(1)
	} else {
		pushNumber(0)
	}
}

// takeResult copies the result that the shim holds. If the bits of size are inverted, the result is the message of an error.
func takeResult(size int32) ([]byte, error) {
	failed := size < 0
	if failed {
		size = ^size
	}
	result := make([]byte, size)
	if size > 0 {
		copyResult(&result[0])
	}
	if failed {
		return nil, errors.New(string(result))
	}
	return result, nil
}

// A ticket is a number by which the shim calls back into Go.
const noTicket = 0

var (
	// expected holds the callbacks that have yet to be called, by ticket.
	expected   = map[int32]func(size int32) bool{}
	lastTicket int32
)

// expect returns a ticket with which the shim can have receive called, once.
func expect(receive func(size int32) bool) int32 {
	const ticketsMax = 1 << 30
	lastTicket = lastTicket%ticketsMax + 1
	expected[lastTicket] = receive
	return lastTicket
}

// signal calls the callback of a ticket with the size of its result. For a transaction, what it returns says whether to commit.
func signal(ticket, size int32) bool {
	receive := expected[ticket]
	delete(expected, ticket)
	return receive(size)
}

// guard turns a panic, which is also how syscall/js gives an exception, into an error.
func guard(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	return f()
}
