package llm

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const replyBytesMax = 1 << 20

// provider translates to and from one wire format.
type provider interface {
	room() room
	request(s settings.LLM, talk conversation) effect.Request
	readCompletion(body gjson.Result) completion
	// readError looks in an error's body for a spent quota, and for a wait that the headers do not give.
	readError(body gjson.Result, now calendar.Time) (quotaSpent bool, wait calendar.Duration)
}

var providers = map[string]provider{"gemini": gemini{}, "openai": openAI{}}

// conversation is what the model is sent, in a form that is the same for every provider.
type conversation struct {
	prompt prompt
	// turns alternate between the user and the model, and the user has the first.
	turns  []string
	schema schema
	// outputTokensMax caps the reply, with the model's thoughts.
	outputTokensMax int
}

// completion is a provider's answer.
type completion struct {
	// text is empty unless the reply is known to be whole.
	text   string
	ending ending
	usage  cohort.Usage
	// model is the one that answered, if the provider names it.
	model string
}

// ending says why the model stopped writing.
type ending int

const (
	complete ending = iota
	cutOff
	refused
)

// call makes one request to the provider. The completion holds what it cost, also when there is an error.
func (c *Client) call(ctx context.Context, talk conversation, timeout calendar.Duration) (completion, error) {
	p := providers[c.Settings.Provider]
	request := p.request(c.Settings, talk)
	request.Method = http.MethodPost
	request.Header["Content-Type"] = "application/json"
	request.Timeout = timeout
	request.BytesMax = replyBytesMax

	// A call that the provider did not serve is given back to the budgets.
	refund := completion{usage: cohort.Usage{Calls: -1}}
	response, err := c.Fetch(ctx, request)
	if errors.Is(err, effect.ErrTimeout) {
		// There is no refund, since the provider may bill the call all the same.
		return completion{}, &effect.PassingError{Reason: "the LLM did not answer in time"}
	}
	if err != nil {
		return refund, &effect.PassingError{Reason: "the LLM could not be reached"}
	}
	// A body that is not JSON reads as one with nothing in it.
	body, _ := document.ParseJSON(response.Body)
	if err := c.failureIn(p, response, body.Root()); err != nil {
		return refund, err
	}
	answer := p.readCompletion(body.Root())
	if talk.wasCut(answer.usage.InputTokens) {
		return completion{usage: answer.usage}, errPromptCut
	}
	return answer, nil
}

// modelName reads the name of a model, and bounds it since it is stored with each mark.
func modelName(name gjson.Result) string {
	const runesMax = 100
	// The copy keeps the name from holding the whole reply in memory.
	return strings.Clone(wording.Shorten(name.Str, runesMax))
}

// tokenCount reads a count of tokens, and bounds it since a broken server could send any number.
func tokenCount(count gjson.Result) int {
	const countMax = 10_000_000
	return int(min(max(count.Num, 0), countMax))
}
