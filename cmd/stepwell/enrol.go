package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"

	"stepwell/cmd/internal/remote"
	"stepwell/cmd/internal/roster"
	"stepwell/cmd/internal/sheet"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

const enrolmentsAtOnce = 8

type enrolCommand struct {
	Course  identifier        `arg:"" help:"The course's id."`
	Roster  string            `arg:"" help:"CSV or .xlsx with an id and a name for each learner, or - for standard input."`
	Columns map[string]string `name:"column" mapsep:"none" placeholder:"FIELD=HEADING" help:"Which column holds a field, such as lastName=Nachname, or none as in group=. The fields are learnerId, name, firstName, lastName, email, group, startsAt, goals, locale, timeZone and interests."`
	DryRun  bool              `help:"Check every row, and change nothing."`
	Rename  bool              `help:"Accept a row that changes the name or address of an enrolled id. Otherwise it is refused as another person's."`
	Links   string            `placeholder:"FILE" help:"Where to write a CSV of sign-in links, or - for standard output."`
	TTL     calendar.Duration `name:"ttl" placeholder:"SPAN" help:"How long the links last, up to 366d (default: 30d from each start)."`
	encodingFlag
	jsonFlag
	service
}

// rosterEntry is a row of the roster, and what became of it.
type rosterEntry struct {
	roster.Row
	isNew bool
	// changed names the fields that the row corrected.
	changed []string
	// isAnother says that the row was refused because someone else holds its id.
	isAnother bool
	// late names the tasks that were due before a new learner's start.
	late []string
	link string
}

func (c *enrolCommand) Run(ctx context.Context, con console) error {
	if err := linksFile.check(c.Links); err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	entries, err := c.read(ctx, con, client)
	if err != nil {
		return err
	}
	if c.DryRun || c.Links == "" {
		err = c.enrolAll(ctx, con, client, entries)
	} else {
		err = c.enrolWithLinks(ctx, con, client, entries)
	}
	if err != nil {
		return err
	}
	if c.Links == "-" {
		con.out = con.err // Standard output holds the links, and nothing else.
	}
	return c.report(con, entries)
}

// enrolWithLinks opens the file first, so that a wrong name shows before the work and not after it.
func (c *enrolCommand) enrolWithLinks(ctx context.Context, con console, client *remote.Client, entries []rosterEntry) error {
	return linksFile.write(con, c.Links, func(out io.Writer) error {
		if err := c.enrolAll(ctx, con, client, entries); err != nil {
			return err
		}
		return writeLinks(out, entries)
	})
}

// read checks the roster against the goals of the published course.
func (c *enrolCommand) read(ctx context.Context, con console, client *remote.Client) ([]rosterEntry, error) {
	var framework struct{ Goals []course.Goal }
	if _, err := client.Call(ctx, http.MethodGet, coursePath(c.Course), nil, &framework); err != nil {
		return nil, err
	}
	file, err := open(c.Roster)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	options := roster.Options{Encoding: c.Encoding, Columns: c.Columns}
	list, err := roster.Read(file, &course.Course{Outline: course.Outline{Goals: framework.Goals}}, options)
	if errors.Is(err, sheet.ErrNoHeader) && len(list.Headings) > 0 {
		return nil, fmt.Errorf("%s: %w; say which column is which, as in --column name=%q", c.Roster, err, list.Headings[0].Name)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Roster, err)
	}
	fmt.Fprintf(con.err, "The ids are from the column %q.\n", list.IDColumn)
	if len(list.Unread) > 0 {
		fmt.Fprintf(con.err, "Columns that are not read: %s.\n", strings.Join(list.Unread, ", "))
	}
	for _, position := range list.PassedOver {
		fmt.Fprintf(con.err, "%s: %s is about no learner, and is passed over\n", c.Roster, position)
	}
	for _, note := range list.Notes {
		fmt.Fprintf(con.err, "%s: %s\n", c.Roster, note)
	}
	entries := make([]rosterEntry, len(list.Rows))
	for i, row := range list.Rows {
		entries[i].Row = row
	}
	return entries, nil
}

// enrolAll goes on past a row that is refused, and stops when the service fails.
func (c *enrolCommand) enrolAll(ctx context.Context, con console, client *remote.Client, entries []rosterEntry) error {
	bar := progressBar(con, len(entries), "Enrolling")
	calls, untilFailure := errgroup.WithContext(ctx)
	calls.SetLimit(enrolmentsAtOnce)
	for i := 0; i < len(entries) && untilFailure.Err() == nil; i++ {
		calls.Go(func() error {
			defer func() { _ = bar.Add(1) }()
			if entries[i].Problem != "" {
				return nil
			}
			return c.enrol(untilFailure, client, &entries[i])
		})
	}
	return cmp.Or(calls.Wait(), ctx.Err())
}

// enrol leaves it to the service to compare a row with what it holds, in a dry run too.
func (c *enrolCommand) enrol(ctx context.Context, client *remote.Client, entry *rosterEntry) error {
	var reply struct {
		issued
		LearnerID      string
		Created        bool
		Changed        []string
		DueBeforeStart []string
	}
	path := fmt.Sprintf("%s?dryRun=%t&rename=%t", coursePath(c.Course, "learners", entry.ID), c.DryRun, c.Rename)
	status, err := client.Call(ctx, http.MethodPut, path, entry.Request, &reply)
	if status == http.StatusConflict || status == http.StatusUnprocessableEntity {
		entry.Problem = err.Error()
		entry.isAnother = remote.Code(err) == "another_person"
		return nil
	}
	if err != nil {
		return err
	}
	// The service may know an address in another letter case.
	entry.ID = reply.LearnerID
	// The token that comes with an enrolment has the default lifetime, so another lifetime takes a second call.
	if c.TTL != 0 && c.Links != "" && !c.DryRun {
		request := grant{holder: holder{Role: "learner", Subject: identifier(entry.ID)}, Courses: []identifier{c.Course}, TTL: c.TTL}
		reply.issued, err = request.issue(ctx, client)
		if err != nil {
			return err
		}
	}
	entry.isNew = reply.Created
	entry.changed = reply.Changed
	entry.late = reply.DueBeforeStart
	entry.link = client.SignInLink("learner", string(c.Course), reply.Token)
	return nil
}
