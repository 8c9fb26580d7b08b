package agent

import (
	"context"
	"crypto/sha256"
	"encoding/base64"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/worker/store"
)

// repeatWindow is how long an event with no id is taken for a repeat of the one before it.
const repeatWindow = 10 * calendar.Second

// Reply renders the answer to an event. The answer is stored with the event, and given again for a duplicate.
type Reply func(e *event.Event, state *domain.State, out domain.Output) string

// Send commits an event once, however often it comes.
func (a *Agent) Send(ctx context.Context, course string, sent event.Event, render Reply) (reply string, duplicate bool, err error) {
	digest := digestOf(&sent)
	e := sent
	if e.ID == "" {
		e.ID = "evt_" + RandomID()
	}
	work := workIn(e, digest, sent.ID != "")
	err = a.withEnrolled(ctx, course, func(l Learner) (err error) {
		if work != nil {
			reply, duplicate, err = a.saveDraft(l, work, render)
			return err
		}
		earlier, err := l.earlierReceipt(&sent, digest)
		if err != nil {
			return err
		}
		if earlier != nil {
			reply = earlier.Reply
			duplicate = true
			return nil
		}
		c, err := a.step(l, domain.Input{Event: &e})
		if err != nil {
			return err
		}
		c.Digest = digest
		c.Reply = render(&e, c.State, c.Output)
		c.Reply = l.withQuietRevisions(&c, e.Type, l.Revision()+1)
		reply = c.Reply
		return a.commit(l, c)
	})
	return reply, duplicate, err
}

// digestOf is the same for two sendings of one event, however their JSON is spaced or ordered.
func digestOf(e *event.Event) string {
	sum := sha256.Sum256(e.Canonical())
	return base64.RawStdEncoding.EncodeToString(sum[:16])
}

// earlierReceipt returns the receipt of the event that this one repeats, or nil if it is new.
func (l Learner) earlierReceipt(sent *event.Event, digest string) (*store.Receipt, error) {
	if sent.ID != "" {
		receipt, err := l.Receipt(sent.ID)
		if err == nil && receipt == nil {
			receipt, err = l.Drafts().Receipt(sent.ID)
		}
		if receipt != nil && receipt.Digest != digest {
			return nil, fault.New(fault.Conflict, "event_id_reused", "the id %q was used for another event", sent.ID)
		}
		return receipt, err
	}
	// A learner who asks for a hint twice in a row wants the next one.
	if sent.Type == event.HintRequested {
		return nil, nil
	}
	last, err := l.LastReceipt()
	return l.ifRepeated(last, digest), err
}

// ifRepeated returns the last receipt if an event with no id is a repeat of that one's, and otherwise nil.
func (l Learner) ifRepeated(last *store.Receipt, digest string) *store.Receipt {
	if last != nil && last.Digest == digest && l.Now.Since(last.At) <= repeatWindow {
		return last
	}
	return nil
}
