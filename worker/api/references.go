package api

import (
	"context"
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Publishing starts no more calls to the sandbox after referenceTimeMax, or once it has made referenceCallsMax.
// Each call takes up to referencesPerCall programs.
const (
	referenceTimeMax  = 15 * calendar.Second
	referenceCallsMax = 20
	referencesPerCall = 50
)

// failingReferences warns of each code question whose reference program fails its own tests, and of those that it could not try.
func failingReferences(ctx context.Context, e *Edge, source *coursefile.Packed) fault.Problems {
	var waiting []int
	for i := range source.Questions {
		if source.Questions[i].Type == course.Code {
			waiting = append(waiting, i)
		}
	}
	var warnings fault.Problems
	why := "there was no time for it"
	deadline := e.Now().Add(referenceTimeMax)
	for calls := 0; len(waiting) > 0 && calls < referenceCallsMax && e.Now() < deadline; calls++ {
		var runs []record.Run
		for _, i := range waiting[:min(len(waiting), referencesPerCall)] {
			suite := source.Question(i).Suite()
			runs = append(runs, record.Run{Program: suite.Reference, Suite: suite, At: e.Now()})
		}
		results, err := e.Runner.RunSome(ctx, runs)
		if err != nil {
			why = err.Error()
			break
		}
		for n, i := range waiting[:len(results)] {
			if fails := program.ExplainToAuthor(&results[n], wording.Voice{}); fails != "" {
				const message = "the reference program of %q fails its own tests. %s"
				warnings.Add(referencePath(i), program.ReferenceFails, message, source.Questions[i].ID, fails)
			}
		}
		waiting = waiting[len(results):]
	}
	if len(waiting) == 0 {
		return warnings
	}
	message := "this reference program was not tried against its tests, since " + why
	if len(waiting) > 1 {
		message += fmt.Sprintf(" (and %d more like it)", len(waiting)-1)
	}
	warnings.Append(fault.Problem{Path: referencePath(waiting[0]), Code: program.ReferenceUntried, Message: message})
	return warnings
}

func referencePath(question int) string { return document.Index("questions", question) + ".answer" }
