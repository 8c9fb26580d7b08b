package main

import "fmt"

type bundleCommand struct {
	Path string `arg:"" help:"A course file or folder."`
}

func (c *bundleCommand) Run(con console) error {
	source, report, err := loadCourse(c.Path)
	if err != nil {
		return err
	}
	if report.print(con.err, c.Path); source == nil {
		return errReported
	}
	_, err = fmt.Fprintf(con.out, "%s\n", source.Bundle())
	return err
}
