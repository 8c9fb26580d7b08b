// Package llm asks a language model for proposals. What comes back is untrusted input: it is checked
// here for shape and against the work, and the rules decide what becomes of it.
package llm

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/trust"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

// callsMax allows the first call and one more, to repair a reply or to give it more room.
const callsMax = 2

// Records knows how each marker has done beside each course's mentors.
type Records interface {
	TrustRecord(ctx context.Context, course string, marker trust.Marker) (trust.Record, error)
}

// Client calls the model that the operator has set.
type Client struct {
	Settings settings.LLM
	Fetch    effect.Fetch
	Meter    Meter
	Records  Records
	Now      func() calendar.Time
}

// Longest returns how long one question may take.
func (c *Client) Longest() calendar.Duration { return callsMax * c.Settings.Timeout }

// question is one thing to ask. Instructions come only from prompt; all that a learner or an author
// wrote goes in data, as JSON. What is the same for every learner comes first there, so that a provider can cache it.
type question struct {
	member cohort.Member
	budget record.Budget
	// deadline is zero if each call may take its whole time-out.
	deadline calendar.Time
	prompt   prompt
	data     any
	schema   schema
	// accept reads the reply of the model that answered. Its error tells the model what to repair.
	accept func(reply gjson.Result, model string) error
}

var repairPrompt = lazyPrompt("repair")

// ask puts a question to the model. If q.accept does not take the reply, it asks once more.
func (c *Client) ask(ctx context.Context, q question) error {
	if c.Settings.Provider == "" {
		// The operator has removed the LLM since this effect was queued.
		return effect.UnusableError("no LLM is set up")
	}
	// A call that is refused for its cap is made again, and that must not outlast the job's lease.
	q.deadline = calendar.Earliest(q.deadline, c.Now().Add(c.Longest()))
	call := func(talk conversation) (completion, error) { return c.callWithinBudget(ctx, q, talk) }
	room := providers[c.Settings.Provider].room()
	talk := conversation{
		prompt:          q.prompt,
		turns:           []string{string(encode.JSON(q.data))},
		schema:          q.schema,
		outputTokensMax: room.usual,
	}
	answer, err := call(talk)
	if err != nil {
		return err
	}
	flaw := q.read(answer)
	switch {
	case flaw == nil, answer.ending == refused:
		return flaw
	case answer.ending == cutOff:
		answer, err = withMoreRoom(call, talk, room)
	default:
		talk.askForRepair(answer.text, flaw)
		answer, err = call(talk)
	}
	if err != nil {
		return err
	}
	flaw = q.read(answer)
	if flaw != nil && answer.ending == complete {
		return effect.UnusableError(fmt.Sprintf("the LLM's reply could not be used, even after a repair (%.200v)", flaw))
	}
	return flaw
}

// read returns why an answer cannot be used, or nil if q.accept has taken it.
func (q question) read(answer completion) error {
	switch answer.ending {
	case refused:
		return effect.UnusableError("the LLM declined to answer")
	case cutOff:
		return errCutOff
	case complete:
	}
	reply, err := findObject(answer.text)
	if err != nil {
		return err
	}
	return q.accept(reply, answer.model)
}

// askForRepair shows the model its reply, and tells it what is wrong with that.
func (c *conversation) askForRepair(reply string, flaw error) {
	const echoRunesMax = 4000
	// The space keeps the model's turn from being empty.
	echo := wording.Shorten(reply+" ", echoRunesMax)
	c.turns = append(c.turns, echo, fmt.Sprintf(repairPrompt().text, flaw))
}
