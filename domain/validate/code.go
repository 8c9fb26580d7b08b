package validate

import (
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Limits on programs and their tests. With them, a program and all its tests fit one job of the sandbox.
const (
	// ProgramBytesMax is some 1,500 lines.
	ProgramBytesMax = 64 << 10

	testsMax      = 40
	suiteBytesMax = 256 << 10
)

// Program checks the size of a program, or of its input.
func (r *Report) Program(path, program string) {
	if len(program) > ProgramBytesMax {
		r.Add(path, fault.TooLong, "may have at most %d bytes", ProgramBytesMax)
	}
}

// Suite checks the keys language and tests of the question or the check at path.
func (r *Report) Suite(path string, suite course.Suite) {
	switch {
	case suite.Language == "":
		r.Add(path+".language", fault.Required, "is required, and is python or javascript")
	case !slices.Contains(course.Languages, suite.Language):
		r.Add(path+".language", fault.Malformed, "must be python or javascript, not %s", fault.Quote(string(suite.Language)))
	}
	r.Count(path+".tests", "tests", len(suite.Tests), 1, testsMax)
	ids := NewIDs("test")
	bytes := 0
	for i, test := range suite.Tests {
		path := document.Index(path+".tests", i)
		r.Declare(ids, path, test.ID)
		r.OptionalText(path+".feedback", test.Feedback)
		bytes += len(test.Code) + len(test.Stdin)
		if test.Stdout != nil {
			// The sandbox ends a program that prints more.
			r.Program(path+".stdout", *test.Stdout)
			bytes += len(*test.Stdout)
		}
	}
	if bytes > suiteBytesMax {
		r.Add(path+".tests", fault.TooLong, "may have at most %d bytes of code, input and output in all", suiteBytesMax)
	}
}
