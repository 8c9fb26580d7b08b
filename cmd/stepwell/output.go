package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"stepwell/domain/course"
	"stepwell/domain/document"
)

// resultForm lets the caller choose between a result for people and one for programs.
type resultForm struct {
	JSON bool `help:"Print the result as JSON."`
}

func (f resultForm) show(con console, result fmt.Stringer) error {
	text := result.String()
	if f.JSON {
		text = string(document.Marshal(result))
	}
	_, err := fmt.Fprintln(con.out, text)
	return err
}

// destination is where a command puts a file that it has fetched.
type destination struct {
	Output string `short:"o" default:"-" placeholder:"FILE" help:"Where to write it, if not to standard output."`
}

// writePrivately makes a file that only its owner can read, and that appears whole or not at all. The name - is standard output.
func writePrivately(con console, name string, write func(io.Writer) error) error {
	if name == "-" {
		return write(con.out)
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() { // a pipe or a device must not be replaced
		stream, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(write(stream), stream.Close())
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	draft, err := os.CreateTemp(filepath.Dir(name), ".stepwell-*")
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", name, failure.Err)
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), name)
}

// counted returns "1 mark" or "2 marks".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// progressBar draws only on a terminal.
func progressBar(con console, steps int, doing string) *progressbar.ProgressBar {
	out := io.Discard
	if file, ok := con.err.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		out = file
	}
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(out), progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}

// indented lays JSON out for an author, unless that would take it past the limit on a course.
func indented(content []byte) []byte {
	var out bytes.Buffer
	if json.Indent(&out, content, "", "  ") != nil || out.Len() >= course.BytesMax {
		return append(content, '\n')
	}
	return append(out.Bytes(), '\n')
}
