package course

// Language is a programming language that the sandbox runs.
type Language string

// The languages.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
)

// Languages lists the languages in the order in which messages and the schema name them.
var Languages = []Language{Python, JavaScript}

// Test is one thing that a program must do. It behaves as if the program ran in a fresh interpreter, and then Code.
// It passes if nothing is raised, Code runs to its end, and what was printed is Stdout, where that is set.
type Test struct {
	ID     string  `json:"id" doc:"required"`
	Code   string  `json:"code,omitempty"`
	Stdin  string  `json:"stdin,omitempty"`
	Stdout *string `json:"stdout,omitempty"`
	// Hidden keeps the test from the learner, with all that a program prints or raises under it.
	Hidden        bool   `json:"hidden,omitempty"`
	Feedback      Text   `json:"feedback,omitempty"` // for a program that fails this test first
	Misconception string `json:"misconception,omitempty"`
}

// Suite is all that a program is judged by.
type Suite struct {
	Language Language `json:"language"`
	Tests    []Test   `json:"tests"`
	// Reference is the author's own program, if there is one. It tells a test which names a program is meant to define.
	Reference string `json:"reference,omitempty"`
}

// Suite returns the tests of a code question.
func (c *Content) Suite() Suite {
	return Suite{Language: c.Language, Tests: c.Tests, Reference: c.Key.Program}
}

// Suite returns the tests of a check of that type.
func (c *Check) Suite() Suite { return Suite{Language: c.Language, Tests: c.Tests} }

// Visible returns the suite without its hidden tests.
func (s Suite) Visible() Suite {
	all := s.Tests
	s.Tests = nil
	for _, test := range all {
		if !test.Hidden {
			s.Tests = append(s.Tests, test)
		}
	}
	return s
}

// Test returns the test with this id, or nil.
func (s Suite) Test(id string) *Test {
	for i := range s.Tests {
		if s.Tests[i].ID == id {
			return &s.Tests[i]
		}
	}
	return nil
}
