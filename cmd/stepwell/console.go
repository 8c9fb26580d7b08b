package main

import (
	"fmt"
	"io"
	"os"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// console is where a command writes. Authors and learners wrote much of that, so none of it may give orders to a terminal.
type console struct {
	// out takes the result and err the remarks. Both escape control characters, since a pipe or a log may end on a terminal too.
	out, err io.Writer
	// data is standard output for a file's content, which is escaped only on a terminal.
	data io.Writer
	// bars takes progress bars, and drops them unless they would be seen.
	bars io.Writer
}

func newConsole(stdout, stderr *os.File) console {
	con := console{out: escaper{stdout}, err: escaper{stderr}, data: escapedOnTerminal(stdout), bars: io.Discard}
	if isTerminal(stderr) {
		con.bars = stderr
	}
	return con
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func escapedOnTerminal(file *os.File) io.Writer {
	if isTerminal(file) {
		return escaper{file}
	}
	return file
}

// escaper writes control characters as JSON does, so that JSON keeps its meaning. It lets tabs and the ends of lines through.
type escaper struct{ to io.Writer }

func (e escaper) Write(text []byte) (int, error) {
	escaped := make([]byte, 0, len(text))
	for rest := text; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		endsLine := r == '\n' || r == '\r' && len(rest) > 1 && rest[1] == '\n'
		switch {
		case r == utf8.RuneError && size == 1:
			escaped = fmt.Appendf(escaped, `\x%02x`, rest[0])
		case unicode.IsControl(r) && r != '\t' && !endsLine:
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		default:
			escaped = append(escaped, rest[:size]...)
		}
		rest = rest[size:]
	}
	if _, err := e.to.Write(escaped); err != nil {
		return 0, err
	}
	return len(text), nil
}
