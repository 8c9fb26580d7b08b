package agent

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/store"
)

// This file keeps one learner from spending what the whole school shares. Every commit is counted,
// but only the learner's own events are refused, so staff and the agent can always act.

// storedBytesMax bounds a learner's history in one course.
const storedBytesMax = 256 << 20

var errStorageFull = fault.New(fault.Conflict, "storage_full",
	"this learner's history in the course has reached its limit of %d MB", storedBytesMax>>20)

// A resource is something of which a learner has a share each day.
type resource struct {
	// name is stored.
	name     string
	dailyMax int
	// unit follows dailyMax in a refusal.
	unit string
	cost func(Learner, *store.Commit) int
}

var drafts = resource{"drafts", 8_000_000, "bytes of drafts", draftBytes}

// resources has limits that leave room for 2,000 small quizzes in a day.
var resources = []resource{
	drafts,
	{"data", 24_000_000, "bytes of events", dataBytes},
	{"rows", 75_000, "rows in the cohort database", rowsInD1},
	{"webhooks", 10_000, "webhooks", perEffect(func(e record.Effect) int { return oneIf(e.Notice != nil) })},
	{"xapi", 10_000, "calls to the record store", perEffect(func(e record.Effect) int { return oneIf(e.Statements != nil) })},
	{"links", 1_000, "links and checks by services", perEffect(linksAndServices)},
	// These two are apart, so that trying a program too often cannot stop it from being handed in.
	{"trials", 3_000, "trial runs", perEffect(func(e record.Effect) int { return oneIf(e.Run != nil && e.Run.Trial != nil) })},
	{"programs", 5_000, "programs to be marked", perEffect(func(e record.Effect) int { return oneIf(e.Run != nil && e.Run.Trial == nil) })},
}

// A learner's webhooks go out at once up to webhookBurst, and then one in each webhookPace.
const (
	webhookBurst = 200
	webhookPace  = 5 * calendar.Second
)

// charge counts a commit against the learner's share. It refuses an event of theirs that needs what is used up.
func (l Learner) charge(c *store.Commit) error {
	spent, err := l.Spent()
	if err != nil {
		return err
	}
	if today := store.DayOf(l.Now); spent.Day < today || spent.Today == nil {
		spent.Day = today
		spent.Today = map[string]int{}
	}
	sent := c.Input.Event
	learnersOwn := sent != nil && sent.ShowsActivity()
	if learnersOwn && spent.StoredBytes >= storedBytesMax {
		return errStorageFull
	}
	for _, r := range resources {
		cost := r.cost(l, c)
		if cost == 0 {
			continue
		}
		if learnersOwn && spent.Today[r.name] >= r.dailyMax {
			return r.refusal(spent.Day.Add(calendar.Day).Since(l.Now))
		}
		spent.Today[r.name] += cost
	}
	if fromStaff := sent != nil && !learnersOwn; !fromStaff {
		spent.WebhooksUntil = paceWebhooks(c.Output.Effects, spent.WebhooksUntil, l.Now)
	}
	c.Spent = spent
	return nil
}

// checkDraftShare refuses a draft once the share is used up. A draft is counted in its own row, so that a save writes no other.
func (l Learner) checkDraftShare() error {
	spent, err := l.Spent()
	if err != nil {
		return err
	}
	today := store.DayOf(l.Now)
	saved, held := l.Drafts().Bytes(today)
	if spent.StoredBytes+held >= storedBytesMax {
		return errStorageFull
	}
	if spent.Day == today {
		saved += spent.Today[drafts.name]
	}
	if saved >= drafts.dailyMax {
		return drafts.refusal(today.Add(calendar.Day).Since(l.Now))
	}
	return nil
}

func (r resource) refusal(wait calendar.Duration) error {
	refusal := fault.New(fault.Conflict, "daily_share_spent",
		"this learner has used their %d %s for the day; the count starts again at midnight UTC", r.dailyMax, r.unit)
	refusal.RetryAfter = int(wait/calendar.Second) + 1
	return refusal
}

// paceWebhooks holds back the webhooks that are beyond a burst, and returns the new store.Spent.WebhooksUntil.
func paceWebhooks(effects []record.Effect, until, now calendar.Time) calendar.Time {
	for i := range effects {
		e := &effects[i]
		if e.Notice == nil {
			continue
		}
		until = max(until, now).Add(webhookPace)
		if wait := until.Since(now) - webhookBurst*webhookPace; wait > 0 {
			e.NotBefore = now.Add(wait)
			e.Patience += wait
		}
	}
	return until
}

// draftBytes keeps drafts apart from other data, so that a page which saves too often cannot stop work from being handed in.
func draftBytes(_ Learner, c *store.Commit) int {
	if e := c.Input.Event; e != nil && e.Type == event.WorkSaved {
		return len(e.Data)
	}
	return 0
}

func dataBytes(_ Learner, c *store.Commit) int {
	if e := c.Input.Event; e != nil && e.Type != event.WorkSaved {
		return len(e.Data)
	}
	return 0
}

// rowsInD1 is about how many rows the sync will write for a commit, indexes and tallies included.
// A piece of evidence shares its row, but counts as one, so that the share bounds the bytes too.
func rowsInD1(l Learner, c *store.Commit) int {
	const (
		perSync   = 3
		perTicket = 3
		perFact   = 2
	)
	out := &c.Output
	return len(out.Evidence) + perTicket*len(out.Tickets) + perFact*len(out.Facts) + perSync*oneIf(!l.AwaitsSync())
}

func perEffect(costOf func(record.Effect) int) func(Learner, *store.Commit) int {
	return func(_ Learner, c *store.Commit) (cost int) {
		for _, e := range c.Output.Effects {
			cost += costOf(e)
		}
		return cost
	}
}

// linksAndServices counts the links that an effect opens and the services that it asks.
// Support and the tutor are left out, since they have limits by the hour.
func linksAndServices(e record.Effect) int {
	if e.Inspect == nil {
		return oneIf(e.Visit != nil)
	}
	calls := 0
	for _, handed := range e.Inspect.Deliverables {
		calls += oneIf(handed.Type == course.URLDeliverable)
	}
	for _, check := range e.Inspect.Checks {
		calls += oneIf(check.Service != "" || check.Type == course.Tests)
	}
	return calls
}

func oneIf(condition bool) int { return int(record.OneIf(condition)) }
