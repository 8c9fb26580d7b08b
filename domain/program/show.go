package program

import "stepwell/domain/record"

// ShownResult is a test's result as the API gives it.
type ShownResult struct {
	ID       string            `json:"id,omitempty"`
	Hidden   bool              `json:"hidden,omitempty"`
	Passed   bool              `json:"passed"`
	Outcome  record.RunOutcome `json:"outcome"`
	Call     string            `json:"call,omitempty"`
	Expected *string           `json:"expected,omitempty"`
	Got      *string           `json:"got,omitempty"`
	Stdout   string            `json:"stdout,omitempty"`
	Error    string            `json:"error,omitempty"`
	Line     int               `json:"line,omitempty"`
}

// ForLearner returns the results of a run's tests, without what happened under the hidden ones.
func ForLearner(ran *record.Ran) []ShownResult {
	shown := []ShownResult{}
	for _, t := range ran.Tests {
		shown = append(shown, show(t.ForLearner()))
	}
	return shown
}

// ForStaff returns all that is known of the results of a run's tests.
func ForStaff(ran *record.Ran) []ShownResult {
	var shown []ShownResult
	for _, t := range ran.Tests {
		shown = append(shown, show(t))
	}
	return shown
}

func show(t record.TestResult) ShownResult {
	shown := ShownResult{
		ID:       t.ID,
		Hidden:   t.Hidden,
		Passed:   t.Passed(),
		Outcome:  t.Outcome,
		Call:     t.Call,
		Expected: t.Expected,
		Got:      t.Got,
		Stdout:   t.Stdout,
	}
	if t.Error != nil {
		shown.Error = t.Error.Trace
		shown.Line = t.Error.Line
	}
	return shown
}
