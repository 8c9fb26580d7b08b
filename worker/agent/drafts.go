package agent

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

// This file saves drafts. A draft never enters the journal, and neither do most of the events that bring one.

// The rules hear that a learner is at work once in signOfWorkEvery, and at least signsPerIdleSpan times before they would take
// them for idle.
const (
	signOfWorkEvery  = 30 * calendar.Minute
	signsPerIdleSpan = 10
)

// savedWork is a WORK_SAVED that brings a draft, taken apart.
type savedWork struct {
	// event is without the draft and its base.
	event event.Event
	draft json.RawMessage
	// base is the version that the sender last knew, if they say so.
	base  gjson.Result
	bytes int
	// digest is that of the whole event, and named says that its sender gave it an id.
	digest string
	named  bool
}

// workIn returns nil for an event that brings no draft.
func workIn(e event.Event, digest string, named bool) *savedWork {
	if e.Type != event.WorkSaved {
		return nil
	}
	members := gjson.ParseBytes(e.Data).Map()
	draft, found := members["draft"]
	if !found {
		return nil
	}
	work := &savedWork{event: e, draft: []byte(draft.Raw), base: members["baseVersion"], bytes: len(e.Data), digest: digest, named: named}
	delete(members, "draft")
	delete(members, "baseVersion")
	work.event.Data = nil
	if len(members) > 0 {
		others := map[string]json.RawMessage{}
		for name, value := range members {
			others[name] = json.RawMessage(value.Raw)
		}
		work.event.Data = encode.JSON(others)
	}
	return work
}

// saveDraft stores a draft once, however often it comes.
func (a *Agent) saveDraft(l Learner, work *savedWork, render Reply) (reply string, duplicate bool, err error) {
	e := &work.event
	taskID := cmp.Or(e.TaskID, l.State.Progress.Current)
	earlier, err := l.earlierSave(work, taskID)
	if err != nil {
		return "", false, err
	}
	if earlier != nil {
		return earlier.Reply, true, nil
	}
	// The rules judge every save, also one whose step is then dropped.
	c, err := a.step(l, domain.Input{Event: e})
	if err != nil {
		return "", false, err
	}
	draft, err := l.admitDraft(work, taskID)
	if err != nil {
		return "", false, err
	}

	isNews := l.isNews(&c, taskID)
	revision := l.Revision() + 1 + oneIf(isNews)
	if !isNews {
		c = store.Commit{State: l.State}
	}
	receipt := strings.TrimSuffix(render(e, c.State, c.Output), "}")
	c.Reply = fmt.Sprintf(`%s,"draftVersion":%d,"revision":%d}`, receipt, draft.Version, revision)
	c.Reply = l.withQuietRevisions(&c, e.Type, revision)
	c.Digest = work.digest
	c.Draft = &store.DraftSave{
		Draft:   draft,
		EventID: e.ID,
		Receipt: store.Receipt{Digest: c.Digest, Reply: c.Reply, At: l.Now},
		Bytes:   work.bytes - len(e.Data),
	}
	if isNews {
		return c.Reply, false, a.commit(l, c)
	}
	return c.Reply, false, l.Drafts().Save(c.Draft)
}

// earlierSave returns the receipt of the save that this one repeats, or nil if it is new.
func (l Learner) earlierSave(work *savedWork, taskID string) (*store.Receipt, error) {
	if work.named {
		return l.earlierReceipt(&work.event, work.digest)
	}
	last, err := l.Drafts().LastReceipt(taskID)
	return l.ifRepeated(last, work.digest), err
}

// admitDraft returns a draft with its attempt and its version, unless it is stale or beyond the learner's share.
func (l Learner) admitDraft(work *savedWork, taskID string) (store.Draft, error) {
	attempt := store.AttemptAt(l.State, taskID)
	if named := work.event.Attempt; named != nil && *named != attempt {
		return store.Draft{}, fault.New(fault.Conflict, "stale_attempt", "the attempt at %q is number %d, not %d", taskID, attempt, *named)
	}
	version, held := l.Drafts().Version(taskID)
	if work.base.Type != gjson.Null {
		if work.base.Type != gjson.Number {
			return store.Draft{}, fault.Field(
				"data.baseVersion",
				fault.WrongType,
				"must be the task's draftVersion, or 0 if it has no draft",
			)
		}
		if held && work.base.Num != float64(version) {
			return store.Draft{}, fault.New(fault.Conflict, "stale_draft",
				"the draft of %q has been saved from elsewhere, as version %d; read the task again and merge the two", taskID, version)
		}
	}
	return store.Draft{TaskID: taskID, Attempt: attempt, Version: version + 1, Body: work.draft}, l.checkDraftShare()
}

// isNews reports whether a save's step must be committed, since it tells the rules more than that the learner is still at work.
func (l Learner) isNews(c *store.Commit, taskID string) bool {
	before, after := l.State, c.State
	interval := min(signOfWorkEvery, l.Shelf.Newest.Policy.IdleAfter/signsPerIdleSpan)
	isDue := l.Now.Since(before.Watch.SeenAt) >= interval
	answersNudge := before.Watch.NudgedAt > before.Watch.SeenAt
	startsAttempt := after.Progress.Attempts[taskID].Started() != before.Progress.Attempts[taskID].Started()
	hasOtherData := len(c.Input.Event.Data) > 0
	return isDue || answersNudge || startsAttempt || hasOtherData
}

// history is the domain.History of one step. It notes a saved draft that the step reads, which the journal needs in order to replay.
type history struct {
	*store.Enrolment
	draftRead json.RawMessage
}

// Draft implements domain.History.
func (h *history) Draft(taskID string, isCurrent bool, since calendar.Time) (json.RawMessage, error) {
	draft, err := h.Drafts().Of(taskID)
	if err != nil {
		return nil, err
	}
	if draft.Body == nil || string(draft.Body) == "null" {
		return h.Enrolment.Draft(taskID, isCurrent, since)
	}
	h.draftRead = draft.Body
	return draft.Body, nil
}
