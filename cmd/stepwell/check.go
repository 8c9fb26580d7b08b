package main

import (
	"fmt"
	"io"
	"os"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

type checkCommand struct {
	File string `arg:"" help:"A course in JSON or YAML, or - for standard input."`
	JSON bool   `help:"Print the report as JSON."`
}

type checkReport struct {
	Errors   []fault.Problem `json:"errors"`
	Warnings []fault.Problem `json:"warnings"`
}

func (c *checkCommand) Run(con console) error {
	data, err := readFile(c.File, course.BytesMax)
	if err != nil {
		return err
	}
	report := checkReport{Errors: []fault.Problem{}, Warnings: []fault.Problem{}}
	source, err := course.Load(data)
	switch refusal := fault.As(err); {
	case err == nil:
		report.Warnings = append(report.Warnings, source.Warnings...)
	case refusal == nil:
		return err
	case len(refusal.Problems) == 0:
		report.Errors = []fault.Problem{{Message: refusal.Detail}}
	default:
		report.Errors = refusal.Problems
	}
	if c.JSON {
		fmt.Fprintf(con.out, "%s\n", document.Marshal(report))
	} else {
		c.print(con.out, report, source)
	}
	if len(report.Errors) > 0 {
		return errReported
	}
	return nil
}

// print writes each problem as compilers do, so that editors can jump to it.
func (c *checkCommand) print(out io.Writer, report checkReport, source *course.Source) {
	for severity, problems := range map[string][]fault.Problem{"error": report.Errors, "warning": report.Warnings} { // one is empty
		for _, p := range problems {
			place := c.File
			if p.Line > 0 {
				place = fmt.Sprintf("%s:%d:%d", c.File, p.Line, max(1, p.Column))
			}
			fmt.Fprintf(out, "%s: %s: %s\n", place, severity, p)
		}
	}
	if source != nil {
		fmt.Fprintf(out, "%s is valid (questions: %d, tasks: %d)\n", source.ID, len(source.Questions), len(source.Tasks))
	}
}

// readFile reads one byte past a limit, which is enough for the reader to refuse the file.
func readFile(name string, bytesMax int64) ([]byte, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(io.LimitReader(file, bytesMax+1))
}
