package main

import (
	"context"
	"net/http"

	"stepwell/cmd/internal/remote"
)

type rebuildCommand struct {
	Course identifier `arg:"" help:"The course's id."`
	jsonFlag
	service
}

type rebuilt struct{ coverage }

func (r rebuilt) String() string {
	return "Rebuilt " + counted(r.Checked, "learner") + "; the lists fill up again within seconds"
}

func (c *rebuildCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	done := rebuilt{newCoverage()}
	bar := progressBar(con, unknownLength, "Learners")
	for page, err := range remote.Pages[coverage](ctx, client, http.MethodPost, coursePath(c.Course, "rebuilds"), nil) {
		if err != nil {
			return err
		}
		done.add(page)
		_ = bar.Add(page.Checked)
	}
	_ = bar.Finish()
	if err := c.show(con, done); err != nil {
		return err
	}
	return done.reportFailures(con)
}
