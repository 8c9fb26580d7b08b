package main

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
)

type previewCommand struct {
	Path     string `arg:"" help:"A course in JSON or YAML, or a folder of such files."`
	Language locale `placeholder:"TAG" help:"The learner's language, if not the course's."`
	service
}

func (c *previewCommand) Run(ctx context.Context, con console) error {
	source, err := validCourse(con, c.Path)
	if err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	id := identifier(source.ID)
	path := coursePath(id, "previews")
	if c.Language != "" {
		path += "?locale=" + url.QueryEscape(string(c.Language))
	}
	var preview struct{ ID, Token string }
	if _, err := client.Call(ctx, http.MethodPost, path, source.Bundle(), &preview); err != nil {
		return err
	}
	// A preview sees the published course's files, so only those that differ are sent, and to the preview alone.
	changes, err := compareFiles(ctx, client, id, source.Media)
	if err != nil {
		return err
	}
	changes.path = coursePath(id, "previews", preview.ID, "files")
	if err := changes.send(ctx, con); err != nil {
		return err
	}
	fmt.Fprintln(con.err, "Open this link to take the course as a learner. Nothing is published, and your class sees none of it.")
	_, err = fmt.Fprintln(con.out, client.SignInLink("learner", preview.ID, preview.Token))
	return err
}
