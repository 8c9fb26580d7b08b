package main

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"text/tabwriter"

	"stepwell/cmd/internal/remote"
	"stepwell/worker/agent"
)

type regradeCommand struct {
	Course   identifier `arg:"" help:"The course's id."`
	Question identifier `arg:"" help:"The question's id."`
	DryRun   bool       `help:"List who would be affected, and change nothing."`
	jsonFlag
	service
}

func (c *regradeCommand) Help() string {
	return "Publish the corrected course first. Mentors' marks stay, and each learner whose mark changes is told."
}

func (c *regradeCommand) Run(ctx context.Context, con console) error {
	return c.regrade(ctx, con, false)
}

type creditCommand struct{ regradeCommand }

func (c *creditCommand) Help() string {
	return "For a question that was broken, even if it has been dropped since. The marks are no evidence of skill. A regrade takes them back."
}

func (c *creditCommand) Run(ctx context.Context, con console) error { return c.regrade(ctx, con, true) }

func (c *regradeCommand) regrade(ctx context.Context, con console, credit bool) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	request := map[string]any{"questionId": c.Question, "dryRun": c.DryRun, "credit": credit}
	done := regraded{coverage: newCoverage(), DryRun: c.DryRun, Items: []agent.MarkChange{}, Unreadable: []agent.Misfit{}}
	bar := progressBar(con, unknownLength, "Learners")
	var failure error
	for page, err := range remote.Pages[regraded](ctx, client, http.MethodPost, coursePath(c.Course, "regrades"), request) {
		if err != nil {
			failure = err
			break
		}
		done.include(page)
		_ = bar.Add(page.Checked)
	}
	_ = bar.Finish()
	if failure != nil && done.Checked == 0 {
		return failure
	}
	// What did change is shown even after a failure, since a second run would not list it.
	showErr := c.show(con, done)
	unfinished := done.reportFailures(con)
	return cmp.Or(showErr, failure, unfinished)
}

type regraded struct {
	CourseVersion int                `json:"courseVersion"`
	DryRun        bool               `json:"dryRun"`
	Items         []agent.MarkChange `json:"items"`
	Spared        int                `json:"spared"`
	OpenAttempts  int                `json:"openAttempts"`
	Unreadable    []agent.Misfit     `json:"unreadable"`
	coverage
}

func (r *regraded) include(page regraded) {
	r.add(page.coverage)
	r.CourseVersion = page.CourseVersion
	r.Spared += page.Spared
	r.OpenAttempts += page.OpenAttempts
	r.Items = append(r.Items, page.Items...)
	r.Unreadable = append(r.Unreadable, page.Unreadable...)
}

func (r regraded) String() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, change := range r.Items {
		from := "pending"
		if change.From != nil {
			from = fmt.Sprint(*change.From)
		}
		fmt.Fprintf(table, "%s\t%s\t%s → %v\t%s → %s\n",
			change.LearnerID, change.TaskID, from, change.To, verdict(change.PassedBefore), verdict(change.PassedAfter))
	}
	_ = table.Flush() // Writing to a Builder cannot fail.
	for _, kept := range r.Unreadable {
		fmt.Fprintf(&text, "%s keeps their mark, since the answer no longer fits: %s\n", kept.LearnerID, kept.Reason)
	}
	verb := "Changed"
	if r.DryRun {
		verb = "Would change"
	}
	fmt.Fprintf(&text, "%s %s among %s, by version %d (mentors' marks spared: %d, attempts still open: %d)",
		verb, counted(len(r.Items), "mark"), counted(r.Checked, "learner"), r.CourseVersion, r.Spared, r.OpenAttempts)
	return text.String()
}

func verdict(passed *bool) string {
	switch {
	case passed == nil:
		return "pending"
	case *passed:
		return "passed"
	default:
		return "failed"
	}
}
