package coursefolder

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"stepwell/domain/coursefile"
	"stepwell/domain/document"
)

// filesMax bounds the files of a folder that may be part of its course.
const filesMax = 10_000

var errNoCourseFile = errors.New("no .json, .yaml or .yml file")

// listing is what a course's folder holds, in order of name.
type listing struct {
	// parts holds the YAML and JSON files.
	parts parts
	// These are names within the folder, with forward slashes.
	markdown, banks []string
}

// HasCourse reports whether a folder has a file that would be read as a course. It need not exist.
func HasCourse(folder string) (bool, error) {
	_, err := listFolder(folder)
	if errors.Is(err, errNoCourseFile) || errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

func list(path string) (listing, error) {
	if IsFolder(path) {
		return listFolder(path)
	}
	only, err := readPart(path, coursefile.BytesMax)
	return listing{parts: parts{only}}, err
}

func listFolder(folder string) (listing, error) {
	var l listing
	bytesLeft := coursefile.BytesMax
	err := walkVisible(folder, func(name string) error {
		if len(l.parts)+len(l.markdown)+len(l.banks) == filesMax {
			return fmt.Errorf("%s has more than %d course files", folder, filesMax)
		}
		switch strings.ToLower(path.Ext(name)) {
		case ".md":
			l.markdown = append(l.markdown, name)
		case ".csv", ".tsv", ".xlsx", ".gift", ".xml", ".txt":
			l.banks = append(l.banks, name)
		case ".json", ".yaml", ".yml":
			next, err := readPart(filepath.Join(folder, name), max(0, bytesLeft))
			l.parts = append(l.parts, next)
			bytesLeft -= len(next.Data)
			return err
		}
		return nil
	})
	if err == nil && len(l.parts) == 0 {
		err = fmt.Errorf("%s has %w", folder, errNoCourseFile)
	}
	return l, err
}

// walkVisible visits the files below a folder in order of name. It passes over hidden ones, and the locks that Excel leaves.
func walkVisible(folder string, visit func(name string) error) error {
	return fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~$")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		return visit(name)
	})
}

// readPart reads one byte past a limit, which is enough for the course to be refused.
func readPart(path string, bytesMax int) (part, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return part{}, err
		}
		defer file.Close()
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(bytesMax)+1))
	return part{File: document.File{Name: path, Data: data}}, err
}

// open opens a file that the course names. Its error completes a sentence that starts with the name.
func (r *reader) open(name string) (*os.File, error) {
	info, err := r.root.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("is not in the course's folder")
	case err != nil && !errors.Is(err, fs.ErrPermission):
		return nil, errors.New("leads outside the course's folder")
	case err == nil && !info.Mode().IsRegular():
		return nil, errors.New("is not an ordinary file")
	}
	file, err := r.root.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot be read: %w", errors.Unwrap(err))
	}
	return file, nil
}

// readFile is like open, and reads one byte past a limit.
func (r *reader) readFile(name string, bytesMax int) ([]byte, error) {
	file, err := r.open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(bytesMax)+1))
}

// cleanName returns a path as a course writes it in the form that a listing has, whichever system it was typed on.
func cleanName(typed string) string {
	return path.Clean(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/"))
}
