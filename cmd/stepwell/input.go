package main

import (
	"io"
	"os"

	"stepwell/domain/course"
)

// encodingFlag is embedded by a command that reads a file which a person saved.
type encodingFlag struct {
	Encoding string `placeholder:"NAME" help:"The file's encoding, such as windows-1252, if it is not UTF-8 and has no byte order mark."`
}

// open opens a file, or standard input if the name is "-".
func open(name string) (*os.File, error) {
	if name == "-" {
		return os.Stdin, nil
	}
	return os.Open(name)
}

// readFile reads one byte past a limit, which is enough for the reader to refuse the file.
func readFile(name string, bytesMax int64) ([]byte, error) {
	file, err := open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, bytesMax+1))
}

// identifier is an argument that is the id of something.
type identifier string

// UnmarshalText implements encoding.TextUnmarshaler.
func (id *identifier) UnmarshalText(text []byte) error {
	*id = identifier(text)
	return course.CheckID(string(text))
}

// locale is an argument that is a language tag.
type locale course.Locale

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *locale) UnmarshalText(text []byte) error {
	parsed, err := course.ParseLocale(string(text))
	*l = locale(parsed)
	return err
}
