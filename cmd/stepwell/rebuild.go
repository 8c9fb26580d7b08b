package main

import (
	"context"
	"net/http"

	"stepwell/cmd/internal/remote"
)

type rebuildCommand struct {
	Course identifier `arg:"" help:"The course's id."`
	resultForm
	service
}

type rebuilt struct{ round }

func (r rebuilt) String() string {
	return "Rebuilt " + counted(r.Checked, "learner") + "; the lists fill up again within seconds"
}

func (c *rebuildCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	done, bar := rebuilt{newRound()}, progressBar(con, -1, "Learners")
	for page, err := range remote.Pages[round](ctx, client, http.MethodPost, coursePath(c.Course, "rebuilds"), nil) {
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
	return done.finish(con)
}
