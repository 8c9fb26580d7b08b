package main

import "fmt"

type bundleCommand struct {
	Path string `arg:"" help:"A course file or folder."`
}

func (c *bundleCommand) Run(con console) error {
	source, err := validCourse(con, c.Path)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.data, "%s\n", source.Bundle())
	return err
}
