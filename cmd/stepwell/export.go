package main

import (
	"context"
	"fmt"
	"io"
	"net/http"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/enrolment"
)

type exportCommands struct {
	Report  reportCommand  `cmd:"" help:"Download a course's CSV with a row for each learner, for a spreadsheet."`
	Answers answersCommand `cmd:"" help:"Download a course's CSV with a row for each answer, as fit reads it."`
	Learner learnerCommand `cmd:"" help:"Download all that is held about a learner, as JSON that they may be given."`
}

type download struct {
	destination
	service
}

func (d download) fetch(ctx context.Context, con console, kind fileKind, path string) error {
	client, err := d.connect(con)
	if err != nil {
		return err
	}
	return kind.write(con, d.Output, func(out io.Writer) error { return client.Download(ctx, path, out) })
}

type reportCommand struct {
	Course identifier `arg:"" help:"The course's id."`
	download
}

func (c *reportCommand) Run(ctx context.Context, con console) error {
	return c.fetch(ctx, con, reportFile, coursePath(c.Course, "report.csv"))
}

type answersCommand struct {
	Course identifier `arg:"" help:"The course's id."`
	download
}

func (c *answersCommand) Run(ctx context.Context, con console) error {
	return c.fetch(ctx, con, answersFile, coursePath(c.Course, "answers.csv"))
}

type learnerCommand struct {
	Learner identifier `arg:"" help:"The learner's id."`
	whichPerson
	download
}

func (c *learnerCommand) Run(ctx context.Context, con console) error {
	if c.Course == "" {
		if err := c.checkOnePerson(ctx, con); err != nil {
			return err
		}
	}
	return c.fetch(ctx, con, learnerExportFile, learnerPath(c.Learner, "export")+c.query())
}

// checkOnePerson refuses an id that several people hold, since the file is meant to be given to one.
func (c *learnerCommand) checkOnePerson(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	var holders struct{ People []enrolment.Person }
	_, err = client.Call(ctx, http.MethodGet, learnerPath(c.Learner), nil, &holders)
	if remote.Code(err) == "forbidden" {
		return nil // A learner's own token already says whose export it is.
	}
	if len(holders.People) > 1 {
		return fmt.Errorf("%s; add --course with a course of the one who is meant", enrolment.Describe(holders.People))
	}
	return err
}
