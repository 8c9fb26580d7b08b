package object

import (
	"context"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/worker/agent"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// SendEvent commits an event, and replies with its receipt.
func SendEvent(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	sent, err := event.Parse([]byte(call.Body), call.Caller.Actor)
	if err != nil {
		return wire.Reply{}, err
	}
	sentAt := a.Now()
	receipt, duplicate, err := a.Send(ctx, call.Course, *sent, encodeReceipt)
	if err != nil {
		return wire.Reply{}, err
	}
	if sent.Type == event.HintRequested && !gjson.Get(receipt, "hint").Exists() {
		// The tutor is writing the hint.
		answer, err := a.Await(ctx, call.Course, gjson.Get(receipt, "eventId").Str, sentAt)
		if err != nil {
			return wire.Reply{}, err
		}
		receipt = withMember(receipt, "hint", gjson.Get(answer, "text").Raw)
	}
	return wire.Reply{Status: http.StatusOK, Body: withMember(receipt, "duplicate", strconv.FormatBool(duplicate))}, nil
}

// Ask commits a question to support, and waits for its answer.
func Ask(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	question, err := event.ParseQuestion([]byte(call.Body), call.Caller.Actor)
	if err != nil {
		return wire.Reply{}, err
	}
	answer, err := a.Ask(ctx, call.Course, *question, encodeReceipt)
	return wire.Reply{Status: http.StatusOK, Body: answer}, err
}

// AskTutor commits a learner's turn in a dialogue, and waits for the tutor's reply.
func AskTutor(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	turn, err := event.ParseTurn([]byte(call.Body), call.Caller.Actor)
	if err != nil {
		return wire.Reply{}, err
	}
	answer, err := a.Ask(ctx, call.Course, *turn, encodeReceipt)
	return wire.Reply{Status: http.StatusOK, Body: answer}, event.Unwrapped(err)
}

func encodeReceipt(sent *event.Event, after *domain.State, out domain.Output) string {
	return string(encode.JSON(view.ReceiptOf(sent.ID, after, out)))
}

// withMember adds a first member to a stored receipt, which is a JSON object with at least one.
// The receipt is not decoded, so that a repeat gets the very same bytes whichever release wrote them.
func withMember(receipt, name, value string) string {
	return `{"` + name + `":` + value + "," + strings.TrimPrefix(receipt, "{")
}
