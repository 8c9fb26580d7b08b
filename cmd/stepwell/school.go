package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"stepwell/cmd/internal/remote"
	"stepwell/cmd/internal/school"
)

type schoolBackedUp struct {
	Folder string `json:"folder"`
	school.Summary
}

func (b schoolBackedUp) String() string {
	return fmt.Sprintf("Backed up %s into %s, as of %v", contentsOf(b.Counts), b.Folder, b.TakenAt)
}

type schoolRestored struct{ school.Restored }

func (r schoolRestored) String() string {
	if r.Duplicate {
		return "This backup was restored here already. Nothing was changed, and any later work is kept."
	}
	text := fmt.Sprintf("Restored %s, as of %v", contentsOf(r.Counts), r.TakenAt)
	if r.LeftOut > 0 {
		text += fmt.Sprintf("\nLeft out %s whom this deployment has erased or restored meanwhile.", counted(r.LeftOut, "learner"))
	}
	if r.LaterUnfinished {
		text += "\nThe folder also holds a later backup. It is not finished, and was not used."
	}
	return text
}

func contentsOf(c school.Counts) string {
	return fmt.Sprintf("%s in %s and %s", counted(c.Courses, "course"), counted(c.Versions, "version"), counted(c.Learners, "learner"))
}

func (c *backupCommand) backUpSchool(ctx context.Context, con console) error {
	transfer, err := c.transfer(con, c.Output)
	if err != nil {
		return err
	}
	summary, err := transfer.BackUp(ctx)
	if err != nil {
		return transferFailed(err)
	}
	return c.show(con, schoolBackedUp{Folder: c.Output, Summary: summary})
}

func (c *restoreCommand) restoreSchool(ctx context.Context, con console) error {
	if c.Replace || c.Again {
		return errors.New("--replace and --again are for one learner; a school is restored only onto an empty deployment")
	}
	transfer, err := c.transfer(con, c.File)
	if err != nil {
		return err
	}
	result, err := transfer.Restore(ctx)
	if err != nil {
		return transferFailed(err)
	}
	return c.show(con, schoolRestored{result})
}

func (s service) transfer(con console, folder string) (school.Transfer, error) {
	client, err := s.connect(con)
	return school.Transfer{Client: client, Folder: folder, Progress: progressLines(con)}, err
}

// transferFailed adds what to do next to the error of a school's backup or restore.
func transferFailed(err error) error {
	switch code := remote.Code(err); {
	case code == "route_not_found":
		return errors.New("the service runs an earlier release, which cannot back up or restore a school; deploy this release first")
	case code == "erasure_under_way":
		return fmt.Errorf("%w: %w", errUnfinished, err)
	case exitCode(err) == exitUnfinished:
		return fmt.Errorf("%w; run the same command again, and it goes on from here", err)
	default:
		return err
	}
}

// progressLines prints a line every few seconds and at the end of each stage, so that a log shows progress too.
func progressLines(con console) func(stage string, done, total int) {
	const interval = 3 * time.Second
	last := time.Now()
	return func(stage string, done, total int) {
		if done == total || time.Since(last) >= interval {
			fmt.Fprintf(con.err, "%s: %d of %d\n", stage, done, total)
			last = time.Now()
		}
	}
}
