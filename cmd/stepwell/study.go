package main

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"stepwell/domain/course"
)

// studyCommands measure how well a course teaches.
type studyCommands struct {
	Fit      fitCommand      `cmd:"" help:"Fit the model that predicts answers to a log of them."`
	Simulate simulateCommand `cmd:"" help:"Take simulated learners through a course, and show where it fails them."`
}

// openCourse loads a course as the Worker would hold it, or reports what is wrong with it.
func openCourse(con console, path string) (*course.Course, error) {
	source, report, err := loadCourse(path)
	if err != nil {
		return nil, err
	}
	if source == nil {
		report.print(con.err, path)
		return nil, errReported
	}
	return course.Unpack(source.Pack(), 1)
}

// studyBar draws only on a terminal.
func studyBar(con console, steps int, doing string) *progressbar.ProgressBar {
	out := io.Discard
	if file, ok := con.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		out = file
	}
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}
