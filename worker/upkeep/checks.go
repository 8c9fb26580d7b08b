package upkeep

import (
	"context"
	"fmt"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
)

const (
	// lossWindow is how long a loss fails its check. Nothing can mend one, so the check must clear by itself.
	lossWindow     = 3 * calendar.Day
	spendingWindow = 30 * calendar.Day
	// coursesNamedMax keeps a finding to a line, and bounds the courses that are loaded for their budgets.
	coursesNamedMax = 5

	// These are the sizes at which D1 takes no more, on each of Cloudflare's plans.
	freeBytesMax = 500e6
	paidBytesMax = 10e9
	nearlyFull   = 0.8
)

var noAnswer = effect.Broken.Because("D1 did not answer")

// Checks tells the operator, across courses, of what has gone wrong or soon will. A check fails when someone should look.
type Checks struct {
	DB      d1.DB
	Catalog *catalog.Catalog
	Now     func() calendar.Time
	// SizeOfD1 returns bytes.
	SizeOfD1 func(context.Context) (int64, error)
	// MailProvider is empty if there is none.
	MailProvider string
}

// Parked tells of work that the agent has set aside.
func (c Checks) Parked(ctx context.Context) effect.Finding {
	parked, err := c.DB.Troubles().Parked(ctx)
	switch {
	case err != nil:
		return noAnswer
	case len(parked) > 0:
		return effect.Broken.Because("work that failed repeatedly is set aside, with open tickets: %s; the log says why", byCourse(parked))
	default:
		return effect.Sound.Because("no work is set aside")
	}
}

// Deliveries tells of webhooks and xAPI statements that were given up on.
func (c Checks) Deliveries(ctx context.Context) effect.Finding {
	since := c.Now().Add(-lossWindow)
	var losses []string
	for _, sort := range []struct {
		kind record.FactKind
		name string
	}{{record.Undelivered, "webhooks"}, {record.Unreported, "xAPI batches"}} {
		lost, err := c.DB.Troubles().Lost(ctx, sort.kind, "", since)
		if err != nil {
			return noAnswer
		}
		if len(lost) > 0 {
			losses = append(losses, sort.name+": "+byCourse(lost))
		}
	}
	if len(losses) > 0 {
		return effect.Broken.Because("undelivered in the last %d days; %s", lossWindow/calendar.Day, strings.Join(losses, "; "))
	}
	return effect.Sound.Because("no webhook or xAPI batch was given up on in the last %d days", lossWindow/calendar.Day)
}

// Mail tells of mail that was given up on. It sends none.
func (c Checks) Mail(ctx context.Context) effect.Finding {
	if c.MailProvider == "" {
		return effect.Off.Because("MAIL_PROVIDER is not set")
	}
	since := c.Now().Add(-lossWindow)
	failed, failedErr := c.DB.Troubles().Lost(ctx, record.Unmailed, record.ProviderFailed, since)
	refused, refusedErr := c.DB.Troubles().Lost(ctx, record.Unmailed, record.AddressRefused, since)
	others, othersErr := c.DB.Troubles().UnsentMail(ctx, since)
	const days = lossWindow / calendar.Day
	switch {
	case failedErr != nil || refusedErr != nil || othersErr != nil:
		return noAnswer
	case len(failed) > 0 || others > 0:
		const format = "undelivered in the last %d days; learners' mail: %s; sign-in links and mail to staff: %d; the log says why"
		return effect.Broken.Because(format, days, byCourse(failed), others)
	case len(refused) > 0:
		// That is for the course's staff to mend, who are shown it.
		return effect.Doubtful.Because("mail undelivered in the last %d days, since its address was refused: %s", days, byCourse(refused))
	default:
		return effect.Sound.Because("mail goes through %s, and none was given up on in the last %d days", c.MailProvider, days)
	}
}

// Spending tells what the LLM has been used for, and fails if a course has run out of its daily budget.
func (c Checks) Spending(ctx context.Context) effect.Finding {
	const utc calendar.Zone = ""
	now := c.Now()
	courses, err := c.DB.Troubles().Spending(ctx, utc.Date(now.Add(-spendingWindow)), utc.Date(now.Add(-calendar.Day)))
	if err != nil {
		return noAnswer
	}
	var total d1.Spending
	for _, spent := range courses {
		total.Calls += spent.Calls
		total.InputTokens += spent.InputTokens
		total.OutputTokens += spent.OutputTokens
	}
	summary := fmt.Sprintf("the LLM in the last %d days: calls %d, tokens in %d, tokens out %d",
		spendingWindow/calendar.Day, total.Calls, total.InputTokens, total.OutputTokens)
	exhausted, err := c.outOfBudget(ctx, courses[:min(len(courses), coursesNamedMax)])
	switch {
	case err != nil:
		return noAnswer
	case len(exhausted) > 0:
		return effect.Broken.Because("%s; llmCallsPerCourse was reached today or yesterday: %s", summary, byCourse(exhausted))
	default:
		return effect.Sound.Because("%s", summary)
	}
}

func (c Checks) outOfBudget(ctx context.Context, courses []d1.Spending) (exhausted []d1.Count, err error) {
	for _, spent := range courses {
		if spent.RecentPeak == 0 {
			continue
		}
		newest, err := c.Catalog.Newest(ctx, spent.Course)
		if err != nil {
			return nil, err
		}
		if budget := record.BudgetOf(newest.Policy); budget.AllowsCalls() && spent.RecentPeak >= budget.PerCourse {
			exhausted = append(exhausted, d1.Count{Course: spent.Course, Count: spent.RecentPeak})
		}
	}
	return exhausted, nil
}

// Storage tells how full D1 is. The Worker cannot see its plan, but a database above the free limit must be on the paid one.
func (c Checks) Storage(ctx context.Context) effect.Finding {
	size, err := c.SizeOfD1(ctx)
	if err != nil {
		return noAnswer
	}
	bytes := float64(size)
	holds := fmt.Sprintf("D1 holds %.1f MB, which is %.0f%% of the paid plan's 10 GB", bytes/1e6, 100*bytes/paidBytesMax)
	switch {
	case bytes >= nearlyFull*paidBytesMax:
		return effect.Broken.Because("%s; that limit cannot be raised, so remove files or courses", holds)
	case bytes >= nearlyFull*freeBytesMax && bytes <= freeBytesMax:
		return effect.Doubtful.Because("%s, and nearly all of the free plan's 500 MB", holds)
	default:
		return effect.Sound.Because("%s", holds)
	}
}

func byCourse(counts []d1.Count) string {
	if len(counts) == 0 {
		return "0"
	}
	var named []string
	for _, c := range counts[:min(len(counts), coursesNamedMax)] {
		named = append(named, fmt.Sprintf("%d in %q", c.Count, c.Course))
	}
	if len(counts) > coursesNamedMax {
		named = append(named, "and some in other courses")
	}
	return strings.Join(named, ", ")
}
