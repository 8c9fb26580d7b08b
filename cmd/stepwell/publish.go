package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/cmd/internal/remote"
	"stepwell/domain/fault"
	"stepwell/domain/program"
)

type publishCommand struct {
	Path      string `arg:"" help:"A course in JSON or YAML, a folder of such files, or - for standard input."`
	DropGoals bool   `help:"Publish it even if that takes goals from enrolled learners, or puts another course in the place of theirs."`
	Prune     bool   `help:"Remove pictures and other files that have left the folder. Earlier attempts may still need them."`
	Force     bool   `help:"Publish it even if that undoes edits that were made in the console, or since the folder was pulled."`
	jsonFlag
	service

	// base is the version that must still be the newest, or 0.
	base int
}

type publication struct {
	ID       string          `json:"id"`
	Version  int             `json:"version"`
	Warnings []fault.Problem `json:"warnings"`
	// Unserved names the work that goes to a mentor because the deployment lacks a service or an LLM.
	Unserved     []fault.Problem `json:"unserved,omitempty"`
	FilesSent    int             `json:"filesSent,omitempty"`
	FilesRemoved int             `json:"filesRemoved,omitempty"`
}

func (p publication) String() string {
	text := fmt.Sprintf("%s is at version %d", p.ID, p.Version)
	if p.FilesSent > 0 {
		text += "; sent " + counted(p.FilesSent, "file")
	}
	if p.FilesRemoved > 0 {
		text += "; removed " + counted(p.FilesRemoved, "file")
	}
	return text
}

func (c *publishCommand) Validate() error {
	if c.Prune && !coursefolder.IsFolder(c.Path) {
		return errors.New("--prune needs a course's folder")
	}
	return nil
}

func (c *publishCommand) Run(ctx context.Context, con console) error {
	source, err := validCourse(con, c.Path)
	if err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	if c.base, err = c.baseVersion(ctx, client, identifier(source.ID)); err != nil {
		return err
	}
	changes, err := c.sendFiles(ctx, con, client, source)
	if err != nil {
		return err
	}
	published, err := c.put(ctx, client, source, "")
	if err != nil {
		return err
	}
	if c.base > 0 {
		if err := c.noteOrigin(client, published); err != nil {
			return err
		}
	}
	published.FilesSent = len(changes.changed)
	if c.Prune {
		if err := changes.removeLeftOver(ctx); err != nil {
			return err
		}
		published.FilesRemoved = len(changes.leftOver)
	} else if len(changes.leftOver) > 0 {
		fmt.Fprintf(con.err, "The service keeps %s that the folder does not have; --prune removes such files.\n",
			counted(len(changes.leftOver), "file"))
	}
	// The check has found all the service's warnings but those that take running a program.
	ofPrograms := slices.DeleteFunc(published.Warnings, func(warning fault.Problem) bool {
		return warning.Code != program.ReferenceFails && warning.Code != program.ReferenceUntried
	})
	source.Locate(ofPrograms)
	printProblems(con.err, c.Path, "warning", ofPrograms)
	published.Warnings = append([]fault.Problem{}, slices.Concat(source.Warnings, ofPrograms)...)
	source.Locate(published.Unserved)
	printProblems(con.err, c.Path, "note", published.Unserved)
	return c.show(con, published)
}

// sendFiles comes before the course goes live, so that no learner meets a question without its picture.
func (c *publishCommand) sendFiles(
	ctx context.Context,
	con console,
	client *remote.Client,
	source *coursefolder.Course,
) (fileChanges, error) {
	if len(source.Media) == 0 && !c.Prune {
		return fileChanges{}, nil
	}
	changes, err := compareFiles(ctx, client, identifier(source.ID), source.Media)
	if remote.Code(err) == "route_not_found" {
		return changes, errors.New("the service runs an earlier release, which takes no files; deploy this release first")
	}
	if err != nil || len(changes.changed) == 0 {
		return changes, err
	}
	// A course that will be refused, as one with another's id is, must not replace the pictures of the live one.
	if _, err := c.put(ctx, client, source, "&dryRun=true"); err != nil {
		return changes, err
	}
	return changes, changes.send(ctx, con)
}

func (c *publishCommand) put(
	ctx context.Context,
	client *remote.Client,
	source *coursefolder.Course,
	moreQuery string,
) (publication, error) {
	var published publication
	path := fmt.Sprintf("%s?dropGoals=%t%s", coursePath(identifier(source.ID)), c.DropGoals, moreQuery)
	if c.base > 0 {
		path += fmt.Sprintf("&baseVersion=%d", c.base)
	}
	_, err := client.Call(ctx, http.MethodPut, path, source.Bundle(), &published)
	switch remote.Code(err) {
	case "goal_dropped", "course_replaced":
		err = fmt.Errorf("%w. Nothing is published; check the course's id and files, or add --drop-goals if this is meant", err)
	case "stale_course_version":
		err = wouldUndo(identifier(source.ID), fmt.Sprintf("the course has changed since version %d", c.base))
	}
	return published, err
}
