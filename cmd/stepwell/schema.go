package main

import "stepwell/cmd/internal/schema"

type schemaCommand struct{}

func (schemaCommand) Run(con console) error {
	_, err := con.out.Write(indented(schema.Course()))
	return err
}
