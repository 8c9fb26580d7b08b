package notify_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/domaintest"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/notify"
)

// school is one learner, with the webhooks that their commits have queued.
type school struct {
	t       *testing.T
	learner *domaintest.Learner
	queued  []record.Effect
}

func newSchool(t *testing.T) *school {
	t.Helper()
	content, err := os.ReadFile("../../domain/stories/courses/fractions.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s := &school{t: t, learner: domaintest.NewLearner()}
	if err := s.learner.Publish(content); err != nil {
		t.Fatal(err)
	}
	// Released journals hold the key "webhook" in their inputs, and must still be read.
	s.applyJSON(`{"webhook": true, "enrolment": {"learnerId": "ann", "profile": {"name": "Ann"}, "incarnation": "first"}}`)
	return s
}

func (s *school) applyJSON(stored string) {
	s.t.Helper()
	var in domain.Input
	if err := json.Unmarshal([]byte(stored), &in); err != nil {
		s.t.Fatal(err)
	}
	s.apply(in)
}

func (s *school) apply(in domain.Input) {
	s.t.Helper()
	before := s.learner.State
	out, err := s.learner.Apply(in)
	if err != nil {
		s.t.Fatal(err)
	}
	reaction, err := notify.Announce(
		agent.Change{Input: in, Before: before, After: s.learner.State, Output: out, Course: s.learner.Newest()},
	)
	if err != nil {
		s.t.Fatal(err)
	}
	s.queued = append(s.queued, reaction.Effects...)
}

func (s *school) send(role record.Role, eventType, data string) {
	s.t.Helper()
	s.applyJSON(fmt.Sprintf(`{"event": {"id": "e%d", "type": %q, "data": %s, "actor": {"role": %q, "subject": "maria"}}}`,
		s.learner.State.Seq, eventType, data, role))
}

// askInVain asks a question that support has no answer to, and returns the id of the ticket that this opens.
func (s *school) askInVain(question string) string {
	s.t.Helper()
	s.send(record.Learner, "SUPPORT_ASKED", fmt.Sprintf(`{"text": %q}`, question))
	asked := s.learner.Effects[len(s.learner.Effects)-1]
	s.apply(domain.Input{Result: &record.Result{Effect: asked, Advice: &record.Advice{}}})
	return s.learner.Records.Tickets[0].ID
}

// last returns the body of the newest webhook of a type.
func (s *school) last(noticeType string) gjson.Result {
	s.t.Helper()
	for _, e := range slices.Backward(s.queued) {
		if e.Notice.Type == noticeType {
			return gjson.Parse(e.Notice.Body)
		}
	}
	s.t.Fatalf("no %s was queued", noticeType)
	return gjson.Result{}
}

func TestEveryMessageAndEveryChangeOfATicketIsAnnounced(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	ticket := s.askInVain("Is there a discount?")
	s.send(record.Mentor, "TICKET_CLAIMED", fmt.Sprintf(`{"ticketId": %q}`, ticket))
	s.send(record.Mentor, "MENTOR_REPLIED", `{"text": "Yes.", "resolve": true}`)

	var types []string
	ids := map[string]bool{}
	for _, e := range s.queued {
		types = append(types, e.Notice.Type)
		ids[e.Notice.ID] = true
	}
	want := []string{"message.created", "message.created", "ticket.opened", "ticket.updated", "message.created", "ticket.resolved"}
	if !slices.Equal(types, want) {
		t.Errorf("queued %v, want %v", types, want)
	}
	if len(ids) != len(want) {
		t.Errorf("%d webhooks have %d ids", len(want), len(ids))
	}
}

func TestAWebhookThatIsGivenUpOnIsCountedForTheAuthor(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	lost := s.queued[0]
	s.apply(domain.Input{Result: &record.Result{Effect: lost, Failure: &record.Failure{Reason: "no answer", Outage: true}}})

	want := record.Fact{Kind: record.Undelivered, Subject: "message.created", Key: lost.Notice.ID, Value: float64(s.learner.State.At)}
	if facts := s.learner.Records.Facts; !slices.Contains(facts, want) {
		t.Errorf("the facts are %v, and lack %v", facts, want)
	}
}

func TestAWebhookNamesTheLanguageThatTheLearnerHasChosen(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	if locale := s.last("message.created").Get("data.locale").Str; locale != "en" {
		t.Errorf("with no choice the locale is %q, want the course's", locale)
	}
	s.send(record.Learner, "PROFILE_UPDATED", `{"locale": "vi"}`)
	s.send(record.Mentor, "MENTOR_REPLIED", `{"text": "Hello."}`)
	if locale := s.last("message.created").Get("data.locale").Str; locale != "vi" {
		t.Errorf("the locale is %q, want vi", locale)
	}
}

func TestAWebhookLeavesOutWhatIsBulky(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.askInVain("Is there a discount?")
	if s.learner.Records.Tickets[0].Context == nil || s.last("ticket.opened").Get("data.ticket.context").Exists() {
		t.Error("a ticket's context belongs in its record, and not in its webhook")
	}
	s.send(record.Mentor, "MENTOR_REPLIED", fmt.Sprintf(`{"text": %q}`, strings.Repeat("a", 3000)))
	if text := s.last("message.created").Get("data.message.text").Str; len([]rune(text)) > 2000 {
		t.Errorf("the text has %d characters", len([]rune(text)))
	}
}

func TestAMessageWithLongNearMatchesFitsAWebhook(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	long := strings.Repeat("𠮷", 5000)
	related := record.Related{Title: long, Text: long}
	message := record.Message{Text: long, Question: long, Related: []record.Related{related, related, related}}
	out := domain.Output{Batch: record.Batch{Messages: []record.Message{message}}}
	reaction, err := notify.Announce(agent.Change{Before: s.learner.State, After: s.learner.State, Output: out, Course: s.learner.Newest()})
	if err != nil {
		t.Fatal(err)
	}
	if size := len(reaction.Effects[0].Notice.Body); size > 20_000 {
		t.Errorf("the webhook has %d bytes", size)
	}
	if message.Related[0] != related {
		t.Error("the stored message was cut too")
	}
}
