package main

import (
	"context"
	"fmt"
	"net/http"

	"stepwell/domain/fault"
)

type publishCommand struct {
	Path string `arg:"" help:"A course in JSON or YAML, a folder of such files, or - for standard input."`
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
	if _, err := client.Call(ctx, http.MethodPut, coursePath(identifier(source.ID)), source.Bundle(), &published); err != nil {
		return err
	}
	// The service's warnings point into the bundle, and these point into the author's files.
	published.Warnings = append([]fault.Problem{}, source.Warnings...)
	return c.show(con, published)
}
