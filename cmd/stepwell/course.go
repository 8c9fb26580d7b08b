package main

import (
	"cmp"
	"fmt"
	"io"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/domain/course"
	"stepwell/domain/fault"
)

func printReport(out io.Writer, path string, r coursefolder.Report) {
	printProblems(out, path, "error", r.Errors)
	printProblems(out, path, "warning", r.Warnings)
}

// printProblems writes each problem as compilers do, so that editors can jump to it.
func printProblems(out io.Writer, path, severity string, problems []fault.Problem) {
	for _, p := range problems {
		place := cmp.Or(p.File, path)
		if p.Line > 0 {
			place = fmt.Sprintf("%s:%d:%d", place, p.Line, max(1, p.Column))
		}
		fmt.Fprintf(out, "%s: %s: %s\n", place, severity, p)
	}
}

// validCourse loads a course, and prints what is wrong with it.
func validCourse(con console, path string) (*coursefolder.Course, error) {
	source, report, err := coursefolder.Load(path)
	if err != nil {
		return nil, err
	}
	printReport(con.err, path, report)
	if source == nil {
		return nil, errReported
	}
	return source, nil
}

// openCourse loads a course as the Worker would hold it.
func openCourse(con console, path string) (*course.Course, error) {
	source, err := validCourse(con, path)
	if err != nil {
		return nil, err
	}
	return course.Unpack(source.Pack(), 1)
}
