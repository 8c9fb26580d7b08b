package main

import (
	"context"
	"fmt"
	"net/http"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/fault"
)

type publishCommand struct {
	Path      string `arg:"" help:"A course in JSON or YAML, a folder of such files, or - for standard input."`
	DropGoals bool   `help:"Publish it even if that takes goals from enrolled learners, or puts another course in the place of theirs."`
	jsonFlag
	service
}

type publication struct {
	ID       string          `json:"id"`
	Version  int             `json:"version"`
	Warnings []fault.Problem `json:"warnings"`
}

func (p publication) String() string { return fmt.Sprintf("%s is at version %d", p.ID, p.Version) }

func (c *publishCommand) Run(ctx context.Context, con console) error {
	source, err := validCourse(con, c.Path)
	if err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var published publication
	path := fmt.Sprintf("%s?dropGoals=%t", coursePath(identifier(source.ID)), c.DropGoals)
	_, err = client.Call(ctx, http.MethodPut, path, source.Bundle(), &published)
	if code := remote.Code(err); code == "goal_dropped" || code == "course_replaced" {
		return fmt.Errorf("%w. Nothing is published; check the course's id and files, or add --drop-goals if this is meant", err)
	}
	if err != nil {
		return err
	}
	// The service's warnings point into the bundle, and these point into the author's files.
	published.Warnings = append([]fault.Problem{}, source.Warnings...)
	return c.show(con, published)
}
