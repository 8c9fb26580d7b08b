package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// filesMax bounds a course's folder.
const filesMax = 1000

var errNoCourseFile = errors.New("no .json, .yaml or .yml file")

type report struct {
	Errors   []fault.Problem `json:"errors"`
	Warnings []fault.Problem `json:"warnings"`
}

// loadCourse reads a file or a folder. The source is nil if the report has errors.
func loadCourse(path string) (*coursefile.Source, report, error) {
	r := report{Errors: []fault.Problem{}, Warnings: []fault.Problem{}}
	files, err := readCourse(path)
	if err != nil {
		return nil, r, err
	}
	source, err := coursefile.LoadFiles(files)
	switch refusal := fault.As(err); {
	case err == nil:
		r.Warnings = append(r.Warnings, source.Warnings...)
	case refusal == nil:
		return nil, r, err
	case len(refusal.Problems) == 0:
		r.Errors = []fault.Problem{{Code: fault.TooLong, Message: refusal.Detail}}
	default:
		r.Errors = refusal.Problems
	}
	return source, r, nil
}

// print writes each problem as compilers do, so that editors can jump to it.
func (r report) print(out io.Writer, path string) {
	for severity, problems := range map[string][]fault.Problem{"error": r.Errors, "warning": r.Warnings} { // one is empty
		for _, p := range problems {
			place := cmp.Or(p.File, path)
			if p.Line > 0 {
				place = fmt.Sprintf("%s:%d:%d", place, p.Line, max(1, p.Column))
			}
			fmt.Fprintf(out, "%s: %s: %s\n", place, severity, p)
		}
	}
}

// readCourse reads a file, or a folder's course files in order of name. It passes over hidden ones, which editors leave.
func readCourse(path string) ([]document.File, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		data, err := readFile(path, coursefile.BytesMax)
		return []document.File{{Name: path, Data: data}}, err
	}
	var files []document.File
	room := int64(coursefile.BytesMax)
	err := filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".") && filepath.Clean(name) != filepath.Clean(path)
		switch {
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir() || !slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(name))):
			return nil
		case len(files) == filesMax:
			return fmt.Errorf("%s has more than %d course files", path, filesMax)
		}
		data, err := readFile(name, max(0, room))
		files, room = append(files, document.File{Name: name, Data: data}), room-int64(len(data))
		return err
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s has %w", path, errNoCourseFile)
	}
	return files, err
}

// validCourse loads a course, and prints what is wrong with it.
func validCourse(con console, path string) (*coursefile.Source, error) {
	source, report, err := loadCourse(path)
	if err != nil {
		return nil, err
	}
	if report.print(con.err, path); source == nil {
		return nil, errReported
	}
	return source, nil
}

// openCourse loads a course as the Worker would hold it.
func openCourse(con console, path string) (*course.Course, error) {
	source, err := validCourse(con, path)
	if err != nil {
		return nil, err
	}
	return course.Unpack(source.Pack(), 1)
}
