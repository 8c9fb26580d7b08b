package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"

	"stepwell/cmd/internal/remote"
	"stepwell/cmd/internal/roster"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/spreadsheet"
)

const enrolmentsAtOnce = 8

type enrolCommand struct {
	Course identifier        `arg:"" help:"The course's id."`
	Roster string            `arg:"" help:"CSV with an id and a name for each learner, or - for standard input."`
	DryRun bool              `help:"Check every row, and change nothing."`
	Links  string            `placeholder:"FILE" help:"Where to write a CSV of sign-in links, or - for standard output."`
	TTL    calendar.Duration `name:"ttl" placeholder:"SPAN" help:"How long the links last, up to 366d (default: 30d from each start)."`
	textFile
	resultForm
	service
}

// seat is a row of the roster, and what became of it.
type seat struct {
	roster.Row
	isNew bool
	link  string
}

type enrolled struct {
	DryRun   bool         `json:"dryRun"`
	Enrolled int          `json:"enrolled"`
	Already  int          `json:"already"`
	Refused  []refusedRow `json:"refused"`
}

type refusedRow struct {
	Line      int    `json:"line"`
	LearnerID string `json:"learnerId"`
	Reason    string `json:"reason"`
}

func (e enrolled) String() string {
	verb := "Enrolled"
	if e.DryRun {
		verb = "Would enrol"
	}
	return fmt.Sprintf("%s %s (enrolled already: %d, rows refused: %d)", verb, counted(e.Enrolled, "learner"), e.Already, len(e.Refused))
}

func (c *enrolCommand) Run(ctx context.Context, con console) error {
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	seats, err := c.read(ctx, con, client)
	switch {
	case err != nil:
	case c.DryRun:
		err = c.lookUp(ctx, client, seats)
	case c.Links == "":
		err = c.enrolAll(ctx, con, client, seats)
	default: // the file is opened first, so that a wrong name shows before the work and not after
		err = writePrivately(con, c.Links, func(out io.Writer) error {
			if err := c.enrolAll(ctx, con, client, seats); err != nil {
				return err
			}
			return writeLinks(out, seats)
		})
	}
	if err != nil {
		return err
	}
	if c.Links == "-" {
		con.out = con.err
	}
	return c.report(con, seats)
}

func (c *enrolCommand) read(ctx context.Context, con console, client *remote.Client) ([]seat, error) {
	var framework struct{ Goals []course.Goal }
	if _, err := client.Call(ctx, http.MethodGet, coursePath(c.Course), nil, &framework); err != nil {
		return nil, err
	}
	file, err := open(c.Roster)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	list, err := roster.Read(file, c.Encoding, &course.Course{Outline: course.Outline{Goals: framework.Goals}})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Roster, err)
	}
	fmt.Fprintf(con.err, "The ids are from the column %q.\n", list.IDColumn)
	if len(list.Unread) > 0 {
		fmt.Fprintf(con.err, "Columns that are not read: %s.\n", strings.Join(list.Unread, ", "))
	}
	seats := make([]seat, len(list.Rows))
	for i, row := range list.Rows {
		seats[i].Row = row
	}
	return seats, nil
}

func (c *enrolCommand) lookUp(ctx context.Context, client *remote.Client, seats []seat) error {
	type cohort struct {
		remote.Cursor
		Items []struct{ LearnerID string }
	}
	known := map[string]bool{}
	for page, err := range remote.Pages[cohort](ctx, client, http.MethodGet, coursePath(c.Course, "learners")+"?limit=200", nil) {
		if err != nil {
			return err
		}
		for _, learner := range page.Items {
			known[learner.LearnerID] = true
		}
	}
	for i := range seats {
		seats[i].isNew = !known[seats[i].ID]
	}
	return nil
}

// enrolAll goes on past a row that is refused, and stops when the service fails.
func (c *enrolCommand) enrolAll(ctx context.Context, con console, client *remote.Client, seats []seat) error {
	bar := progressBar(con, len(seats), "Enrolling")
	calls, live := errgroup.WithContext(ctx)
	calls.SetLimit(enrolmentsAtOnce)
	for i := 0; i < len(seats) && live.Err() == nil; i++ {
		calls.Go(func() error {
			defer func() { _ = bar.Add(1) }()
			if seats[i].Problem != "" {
				return nil
			}
			return c.enrol(live, client, &seats[i])
		})
	}
	return cmp.Or(calls.Wait(), ctx.Err())
}

func (c *enrolCommand) enrol(ctx context.Context, client *remote.Client, s *seat) error {
	var reply issued
	status, err := client.Call(ctx, http.MethodPost, coursePath(c.Course, "learners"), s.Request, &reply)
	if status == http.StatusConflict || status == http.StatusUnprocessableEntity {
		s.Problem = err.Error()
		return nil
	}
	if err == nil && c.TTL != 0 && c.Links != "" {
		reply, err = grant{holder: holder{"learner", identifier(s.ID)}, TTL: c.TTL}.issue(ctx, client)
	}
	s.isNew, s.link = status == http.StatusCreated, client.SignInLink("learner", string(c.Course), reply.Token)
	return err
}

func writeLinks(out io.Writer, seats []seat) error {
	var links spreadsheet.Sheet
	links.Add("\uFEFFlearnerId", "name", "email", "link") // the mark tells Excel that it is UTF-8
	for _, s := range seats {
		if s.Problem == "" {
			links.Add(s.ID, s.Name, s.Email, s.link)
		}
	}
	_, err := io.WriteString(out, links.String())
	return err
}

func (c *enrolCommand) report(con console, seats []seat) error {
	result := enrolled{DryRun: c.DryRun, Refused: []refusedRow{}}
	for _, s := range seats {
		switch {
		case s.Problem != "":
			result.Refused = append(result.Refused, refusedRow{s.Line, s.ID, s.Problem})
			fmt.Fprintf(con.err, "%s: line %d: %q: %s\n", c.Roster, s.Line, s.ID, s.Problem)
		case s.isNew:
			result.Enrolled++
		default:
			result.Already++
		}
	}
	if err := c.show(con, result); err != nil || len(result.Refused) == 0 {
		return err
	}
	return errReported
}
