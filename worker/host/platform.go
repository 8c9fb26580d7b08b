//go:build js && wasm

package host

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/syumai/workers/cloudflare"
	driver "github.com/syumai/workers/cloudflare/d1"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/worker/app"
	"stepwell/worker/wire"
)

// Platform returns the Workers runtime.
func Platform() app.Platform {
	return app.Platform{
		Getenv:   cloudflare.Getenv,
		Now:      func() calendar.Time { return calendar.At(time.Now()) },
		DB:       d1.DB{Open: openD1, Batch: batchD1},
		Sleep:    sleep,
		Objects:  objects{},
		Fetch:    fetchBy("fetch"),
		Sandbox:  fetchBy("fetchSandbox"),
		Runtime:  describeInstance,
		SendMail: sendMail,
		SizeOfD1: sizeOfD1,
		RSA:      webCrypto{},
		ReadPage: readPage,
	}
}

func sendMail(_ context.Context, mail []byte) (refusal string, err error) {
	code, err := isolate.await("sendMail", string(mail))
	return string(code), err
}

func sizeOfD1(context.Context) (int64, error) {
	size, err := isolate.await("sizeOfD1")
	if err != nil {
		return 0, err
	}
	return strconv.ParseInt(string(size), 10, 64)
}

func openD1() (*sql.DB, error) {
	connector, err := driver.OpenConnector("DB")
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(connector), nil
}

func batchD1(_ context.Context, statements []d1.Statement) error {
	// The statements cross as one flat list and not as JSON, so that long arguments need no escaping.
	var flat []any
	for _, statement := range statements {
		flat = append(flat, statement.SQL, len(statement.Args))
		flat = append(flat, statement.Args...)
	}
	_, err := isolate.await("batchD1", flat...)
	return err
}

func sleep(d calendar.Duration) {
	_, _ = isolate.await("sleep", int64(d)) // Waking early does no harm.
}

func describeInstance() json.RawMessage {
	description, _ := isolate.ask("describe") // It cannot fail.
	return description
}

// overloadedPrefix is how shim/errors.ts passes on the flag of an error that must not be retried soon.
const overloadedPrefix = "overloaded: "

// objects implements wire.Transport.
type objects struct{}

func (objects) Start(_ context.Context, learner, message string) func() (string, error) {
	wait := isolate.start("callObject", learner, message)
	return func() (string, error) {
		answer, err := wait()
		if err != nil && strings.HasPrefix(err.Error(), overloadedPrefix) {
			return "", fmt.Errorf("%w: %w", wire.ErrOverloaded, err)
		}
		return string(answer), err
	}
}

// Console writes each line to the Worker's log.
type Console struct{}

func (Console) Write(line []byte) (int, error) {
	_, err := isolate.ask("log", strings.TrimSuffix(string(line), "\n"))
	return len(line), err
}
