// Package coursefolder reads a course as a teacher keeps it: YAML or JSON files, lessons in Markdown, banks of questions, and pictures.
// Each lesson and each bank is turned into a part of the course, and every problem is traced back to the teacher's own file and line.
package coursefolder

import (
	"os"
	"path/filepath"
	"slices"

	"stepwell/cmd/internal/mediafolder"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Report is what is wrong with a course. It has errors or warnings, never both.
type Report struct {
	Errors   []fault.Problem `json:"errors"`
	Warnings []fault.Problem `json:"warnings"`
}

// Course is a course that has passed every check.
type Course struct {
	*coursefile.Source
	// Media holds the pictures and the like that go with it.
	Media []mediafolder.File

	parts parts
}

// Locate gives problems their places in the author's files.
func (c *Course) Locate(problems []fault.Problem) { c.parts.locate(problems) }

// reader gathers a course from the files that make it up.
type reader struct {
	// folder is the course's, or the one in which its only file lies.
	folder   string
	isFolder bool
	// root is the only way to a file that the course names, so that no path or link leads out of the folder.
	root *os.Root

	listing listing
	parts   parts
	// beside holds the pictures that lessons and banks bring with them.
	beside           []mediafolder.Held
	errors, warnings fault.Problems
}

// Load reads a folder, a file, or standard input if the path is "-". The course is nil if the report has errors.
func Load(path string) (*Course, Report, error) {
	report := Report{Errors: []fault.Problem{}, Warnings: []fault.Problem{}}
	c, err := load(path)
	refusal := fault.As(err)
	switch {
	case err == nil:
		report.Warnings = append(report.Warnings, c.Warnings...)
	case refusal == nil:
		return nil, report, err
	case len(refusal.Problems) == 0:
		// Only a course that is too large is refused as a whole.
		report.Errors = []fault.Problem{{Code: fault.TooLong, Message: refusal.Detail}}
	default:
		report.Errors = refusal.Problems
	}
	return c, report, nil
}

func load(path string) (*Course, error) {
	r := &reader{folder: path, isFolder: IsFolder(path)}
	if !r.isFolder {
		r.folder = filepath.Dir(path)
	}
	var err error
	if r.listing, err = list(path); err != nil {
		return nil, err
	}
	if r.root, err = os.OpenRoot(r.folder); err != nil {
		return nil, err
	}
	defer r.root.Close()
	return r.read()
}

func (r *reader) read() (*Course, error) {
	r.parts = r.listing.parts
	doc, err := document.ParseFiles(r.parts.files())
	if err != nil {
		return nil, r.parts.traced(err)
	}
	bodies := r.readBodies(doc)
	r.readLessons(bodies)
	r.readBanks(doc)
	if err := r.errors.Err(); err != nil {
		return nil, err
	}
	source, err := coursefile.LoadFiles(r.parts.files())
	if err != nil {
		return nil, r.parts.traced(err)
	}
	r.parts.trace(source.Warnings)
	if source, err = r.fillBodies(source, bodies); err != nil {
		return nil, err
	}
	media, err := r.checkMedia(source)
	if err != nil {
		return nil, err
	}
	r.warnOfUnlistedBanks(source)
	source.Warnings = slices.Concat(source.Warnings, r.warnings)
	return &Course{Source: source, Media: media, parts: r.parts}, nil
}

// checkMedia holds the course's texts to the files in its folder, and returns those that are to be sent.
func (r *reader) checkMedia(source *coursefile.Source) ([]mediafolder.File, error) {
	uses := mediafolder.Uses(source)
	if !r.isFolder {
		if len(uses) > 0 {
			const message = "refers to a file; a course's files are checked and sent only if you name its folder"
			r.warnings.Append(r.parts.problemAt(uses[0].Path, fault.UnknownID, message))
		}
		return nil, nil
	}
	folder, err := mediafolder.Open(r.folder)
	if err != nil {
		return nil, err
	}
	folder.Add(r.beside...)
	report := folder.Check(uses)
	r.warnings = append(r.warnings, report.PassedOver...)
	r.parts.locate(report.InTexts)
	problems := slices.Concat(report.InTexts, report.InFiles)
	return report.Files, problems.Err()
}

// pathOf returns what the user calls a file that the course names.
func (r *reader) pathOf(name string) string { return filepath.Join(r.folder, filepath.FromSlash(name)) }

// IsFolder reports whether a path names a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
