// Command stepwell is the tool for course authors and operators.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"stepwell/cmd/internal/remote"
)

// These are the exit codes other than 0.
const (
	exitProblems   = 1 // The input is wrong.
	exitUsage      = 2 // The command line is wrong.
	exitUnfinished = 3 // The service did not answer, or the command was interrupted.
)

// version is set by the linker when a release is built.
var version = "development"

const description = `Tools for Stepwell's course authors and operators.

Exit codes: 0 done; 1 the input is wrong, or was refused; 2 the command line is wrong; 3 not finished, and safe to run again.`

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	authorCommands   `embed:"" group:"Writing a course"`
	operatorCommands `embed:"" group:"Running a school"`
}

type authorCommands struct {
	Init     initCommand     `cmd:"" help:"Start a course in a new folder."`
	Import   importCommand   `cmd:"" help:"Turn a question bank or an OATutor book into questions, or into a course."`
	Check    checkCommand    `cmd:"" help:"Validate a course, and list every problem with its place."`
	Bundle   bundleCommand   `cmd:"" help:"Print a course as one JSON file, ready to publish."`
	Schema   schemaCommand   `cmd:"" help:"Print a JSON Schema of course files, for editors."`
	Simulate simulateCommand `cmd:"" help:"Take simulated learners through a course, and show where it fails them."`
	Fit      fitCommand      `cmd:"" help:"Fit the model that predicts answers to a log of them."`
}

// operatorCommands call on a running service.
type operatorCommands struct {
	Doctor  doctorCommand  `cmd:"" help:"Check a service's settings, database, LLM, webhook, record store and token for GitHub."`
	Publish publishCommand `cmd:"" help:"Check a course and publish it. Unchanged content keeps its version."`
	Preview previewCommand `cmd:"" help:"Take a course as a learner without publishing it."`
	Pull    pullCommand    `cmd:"" help:"Bring a published course, with the edits made in the console, back to a folder."`
	Enrol   enrolCommand   `cmd:"" aliases:"enroll" help:"Enrol the learners of a roster in CSV or .xlsx. It is safe to repeat."`
	Token   tokenCommands  `cmd:"" help:"Issue and revoke tokens."`
	LTI     ltiCommands    `cmd:"" name:"lti" help:"Let Moodle, Canvas, Open edX or another LTI 1.3 platform open courses."`
	Regrade regradeCommand `cmd:"" help:"Mark past answers to a question again, by the newest version's key."`
	Credit  creditCommand  `cmd:"" help:"Give full marks to everyone who was asked a question."`
	Export  exportCommands `cmd:"" help:"Download reports, answers and learners' records."`
	Erase   eraseCommand   `cmd:"" help:"Erase all that is held about a learner, in every course."`
	Backup  backupCommand  `cmd:"" help:"Back up a learner, or with --all the whole school."`
	Restore restoreCommand `cmd:"" help:"Restore a learner, or a whole school onto an empty deployment."`
	Rebuild rebuildCommand `cmd:"" help:"Rebuild a course's lists and reports in D1 from its learners' own records."`
}

var (
	// errReported ends a command that has already said what is wrong.
	errReported = errors.New("reported")
	// errUnfinished ends a command whose remaining work is done by running it again.
	errUnfinished = errors.New("not finished")
)

func main() {
	con := newConsole(os.Stdout, os.Stderr)
	parser := kong.Must(new(commands),
		kong.Name("stepwell"),
		kong.Description(description),
		kong.Writers(os.Stdout, con.err),
		kong.Vars{"version": version},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true}),
		kong.BindToProvider(interruptible),
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		parser.Errorf("%v; see %s --help", err, commandIn(err))
		os.Exit(exitUsage)
	}
	err = command.Run(con)
	if err == nil {
		return
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(con.err, "stepwell:", err)
	}
	os.Exit(exitCode(err))
}

// commandIn names the command that a faulty command line got as far as, such as "stepwell token issue".
func commandIn(err error) string {
	words := []string{"stepwell"}
	if failure, ok := errors.AsType[*kong.ParseError](err); ok && failure.Context != nil {
		for _, step := range failure.Context.Path {
			if step.Command != nil {
				words = append(words, step.Command.Name)
			}
		}
	}
	return strings.Join(words, " ")
}

func exitCode(err error) int {
	if errors.Is(err, remote.ErrUnavailable) || errors.Is(err, context.Canceled) || errors.Is(err, errUnfinished) {
		return exitUnfinished
	}
	return exitProblems
}

// interruptible lets a command that takes a context tidy up after a first signal. A second one ends it.
func interruptible() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}
