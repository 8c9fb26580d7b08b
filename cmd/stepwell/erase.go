package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

type eraseCommand struct {
	Learner identifier `arg:"" help:"The learner's id."`
	Yes     bool       `help:"Confirm it. Only a backup can bring them back."`
	jsonFlag
	service
}

func (c *eraseCommand) Validate() error {
	if !c.Yes {
		return errors.New("this cannot be undone; add --yes to confirm it")
	}
	return nil
}

type erasure struct {
	LearnerID identifier `json:"learnerId"`
	Status    string     `json:"status"`
}

func (e erasure) String() string { return fmt.Sprintf("%s: %s", e.LearnerID, e.Status) }

func (c *eraseCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	result := erasure{LearnerID: c.Learner}
	status, err := client.Call(ctx, http.MethodDelete, learnerPath(c.Learner), nil, &result)
	if err != nil {
		return err
	}
	if err := c.show(con, result); err != nil {
		return err
	}
	if status == http.StatusAccepted {
		return fmt.Errorf("%w: their record is gone, and the service goes on purging D1; run it again to see that through", errUnfinished)
	}
	return nil
}
