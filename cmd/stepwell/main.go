// Command stepwell is the tool for course authors and operators.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// Exit codes.
const (
	exitProblems = 1 // the input is wrong
	exitUsage    = 2 // the command line is
)

type commands struct {
	studyCommands  `embed:""`
	importCommands `embed:""`
	Check          checkCommand  `cmd:"" help:"Validate a course, and list every problem with its place."`
	Bundle         bundleCommand `cmd:"" help:"Print a course as one JSON file, ready to publish."`
}

// console is where a command writes its result and its remarks.
type console struct{ out, err io.Writer }

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("reported")

func main() {
	parser := kong.Must(new(commands), kong.Name("stepwell"), kong.Description("Tools for Stepwell's course authors and operators."))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		parser.Errorf("%v; see stepwell --help", err)
		os.Exit(exitUsage)
	}
	if err := command.Run(console{os.Stdout, os.Stderr}); err != nil {
		if !errors.Is(err, errReported) {
			fmt.Fprintln(os.Stderr, "stepwell:", err)
		}
		os.Exit(exitProblems)
	}
}
