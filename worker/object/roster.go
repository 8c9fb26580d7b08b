package object

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
	"stepwell/worker/agent"
	"stepwell/worker/store"
	"stepwell/worker/wire"
)

// ApplyRow compares a roster's row with what rosters last gave, and commits the cells that differ.
func ApplyRow(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	var order wire.RowOrder
	if err := json.Unmarshal([]byte(call.Body), &order); err != nil {
		return wire.Reply{}, err
	}
	var (
		change event.ProfileUpdate
		result wire.RowResult
	)
	err := a.View(ctx, call.Course, func(l agent.Learner) (err error) {
		change, err = compareRow(l, order)
		result.StartsAt = l.State.With(change).StartsAt
		return err
	})
	if err != nil {
		return wire.Reply{}, err
	}
	data := encode.JSON(change)
	result.Changed = slices.AppendSeq([]string{}, maps.Keys(gjson.ParseBytes(data).Map()))
	slices.Sort(result.Changed)
	if order.DryRun || len(result.Changed) == 0 {
		return wire.OK(result), nil
	}
	update := event.Event{ID: "evt_" + agent.RandomID(), Type: event.ProfileUpdated, Data: data, Actor: call.Caller.Actor, FromRoster: true}
	_, _, err = a.Send(ctx, call.Course, update, encodeReceipt)
	return wire.OK(result), err
}

func compareRow(l agent.Learner, order wire.RowOrder) (event.ProfileUpdate, error) {
	enrolments, err := l.Store.Listed()
	if err != nil {
		return event.ProfileUpdate{}, err
	}
	listed := enrolments[slices.IndexFunc(enrolments, func(e store.Listed) bool { return e.Course == l.Course })].Enrolment
	change := enrolment.Changes(order.Row, listed)
	if order.Rename || change.Name == nil && change.Email == nil {
		return change, nil
	}
	amended, err := withStaffUpdates(l, listed)
	if err != nil {
		return event.ProfileUpdate{}, err
	}
	return change, enrolment.CheckSamePerson(order.Row.Profile, listed.Profile, amended.Profile)
}

// withStaffUpdates returns an enrolment as staff have left it, without what the learner has changed.
func withStaffUpdates(l agent.Learner, listed enrolment.Enrolment) (enrolment.Enrolment, error) {
	updates, err := l.ProfileUpdatesByStaff()
	if err != nil {
		return listed, err
	}
	for _, sent := range updates {
		update, err := event.Read[event.ProfileUpdate](&sent)
		if err != nil {
			return listed, err
		}
		listed = listed.With(update)
	}
	return listed, nil
}
