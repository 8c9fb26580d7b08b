package coursefolder

import (
	"cmp"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// part is one of the YAML or JSON texts that are read together as a course.
type part struct {
	document.File
	// trace is set if the text was made from a lesson or a bank. It moves a problem to its place in that file.
	trace func(*fault.Problem)
}

type parts []part

func (ps parts) files() []document.File {
	files := make([]document.File, len(ps))
	for i, p := range ps {
		files[i] = p.File
	}
	return files
}

// trace moves problems from their places in the parts to those in the author's files.
func (ps parts) trace(problems []fault.Problem) {
	traces := map[string]func(*fault.Problem){}
	for _, p := range ps {
		traces[p.Name] = p.trace
	}
	for i := range problems {
		problem := &problems[i]
		if len(ps) == 1 {
			// A document names its files only if it has several.
			problem.File = cmp.Or(problem.File, ps[0].Name)
		}
		if trace := traces[problem.File]; trace != nil {
			trace(problem)
		}
	}
}

// traced returns an error whose problems, if it has any, are at their places in the author's files.
func (ps parts) traced(err error) error {
	if refusal := fault.As(err); refusal != nil {
		ps.trace(refusal.Problems)
	}
	return err
}

// locate finds the places of problems that have only a path.
func (ps parts) locate(problems []fault.Problem) {
	if len(problems) > 0 {
		doc, _ := document.ParseFiles(ps.files()) // They have been parsed once already.
		doc.Locate(problems)
		ps.trace(problems)
	}
}

func (ps parts) problemAt(path string, code fault.Code, message string) fault.Problem {
	problems := []fault.Problem{{Path: path, Code: code, Message: message}}
	ps.locate(problems)
	return problems[0]
}
