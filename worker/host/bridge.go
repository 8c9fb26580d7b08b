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

// invoke calls one of shim/host.ts's functions with what has been pushed, and returns the size of its result, inverted if that is
// an error. Given a ticket it returns nothing, and the result comes later as a signal.
//
//go:wasmimport bridge invoke
func invoke(function string, call call, ticket int32) int32

//go:wasmimport bridge copyResult
func copyResult(into *byte)

// call is the shim's number for one request, alarm or job.
type call int32

// isolate stands for no call in particular.
const isolate call = 0

// ask runs a function that neither waits nor calls back.
func (c call) ask(function string, args ...any) ([]byte, error) {
	if err := push(args); err != nil {
		return nil, err
	}
	return takeResult(invoke(function, c, 0))
}

// start begins a function that gives a promise. What it returns parks the goroutine until that has settled.
func (c call) start(function string, args ...any) func() ([]byte, error) {
	var result []byte
	settled, err := make(chan struct{}), push(args)
	if err != nil {
		return func() ([]byte, error) { return nil, err }
	}
	invoke(function, c, expect(func(size int32) bool {
		result, err = takeResult(size)
		close(settled)
		return true
	}))
	return func() ([]byte, error) {
		<-settled
		fitMemoryLimit()
		return result, err
	}
}

func (c call) await(function string, args ...any) ([]byte, error) {
	return c.start(function, args...)()
}

// push takes what database/sql takes, and checks it all first, so that nothing is left behind for the next call.
func push(args []any) (err error) {
	for i, arg := range args {
		if args[i], err = driver.DefaultParameterConverter.ConvertValue(arg); err != nil {
			return err
		}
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
			pushNumber(map[bool]float64{true: 1}[arg])
		default:
			pushNull()
		}
	}
	return nil
}

func takeResult(size int32) ([]byte, error) {
	result := make([]byte, max(size, ^size))
	if len(result) > 0 {
		copyResult(&result[0])
	}
	if size < 0 {
		return nil, errors.New(string(result))
	}
	return result, nil
}

var (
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
