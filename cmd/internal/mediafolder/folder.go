// Package mediafolder reads the pictures, recordings and PDFs in a course's folder, and holds its texts to them.
package mediafolder

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"stepwell/domain/fault"
	"stepwell/domain/media"
)

// Folder is what the folder "files" of a course holds.
type Folder struct {
	course  string
	entries []entry
}

type entry struct {
	// name is the file's path within "files", with forward slashes.
	name  string
	bytes int64
	// place is where the author has the file, and read returns its content.
	place string
	read  func() ([]byte, error)
	// badName says why no file may have this name, and badContent why this one cannot be sent.
	badName, badContent error
}

// Open lists the files of the course in a folder. It passes over hidden ones, which systems and editors leave.
func Open(course string) (*Folder, error) {
	f := &Folder{course: course}
	root, err := f.openRoot()
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return nil, err
	}
	defer root.Close()
	err = fs.WalkDir(root.FS(), ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(found.Name(), ".") || slices.Contains([]string{"Thumbs.db", "desktop.ini"}, found.Name())
		switch {
		case hidden && found.IsDir():
			return fs.SkipDir
		case hidden || found.IsDir():
			return nil
		}
		f.entries = append(f.entries, f.examine(root, name))
		return media.CheckTotal(len(f.entries), 0)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.path(""), err)
	}
	return f, nil
}

// openRoot opens "files" so that no link leads out of it. A downloaded course could otherwise publish any file of its reader's.
func (f *Folder) openRoot() (*os.Root, error) {
	info, err := os.Lstat(f.path(""))
	switch {
	case err != nil:
		return nil, err
	case info.Mode()&fs.ModeSymlink != 0:
		return nil, fmt.Errorf("%s is a link, which is not followed; put the files themselves there", f.path(""))
	case !info.IsDir():
		return nil, fs.ErrNotExist
	}
	return os.OpenRoot(f.path(""))
}

func (f *Folder) examine(root *os.Root, name string) entry {
	e := entry{name: name, place: f.path(name), badName: media.CheckName(name)}
	e.read = func() ([]byte, error) { return f.read(name) }
	info, err := root.Stat(name)
	switch {
	case err != nil:
		e.badContent = fault.Value(fault.Misplaced, "is a link to nothing, or to something outside %s", media.Folder)
	case !info.Mode().IsRegular():
		e.badContent = fault.Value(fault.WrongType, "is not an ordinary file")
	default:
		e.bytes = info.Size()
		e.badContent = media.CheckSize(e.bytes)
	}
	return e
}

func (f *Folder) path(name string) string {
	return filepath.Join(f.course, media.Folder, filepath.FromSlash(name))
}

// File is a file that is fit to be sent.
type File struct {
	// Name is what the service and the texts call it.
	Name string
	// Read returns its content.
	Read func() ([]byte, error)
}

// Held is a file that comes with a lesson or a bank, and does not lie in "files".
type Held struct {
	Name string
	// Place is the file of the author's that it is, or that holds it.
	Place   string
	Content []byte
}

// Add counts files among those of the folder. Different files cannot share a name.
func (f *Folder) Add(files ...Held) {
	byName := map[string]entry{}
	for _, e := range f.entries {
		byName[e.name] = e
	}
	for _, file := range files {
		e := entry{name: file.Name, place: file.Place, bytes: int64(len(file.Content))}
		e.read = func() ([]byte, error) { return file.Content, nil }
		e.badName, e.badContent = media.CheckName(e.name), media.CheckSize(e.bytes)
		if namesake, isTaken := byName[e.name]; isTaken {
			if content, err := namesake.read(); err == nil && bytes.Equal(content, file.Content) {
				continue
			}
			e.badContent = fault.Value(fault.Duplicate, "would be sent as %q, and so would %s; rename one", e.name, namesake.place)
		}
		byName[e.name] = e
		f.entries = append(f.entries, e)
	}
}

func (f *Folder) read(name string) ([]byte, error) {
	file, err := os.OpenInRoot(f.path(""), name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// One byte past the limit is enough for the service to refuse a file that has grown since it was checked.
	return io.ReadAll(io.LimitReader(file, media.BytesMax+1))
}

// Report is what comes of holding a course's texts to its folder.
type Report struct {
	Files []File
	// InTexts and InFiles are errors. The first have a Path, and the second a File.
	InTexts, InFiles fault.Problems
	// PassedOver warns of what is not sent, and is not needed either.
	PassedOver fault.Problems
}

// Check finds the files that are missing or cannot be sent. One of the wrong kind is only passed over, unless a text refers to it.
func (f *Folder) Check(uses []Use) Report {
	var r Report
	used := map[string]bool{}
	for _, use := range uses {
		used[use.Name] = true
	}
	present := map[string]bool{}
	var total int64
	for _, e := range f.entries {
		name := e.name
		if !used[name] {
			// A Mac may spell the accents of a name apart from their letters, and a keyboard does not.
			name = norm.NFC.String(name)
		}
		present[name] = true
		switch {
		case e.badName != nil && !used[name]:
			r.PassedOver.Append(e.problem(fmt.Errorf("is not sent, since it %w", e.badName)))
		case e.badName != nil:
			r.InFiles.Append(e.problem(e.badName))
		case e.badContent != nil:
			r.InFiles.Append(e.problem(e.badContent))
		default:
			total += e.bytes
			r.Files = append(r.Files, File{Name: name, Read: e.read})
		}
	}
	if refusal := fault.As(media.CheckTotal(len(r.Files), total)); refusal != nil {
		r.InFiles.Append(fault.Problem{File: f.path(""), Code: fault.TooMany, Message: refusal.Detail})
	}
	for _, use := range uses {
		if err := use.check(present); err != nil {
			r.InTexts.AddError(use.Path, err)
		}
	}
	return r
}

func (e entry) problem(err error) fault.Problem {
	var problems fault.Problems
	problems.AddError("", err)
	problem := problems[0]
	problem.File = e.place
	problem.Message = "this file " + err.Error()
	return problem
}
