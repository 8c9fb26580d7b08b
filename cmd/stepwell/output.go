package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"github.com/schollz/progressbar/v3"

	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

// jsonFlag lets the caller choose between a result for people and one for programs.
type jsonFlag struct {
	JSON bool `help:"Print the result as JSON."`
}

func (f jsonFlag) show(con console, result fmt.Stringer) error {
	text := result.String()
	if f.JSON {
		text = string(encode.JSON(result))
	}
	_, err := fmt.Fprintln(con.out, text)
	return err
}

// counted returns "1 mark" or "2 marks".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// unknownLength makes a progress bar count with no end in sight.
const unknownLength = -1

// progressBar draws only on a terminal.
func progressBar(con console, steps int, doing string) *progressbar.ProgressBar {
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(con.bars),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}

// indented lays JSON out for an author, unless that would take it past the limit on a course.
func indented(content []byte) []byte {
	var out bytes.Buffer
	err := json.Indent(&out, content, "", "  ")
	if err != nil || out.Len() >= coursefile.BytesMax {
		return append(content, '\n')
	}
	return append(out.Bytes(), '\n')
}
