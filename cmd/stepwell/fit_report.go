package main

import (
	"fmt"
	"io"

	"stepwell/cmd/internal/fit"
)

type fitReport struct {
	Train       fit.Size   `json:"train"`
	Test        fit.Size   `json:"test"`
	InUse       fit.Score  `json:"inUse"`
	InFile      *fit.Score `json:"inFile,omitempty"` // The weights that --weights would replace.
	Fitted      fit.Score  `json:"fitted"`
	Recommended bool       `json:"recommended"`
}

// beats reports whether the fitted weights are better than others, if there are any.
func (r fitReport) beats(others *fit.Score) bool {
	return others == nil || r.Fitted.LogLoss < others.LogLoss
}

func (r fitReport) print(out io.Writer) {
	fmt.Fprintf(out, "Fitted on %d answers by %d learners; scored on %d answers by %d.\n\n",
		r.Train.Answers, r.Train.Learners, r.Test.Answers, r.Test.Learners)
	fmt.Fprintln(out, "Weights  AUC     Log loss  Calibration error")
	row := func(name string, s fit.Score) {
		auc := "-"
		if s.AUC != nil {
			auc = fmt.Sprintf("%.4f", *s.AUC)
		}
		fmt.Fprintf(out, "%-8s %-7s %-9.4f %.4f\n", name, auc, s.LogLoss, s.Calibration)
	}
	row("in use", r.InUse)
	if r.InFile != nil {
		row("in file", *r.InFile)
	}
	row("fitted", r.Fitted)
	switch {
	case r.Recommended:
		fmt.Fprintln(out, "\nThe fitted weights are better on the held-out learners.")
	case r.beats(&r.InUse):
		fmt.Fprintln(out, "\nKeep the weights in the file: the fitted ones are no better on the held-out learners.")
	default:
		fmt.Fprintln(out, "\nKeep the weights in use: the fitted ones are no better on the held-out learners.")
	}
}
