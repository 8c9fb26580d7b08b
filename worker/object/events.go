package object

import (
	"context"
	"net/http"
	"strconv"
	"strings"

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
	receipt, duplicate, err := a.Send(ctx, call.Course, *sent, encodeReceipt)
	if err != nil {
		return wire.Reply{}, err
	}
	return wire.Reply{Status: http.StatusOK, Body: withDuplicateFlag(receipt, duplicate)}, nil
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

func encodeReceipt(sent *event.Event, after *domain.State, out domain.Output) string {
	return string(encode.JSON(view.ReceiptOf(sent.ID, after, out)))
}

// withDuplicateFlag adds a first member to a stored receipt, which is a JSON object with at least one.
// The receipt is not decoded, so that a repeat gets the very same bytes whichever release wrote them.
func withDuplicateFlag(receipt string, duplicate bool) string {
	members := strings.TrimPrefix(receipt, "{")
	return `{"duplicate":` + strconv.FormatBool(duplicate) + "," + members
}
