package mail

import (
	"context"
	"net/http"

	"stepwell/domain"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/wire"
)

// What the Service asks of a learner's object, which has the truth about their address.
const (
	HolderOp = "mail-holder"
	ChooseOp = "mail-choose" // The ID is the digest of an address, and the body is an event.MailChoice.
)

// holder is a learner as the Service needs them.
type holder struct {
	Address  string        `json:"address"`
	Name     string        `json:"name"`
	Title    string        `json:"title"`
	Locale   course.Locale `json:"locale"`
	Fallback course.Locale `json:"fallback"`
}

// Holder answers HolderOp.
func Holder(ctx context.Context, a *agent.Agent, call wire.Call) (reply wire.Reply, err error) {
	err = a.View(ctx, call.Course, func(l agent.Learner) error {
		voice := l.State.Voice(l.Shelf.Newest)
		reply = wire.OK(holder{
			Address:  l.State.Profile.Email,
			Name:     l.State.Profile.Name,
			Title:    voice.Name(l.Shelf.Newest.Title),
			Locale:   voice.Locale,
			Fallback: voice.Fallback,
		})
		return nil
	})
	return reply, err
}

// Choose answers ChooseOp. It records the choice as the learner's own event, unless that would change nothing.
func Choose(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var state *domain.State
	err := a.View(ctx, call.Course, func(l agent.Learner) error {
		state = l.State
		return nil
	})
	if err != nil {
		return wire.Reply{}, err
	}
	if addressDigest(state.Profile.Email) != call.ID {
		return wire.Reply{}, errBadCode
	}
	done := wire.Reply{Status: http.StatusOK, Body: "{}"}
	if standing := (event.MailChoice{Wanted: !state.Mailbox.Off}); call.Body == string(encode.JSON(standing)) {
		return done, nil
	}
	choice := event.Event{
		ID:    "evt_" + agent.RandomID(),
		Type:  event.MailChosen,
		Data:  []byte(call.Body),
		Actor: record.Actor{Role: record.Learner, Subject: state.LearnerID},
	}
	_, _, err = a.Send(ctx, call.Course, choice, func(*event.Event, *domain.State, domain.Output) string { return done.Body })
	return done, err
}
