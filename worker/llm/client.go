// Package llm asks a language model for proposals. What comes back is untrusted input: it is checked
// here for shape and against the work, and the rules decide what becomes of it.
package llm

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const (
	replyBytesMax = 1 << 20
	// callsMax is the first call and one more, to repair a reply or give it more room.
	callsMax = 2
	// lastingWait is the pause after a fault that only the operator can mend.
	lastingWait = 15 * calendar.Minute
)

// Meter holds the daily budgets.
type Meter interface {
	ReserveCall(ctx context.Context, m cohort.Member, day string, budget record.Budget) (bool, error)
	AddUsage(ctx context.Context, m cohort.Member, u cohort.Usage) error
}

// Client calls the model that the operator has set.
type Client struct {
	Settings settings.LLM
	Fetch    effect.Fetch
	Meter    Meter
	Now      func() calendar.Time
}

// Longest returns how long one question may take.
func (c *Client) Longest() calendar.Duration { return callsMax * c.Settings.Timeout }

// question is one thing to ask. Instructions come only from prompt; all that a learner or an author
// wrote goes in data, as JSON.
type question struct {
	member   cohort.Member
	budget   record.Budget
	deadline calendar.Time // zero if each call may take its whole time-out
	prompt   prompt
	data     any
	schema   schema
	// accept reads the reply. Its error tells the model what to repair.
	accept func(reply gjson.Result) error
}

// exchange is a conversation in no provider's words. Turns alternate, starting with the user's.
type exchange struct {
	prompt prompt
	turns  []string
	schema schema
	roomy  bool // the last reply was cut off
}

// completion is a provider's answer.
type completion struct {
	text   string // empty unless the reply is known to be whole
	ending ending
	usage  cohort.Usage
}

type ending int

const (
	complete ending = iota
	cutOff
	refused
)

// provider translates to and from one wire format.
type provider interface {
	request(s settings.LLM, x exchange) effect.Request
	completion(body gjson.Result) completion
	// trouble reads an error body for a spent quota, and for a wait that the headers do not give.
	trouble(body gjson.Result, now calendar.Time) (spent bool, wait calendar.Duration)
}

var providers = map[string]provider{"gemini": gemini{}, "openai": openAI{}}

// lastingError is an outage that will not pass by itself soon.
type lastingError struct{ *effect.PassingError }

func (e lastingError) Unwrap() error { return e.PassingError }

var repairPrompt = loadPrompt("repair")

func (c *Client) ask(ctx context.Context, q question) error {
	if c.Settings.Provider == "" { // it was set when the work was handed in
		return effect.UnusableError("no LLM is set up")
	}
	x := exchange{prompt: q.prompt, turns: []string{string(encode.JSON(q.data))}, schema: q.schema}
	var failure effect.UnusableError
	for range callsMax {
		answer, err := c.call(ctx, q, x)
		switch {
		case err != nil:
			return err
		case answer.ending == refused:
			return effect.UnusableError("the LLM declined to answer")
		case answer.ending == cutOff:
			failure, x.roomy = "the LLM's reply was cut off", true
			continue
		}
		reply, err := findObject(answer.text)
		if err == nil {
			err = q.accept(reply)
		}
		if err == nil {
			return nil
		}
		const echoRunesMax = 4000
		failure = effect.UnusableError(fmt.Sprintf("the LLM's reply could not be used, even after a repair (%.200v)", err))
		x.turns = append(x.turns, wording.Shorten(answer.text+" ", echoRunesMax), fmt.Sprintf(repairPrompt.text, err))
	}
	return failure
}

func (c *Client) call(ctx context.Context, q question, x exchange) (completion, error) {
	now := c.Now()
	timeout := calendar.Earliest(q.deadline, now.Add(c.Settings.Timeout)).Since(now)
	if timeout < calendar.Second {
		return completion{}, &effect.PassingError{Reason: "there was no time left for the LLM"}
	}
	day := now.Std().Format(time.DateOnly)
	reserved, err := c.Meter.ReserveCall(ctx, q.member, day, q.budget)
	if err != nil {
		return completion{}, err
	}
	if !reserved {
		untilMidnight := calendar.Day - calendar.Duration(now)%calendar.Day
		return completion{}, lastingError{&effect.PassingError{Reason: "today's LLM budget is spent", After: untilMidnight}}
	}
	answer, err := c.send(ctx, x, timeout)
	answer.usage.Day = day
	if err := c.Meter.AddUsage(ctx, q.member, answer.usage); err != nil { // the answer is paid for, so it is kept
		slog.Warn("LLM usage was not recorded", "course", q.member.Course, "error", err)
	}
	return answer, err
}

func (c *Client) send(ctx context.Context, x exchange, timeout calendar.Duration) (completion, error) {
	p := providers[c.Settings.Provider]
	request := p.request(c.Settings, x)
	request.Method, request.Timeout, request.BytesMax = http.MethodPost, timeout, replyBytesMax
	request.Header["Content-Type"] = "application/json"
	response, err := c.Fetch(ctx, request)
	notServed := completion{usage: cohort.Usage{Calls: -1}}
	if err != nil {
		if errors.Is(err, effect.ErrTimeout) { // the provider may bill it all the same
			return completion{}, &effect.PassingError{Reason: "the LLM did not answer in time"}
		}
		return notServed, &effect.PassingError{Reason: "the LLM could not be reached"}
	}
	doc, _ := document.ParseJSON(response.Body) // anything else reads as an object with nothing in it
	if response.OK() {
		return p.completion(doc.Root()), nil
	}
	spent, wait := p.trouble(doc.Root(), c.Now())
	passing := &effect.PassingError{
		Reason: fmt.Sprintf("the LLM answered HTTP %d", response.Status),
		After:  max(wait, response.RetryAfter(c.Now())),
	}
	switch {
	case spent:
		passing.Reason = "the LLM's quota is spent"
	case response.Passing() || response.Status == http.StatusConflict:
		return notServed, passing
	default:
		passing.Reason += "; its key, model or settings may be wrong"
	}
	passing.After = max(passing.After, lastingWait)
	return notServed, lastingError{passing}
}
