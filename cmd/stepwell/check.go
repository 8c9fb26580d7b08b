package main

import (
	"fmt"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/domain/encode"
)

type checkCommand struct {
	Path string `arg:"" help:"A course in JSON or YAML, a folder of such files, or - for standard input."`
	JSON bool   `help:"Print the report as JSON."`
}

func (c *checkCommand) Run(con console) error {
	source, report, err := coursefolder.Load(c.Path)
	if err != nil {
		return err
	}
	if c.JSON {
		fmt.Fprintf(con.out, "%s\n", encode.JSON(report))
	} else {
		printReport(con.out, c.Path, report)
	}
	if source == nil {
		return errReported
	}
	if !c.JSON {
		counts := fmt.Sprintf("questions: %d, tasks: %d", len(source.Questions), len(source.Tasks))
		if len(source.Media) > 0 {
			counts += fmt.Sprintf(", files: %d", len(source.Media))
		}
		fmt.Fprintf(con.out, "%s is valid (%s)\n", source.ID, counts)
	}
	return nil
}
