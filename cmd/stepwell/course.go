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

	"stepwell/cmd/internal/mediafolder"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// filesMax bounds a course's folder.
const filesMax = 1000

var errNoCourseFile = errors.New("no .json, .yaml or .yml file")

// checkReport is what is wrong with a course. It has errors or warnings, never both.
type checkReport struct {
	Errors   []fault.Problem `json:"errors"`
	Warnings []fault.Problem `json:"warnings"`
}

// checkedCourse is a course that has passed every check.
type checkedCourse struct {
	*coursefile.Source
	path string
	// written holds the course files, and media the pictures and the like that lie with them.
	written  []document.File
	media    []mediafolder.File
	warnings []fault.Problem
}

// loadCourse reads a file or a folder. The course is nil if the report has errors.
func loadCourse(path string) (*checkedCourse, checkReport, error) {
	r := checkReport{Errors: []fault.Problem{}, Warnings: []fault.Problem{}}
	written, err := readCourse(path)
	if err != nil {
		return nil, r, err
	}
	c := &checkedCourse{path: path, written: written}
	c.Source, err = coursefile.LoadFiles(written)
	if err == nil {
		c.warnings = append([]fault.Problem{}, c.Warnings...)
		c.nameFile(c.warnings)
		err = c.checkMedia()
	}
	refusal := fault.As(err)
	switch {
	case err == nil:
		r.Warnings = c.warnings
		return c, r, nil
	case refusal == nil:
		return nil, r, err
	case len(refusal.Problems) == 0:
		// Only a course that is too large is refused as a whole.
		r.Errors = []fault.Problem{{Code: fault.TooLong, Message: refusal.Detail}}
	default:
		r.Errors = refusal.Problems
		c.nameFile(r.Errors)
	}
	return nil, r, nil
}

// checkMedia holds the course's texts to the files in its folder.
func (c *checkedCourse) checkMedia() error {
	uses := mediafolder.Uses(c.Source)
	if !isFolder(c.path) {
		if len(uses) > 0 {
			const message = "refers to a file; a course's files are checked and sent only if you name its folder"
			warning := []fault.Problem{{Path: uses[0].Path, Code: fault.UnknownID, Message: message}}
			c.locate(warning)
			c.warnings = append(c.warnings, warning...)
		}
		return nil
	}
	folder, err := mediafolder.Open(c.path)
	if err != nil {
		return err
	}
	report := folder.Check(uses)
	c.media = report.Files
	c.warnings = append(c.warnings, report.PassedOver...)
	c.locate(report.InTexts)
	problems := slices.Concat(report.InTexts, report.InFiles)
	return problems.Err()
}

// locate gives problems their places in the author's files.
func (c *checkedCourse) locate(problems []fault.Problem) {
	if len(problems) > 0 {
		doc, _ := document.ParseFiles(c.written) // They have been parsed once already.
		doc.Locate(problems)
		c.nameFile(problems)
	}
}

// nameFile completes the places in a folder that has a single course file, since the reader names files only if it has several.
func (c *checkedCourse) nameFile(problems []fault.Problem) {
	if len(c.written) > 1 || !isFolder(c.path) {
		return
	}
	for i := range problems {
		problems[i].File = cmp.Or(problems[i].File, c.written[0].Name)
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (r checkReport) print(out io.Writer, path string) {
	printProblems(out, path, "error", r.Errors)
	printProblems(out, path, "warning", r.Warnings)
}

// printProblems writes each problem as compilers do, so that editors can jump to it.
func printProblems(out io.Writer, path, severity string, problems []fault.Problem) {
	for _, p := range problems {
		place := cmp.Or(p.File, path)
		if p.Line > 0 {
			place = fmt.Sprintf("%s:%d:%d", place, p.Line, max(1, p.Column))
		}
		fmt.Fprintf(out, "%s: %s: %s\n", place, severity, p)
	}
}

// readCourse reads a file, or the course files of a folder.
func readCourse(path string) ([]document.File, error) {
	if isFolder(path) {
		return readCourseFolder(path)
	}
	data, err := readFile(path, coursefile.BytesMax)
	return []document.File{{Name: path, Data: data}}, err
}

// readCourseFolder reads files in order of name. It passes over hidden ones, which editors leave.
func readCourseFolder(folder string) ([]document.File, error) {
	var files []document.File
	bytesLeft := int64(coursefile.BytesMax)
	root := folder + string(filepath.Separator) // With the separator, a link to a folder is followed.
	err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".") && name != root
		switch {
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case hidden || entry.IsDir() || !isCourseFile(name):
			return nil
		case len(files) == filesMax:
			return fmt.Errorf("%s has more than %d course files", folder, filesMax)
		}
		data, err := readFile(name, max(0, bytesLeft))
		if err != nil {
			return err
		}
		files = append(files, document.File{Name: name, Data: data})
		bytesLeft -= int64(len(data))
		return nil
	})
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has %w", folder, errNoCourseFile)
	}
	return files, nil
}

func isCourseFile(name string) bool {
	return slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(name)))
}

// validCourse loads a course, and prints what is wrong with it.
func validCourse(con console, path string) (*checkedCourse, error) {
	source, report, err := loadCourse(path)
	if err != nil {
		return nil, err
	}
	report.print(con.err, path)
	if source == nil {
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
