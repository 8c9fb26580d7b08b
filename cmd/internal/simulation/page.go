package simulation

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"sort"
	"strings"

	"gonum.org/v1/gonum/floats"
)

//go:embed page.gohtml
var pageSource string

const (
	// This is the size of a plot's inner area, as page.gohtml draws it.
	plotWidth  = 400
	plotHeight = 200

	ticks           = 4
	tickUnitMinutes = 10
	curveSteps      = 100
)

// plot shows what share of a cohort has the skills after so many minutes.
type plot struct {
	Title string
	Lines []line
	Ticks []tick
}

type line struct{ Class, Points string }

type tick struct{ X, Minutes float64 }

// bar is the share of learners who ran out of questions on one skill.
type bar struct {
	ID      string
	Percent float64
}

// WritePage writes the report as one HTML file that needs nothing else.
func (r *Report) WritePage(out io.Writer) error {
	page, err := template.New("page").Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{"Report": r, "Plots": r.plots(), "Bars": r.bars(), "Tables": r.tables()})
}

func (r *Report) plots() []plot {
	var plots []plot
	for _, c := range r.Cohorts {
		if c.Kind.learns() && c.Learners > 0 {
			plots = append(plots, plotOf(c))
		}
	}
	return plots
}

func (r *Report) bars() []bar {
	learners := 0
	for _, c := range r.Cohorts {
		if c.Kind.learns() {
			learners += c.Learners
		}
	}
	var bars []bar
	for _, t := range r.Troubles {
		if t.RanOut > 0 {
			ranOut := share{Count: t.RanOut, Of: learners}
			bars = append(bars, bar{ID: t.ID, Percent: ranOut.percent()})
		}
	}
	return bars
}

func plotOf(c *cohort) plot {
	times := c.Skilled
	// The axis ends at a round number, and leaves out the slowest 2%, who would squeeze the rest together.
	slowest := max(1, percentile(times.agentMinutes, 98), percentile(times.fixedMinutes, 98))
	axisMinutes := ticks * tickUnitMinutes * math.Ceil(slowest/ticks/tickUnitMinutes)
	p := plot{
		Title: string(c.Kind),
		Lines: []line{
			{Class: "random", Points: curve(times.randomMinutes, c.Learners, axisMinutes)},
			{Class: "fixed", Points: curve(times.fixedMinutes, c.Learners, axisMinutes)},
			{Class: "agent", Points: curve(times.agentMinutes, c.Learners, axisMinutes)},
		},
	}
	for _, x := range fractions(ticks) {
		p.Ticks = append(p.Ticks, tick{X: plotWidth * x, Minutes: axisMinutes * x})
	}
	return p
}

func percentile(sorted []float64, percent int) float64 {
	if len(sorted) == 0 {
		return 0
	}
	return sorted[len(sorted)*percent/100]
}

// curve returns the points of an SVG line that shows the share of learners who are done by each time.
func curve(sortedMinutes []float64, learners int, axisMinutes float64) string {
	var points strings.Builder
	for _, x := range fractions(curveSteps) {
		done := sort.Search(len(sortedMinutes), func(i int) bool { return sortedMinutes[i] > axisMinutes*x })
		y := 1 - float64(done)/float64(learners)
		fmt.Fprintf(&points, "%.1f,%.1f ", plotWidth*x, plotHeight*y)
	}
	return points.String()
}

// fractions goes from 0 to 1 in so many steps.
func fractions(steps int) []float64 { return floats.Span(make([]float64, steps+1), 0, 1) }
