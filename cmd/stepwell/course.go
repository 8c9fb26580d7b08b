package main

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// filesMax bounds a course's folder.
const filesMax = 1000

type report struct {
	Errors   []fault.Problem `json:"errors"`
	Warnings []fault.Problem `json:"warnings"`
}

// loadCourse reads a file or a folder. The source is nil if the report has errors.
func loadCourse(path string) (*course.Source, report, error) {
	r := report{Errors: []fault.Problem{}, Warnings: []fault.Problem{}}
	files, err := readCourse(path)
	if err != nil {
		return nil, r, err
	}
	source, err := course.LoadFiles(files)
	switch refusal := fault.As(err); {
	case err == nil:
		r.Warnings = append(r.Warnings, source.Warnings...)
	case refusal == nil:
		return nil, r, err
	case len(refusal.Problems) == 0:
		r.Errors = []fault.Problem{{Message: refusal.Detail}}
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
		data, err := readFile(path, course.BytesMax)
		return []document.File{{Name: path, Data: data}}, err
	}
	var files []document.File
	room := int64(course.BytesMax)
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
		err = fmt.Errorf("%s has no .json, .yaml or .yml file", path)
	}
	return files, err
}

// readFile reads one byte past a limit, which is enough for the reader to refuse the file.
func readFile(name string, bytesMax int64) ([]byte, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(io.LimitReader(file, bytesMax+1))
}
