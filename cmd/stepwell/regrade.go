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
	resultForm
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
	order := map[string]any{"questionId": c.Question, "dryRun": c.DryRun, "credit": credit}
	done := regraded{round: newRound(), DryRun: c.DryRun, Items: []agent.MarkChange{}, Unreadable: []agent.Misfit{}}
	bar := progressBar(con, -1, "Learners")
	var failure error
	for page, err := range remote.Pages[regraded](ctx, client, http.MethodPost, coursePath(c.Course, "regrades"), order) {
		if failure = err; err == nil {
			done.include(page)
			_ = bar.Add(page.Checked)
		}
	}
	_ = bar.Finish()
	if failure != nil && done.Checked == 0 {
		return failure
	}
	// What did change is shown even so: a second run would not list it.
	return cmp.Or(c.show(con, done), failure, done.finish(con))
}

type regraded struct {
	CourseVersion int                `json:"courseVersion"`
	DryRun        bool               `json:"dryRun"`
	Items         []agent.MarkChange `json:"items"`
	Spared        int                `json:"spared"`
	OpenAttempts  int                `json:"openAttempts"`
	Unreadable    []agent.Misfit     `json:"unreadable"`
	round
}

func (r *regraded) include(page regraded) {
	r.add(page.round)
	r.CourseVersion, r.Spared, r.OpenAttempts = page.CourseVersion, r.Spared+page.Spared, r.OpenAttempts+page.OpenAttempts
	r.Items, r.Unreadable = append(r.Items, page.Items...), append(r.Unreadable, page.Unreadable...)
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
	_ = table.Flush() // a Builder takes every write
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
