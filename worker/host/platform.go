//go:build js && wasm

package host

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/syumai/workers/cloudflare"
	driver "github.com/syumai/workers/cloudflare/d1"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/app"
	"stepwell/worker/effect"
)

// Platform returns the Workers runtime.
func Platform() app.Platform {
	return app.Platform{
		Getenv:  cloudflare.Getenv,
		Now:     func() calendar.Time { return calendar.At(time.Now()) },
		DB:      d1.DB{Open: openD1, Batch: batchD1},
		Sleep:   sleep,
		Objects: objects{},
		Fetch:   fetch,
		Runtime: describeInstance,
	}
}

func openD1() (*sql.DB, error) {
	connector, err := driver.OpenConnector("DB")
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(connector), nil
}

func batchD1(_ context.Context, statements []d1.Statement) error {
	var flat []any // so that long arguments cross with no escaping
	for _, statement := range statements {
		flat = append(append(flat, statement.SQL, len(statement.Args)), statement.Args...)
	}
	_, err := isolate.await("batchD1", flat...)
	return err
}

func sleep(d calendar.Duration) {
	_, _ = isolate.await("sleep", int64(d)) // waking early does no harm
}

func describeInstance() json.RawMessage {
	description, _ := isolate.ask("describe") // it cannot fail
	return description
}

// objects implements wire.Transport.
type objects struct{}

func (objects) Start(_ context.Context, learner, message string) func() (string, error) {
	wait := isolate.start("callObject", learner, message)
	return func() (string, error) {
		answer, err := wait()
		return string(answer), err
	}
}

func fetch(_ context.Context, r effect.Request) (effect.Response, error) {
	var body any
	if r.Body != nil {
		body = r.Body
	}
	result, err := isolate.await("fetch", string(encode.JSON(r)), body, int64(r.Timeout), r.BytesMax)
	switch {
	case err != nil: // its message may hold the URL, and so a learner's name or a key
		return effect.Response{}, errors.New("the connection failed")
	case len(result) == 0:
		return effect.Response{}, effect.ErrTimeout
	}
	head, content, whole := bytes.Cut(result, []byte("\n\n"))
	status, lines, _ := strings.Cut(string(head), "\n")
	response := effect.Response{Header: readHeader(lines), Body: content, TooLarge: !whole}
	response.Status, err = strconv.Atoi(status)
	return response, err
}

// Console writes each line to the Worker's log.
type Console struct{}

func (Console) Write(line []byte) (int, error) {
	_, err := isolate.ask("log", strings.TrimSuffix(string(line), "\n"))
	return len(line), err
}
