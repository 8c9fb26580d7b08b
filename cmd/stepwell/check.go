package main

import (
	"fmt"

	"stepwell/domain/encode"
)

type checkCommand struct {
	Path string `arg:"" help:"A course in JSON or YAML, a folder of such files, or - for standard input."`
	JSON bool   `help:"Print the report as JSON."`
}

func (c *checkCommand) Run(con console) error {
	source, report, err := loadCourse(c.Path)
	if err != nil {
		return err
	}
	if c.JSON {
		fmt.Fprintf(con.out, "%s\n", encode.JSON(report))
	} else {
		report.print(con.out, c.Path)
	}
	if source == nil {
		return errReported
	}
	if !c.JSON {
		counts := fmt.Sprintf("questions: %d, tasks: %d", len(source.Questions), len(source.Tasks))
		if len(source.media) > 0 {
			counts += fmt.Sprintf(", files: %d", len(source.media))
		}
		fmt.Fprintf(con.out, "%s is valid (%s)\n", source.ID, counts)
	}
	return nil
}
