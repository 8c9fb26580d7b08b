package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// destination is where a command puts a file that it has fetched.
type destination struct {
	Output string `short:"o" default:"-" placeholder:"FILE" help:"Where to write it, if not to standard output."`
}

// A file that holds people's data is for its owner's eyes only.
const (
	privateMode fs.FileMode = 0o600
	publicMode  fs.FileMode = 0o644
)

// fileKind is a kind of file that a command writes. It replaces only an empty file or one of the same kind,
// so that a slip in a name cannot cost anyone a roster, a course or a backup.
type fileKind struct {
	name       string // It completes "FILE is not …".
	mode       fs.FileMode
	recognises func(content io.Reader) bool
}

// startsLike recognises a file by a pattern that its first 256 KiB match from the start.
func startsLike(pattern string) func(io.Reader) bool {
	start := regexp.MustCompile(`\A` + pattern)
	return func(content io.Reader) bool {
		head, err := io.ReadAll(io.LimitReader(content, 256<<10))
		return err == nil && start.Match(head)
	}
}

// check refuses a name that write would refuse. A command calls it before it starts work.
// The empty name, of an output that was not asked for, passes.
func (k fileKind) check(name string) error {
	if name == "" || name == "-" {
		return nil
	}
	info, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(name))
		return cannotWrite(name, err)
	}
	switch {
	case err != nil:
		return cannotWrite(name, err)
	case info.IsDir():
		return fmt.Errorf("cannot write %s: it is a folder", name)
	case info.Size() == 0, !info.Mode().IsRegular():
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer file.Close()
	if !k.recognises(file) {
		return fmt.Errorf("%s exists and is not %s; choose another name, or remove the file first", name, k.name)
	}
	return nil
}

// write makes a file that appears whole or not at all. It calls fill only once the name has proved good.
// The name - is standard output.
func (k fileKind) write(con console, name string, fill func(io.Writer) error) error {
	if name == "-" {
		return fill(con.data)
	}
	if err := k.check(name); err != nil {
		return err
	}
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		// A pipe or a device is written to, since it must not be replaced.
		stream, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(fill(escapedOnTerminal(stream)), stream.Close())
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	draftName := filepath.Join(filepath.Dir(name), ".stepwell-"+rand.Text())
	draft, err := os.OpenFile(draftName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, k.mode)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer os.Remove(draftName)
	if err := errors.Join(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draftName, name)
}

// save is write for content that is at hand.
func (k fileKind) save(con console, name string, content []byte) error {
	return k.write(con, name, func(out io.Writer) error {
		_, err := out.Write(content)
		return err
	})
}

// readEarlier reads the file that a command is about to replace. It returns the zero value if there is none.
func readEarlier[T any](name string, read func(io.Reader) T) (earlier T) {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return earlier
	}
	file, err := os.Open(name)
	if err != nil {
		return earlier
	}
	defer file.Close()
	return read(file)
}

// cannotWrite words a failure of the file system by the name that the user gave. It passes nil on.
func cannotWrite(name string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", name, failure.Err)
	}
	return err
}
