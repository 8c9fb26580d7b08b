package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"stepwell/cmd/internal/remote"
)

// whichPerson picks one of several people who hold an id.
type whichPerson struct {
	Course identifier `placeholder:"ID" help:"A course of the person who is meant, if several people hold the id."`
}

func (w whichPerson) query() string {
	if w.Course == "" {
		return ""
	}
	return "?course=" + url.QueryEscape(string(w.Course))
}

type eraseCommand struct {
	Learner identifier `arg:"" help:"The learner's id."`
	whichPerson
	Yes bool `help:"Confirm it. Only a backup can bring them back."`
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
	status, err := client.Call(ctx, http.MethodDelete, learnerPath(c.Learner)+c.query(), nil, &result)
	if remote.Code(err) == "shared_id" {
		return fmt.Errorf("%w. Nothing is erased; add --course", err)
	}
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
