//go:build js && wasm

package host

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"syscall/js"
	"time"

	"github.com/syumai/workers/cloudflare"
	driver "github.com/syumai/workers/cloudflare/d1"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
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
		Objects: objects{cloudflare.GetBinding("LEARNER")},
		Fetch:   fetch,
		Runtime: func() json.RawMessage { return json.RawMessage(shim.Call("instance").String()) },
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
	_, err := await(func() js.Value {
		return cloudflare.GetBinding("DB").Call("batch", string(document.Marshal(statements)))
	})
	return err
}

func sleep(d calendar.Duration) {
	_, _ = await(func() js.Value { return shim.Call("sleep", int64(d)) }) // waking early does no harm
}

type objects struct{ namespace js.Value }

func (o objects) Call(_ context.Context, learner, message string) (string, error) {
	reply, err := await(func() js.Value { return shim.Call("callObject", o.namespace, learner, message) })
	if err != nil {
		return "", err
	}
	return reply.String(), nil
}

// CallEach implements api.Fanout.
func (o objects) CallEach(_ context.Context, learners, messages []string) ([]string, []error) {
	answers, errs := make([]string, len(learners)), make([]error, len(learners))
	calls := make([]js.Value, len(learners))
	for i, learner := range learners {
		errs[i] = guard(func() error { calls[i] = shim.Call("startCall", o.namespace, learner, messages[i]); return nil })
	}
	for i, call := range calls {
		if errs[i] != nil {
			continue
		}
		var reply js.Value
		if reply, errs[i] = await(func() js.Value { return call }); errs[i] == nil {
			answers[i] = reply.String()
		}
	}
	return answers, errs
}

func fetch(_ context.Context, r effect.Request) (effect.Response, error) {
	var body any
	if r.Body != nil {
		body = jsBytes(r.Body)
	}
	value, err := await(func() js.Value {
		return shim.Call("fetch", string(document.Marshal(r)), body, int64(r.Timeout), r.BytesMax)
	})
	switch {
	case err != nil: // its message may hold the URL, and so a learner's name or a key
		return effect.Response{}, errors.New("the connection failed")
	case value.IsNull():
		return effect.Response{}, effect.ErrTimeout
	}
	response := effect.Response{Status: value.Get("status").Int(), Header: http.Header{}}
	for line := range strings.SplitSeq(value.Get("headers").String(), "\n") {
		name, text, _ := strings.Cut(line, ":")
		response.Header.Add(name, text)
	}
	if content := value.Get("body"); content.IsNull() {
		response.TooLarge = true
	} else {
		response.Body = goBytes(content)
	}
	return response, nil
}

// Console writes each line to the Worker's log.
type Console struct{}

func (Console) Write(line []byte) (int, error) {
	js.Global().Get("console").Call("log", strings.TrimSuffix(string(line), "\n"))
	return len(line), nil
}
