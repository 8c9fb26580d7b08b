package main

import (
	"fmt"
	"runtime/debug"
	"strings"

	"stepwell/cmd/internal/simulation"
	"stepwell/domain/encode"
)

type simulateCommand struct {
	Path     string `arg:"" help:"A course in JSON or YAML, or a folder of such files."`
	Learners int    `default:"2000" help:"How many learners, up to a million."`
	Seed     uint64 `default:"1" help:"The same seed gives the same learners."`
	Page     string `default:"simulation.html" placeholder:"FILE" help:"Where to write the page with plots (default: ${default})."`
	JSON     bool   `help:"Print the figures as JSON."`
}

func (c *simulateCommand) Run(con console) error {
	if err := simulationFile.check(c.Page); err != nil {
		return err
	}
	loaded, err := openCourse(con, c.Path)
	if err != nil {
		return err
	}
	// A run keeps little in memory, so the usual setting would collect garbage all the time.
	debug.SetGCPercent(1000)
	bar := progressBar(con, c.Learners, "Learners")
	plan := simulation.Plan{Learners: c.Learners, Seed: c.Seed, Progress: func() { _ = bar.Add(1) }}
	report, err := simulation.Run(loaded, plan)
	if err != nil {
		return err
	}
	if c.JSON {
		fmt.Fprintf(con.out, "%s\n", encode.JSON(report))
	} else {
		report.Print(con.out)
	}
	if err := simulationFile.write(con, c.Page, report.WritePage); err != nil {
		return err
	}
	fmt.Fprintf(con.err, "The plots are in %s\n", c.Page)
	if len(report.Remedies) > 0 {
		return fmt.Errorf("the course has dead ends:\n  %s", strings.Join(report.Remedies, "\n  "))
	}
	return nil
}
