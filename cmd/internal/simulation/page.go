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

// The size of a plot's inner area, as page.gohtml draws it.
const plotWidth, plotHeight = 400, 200

// plot shows what share of a cohort has got there after so many minutes.
type plot struct {
	Title string
	Lines []line
	Ticks []tick
}

type line struct{ Class, Points string }

type tick struct{ X, Minutes float64 }

// bar is the share of learners who ran out of questions at one place.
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
	var plots []plot
	learners := 0
	for _, c := range r.Cohorts {
		if c.Kind.Learns() && c.Learners > 0 {
			plots, learners = append(plots, plotOf(c)), learners+c.Learners
		}
	}
	var bars []bar
	for _, p := range r.Places {
		if p.RanOut > 0 {
			bars = append(bars, bar{p.ID, Share{p.RanOut, learners}.Percent()})
		}
	}
	return page.Execute(out, map[string]any{"Report": r, "Plots": plots, "Bars": bars, "Tables": r.tables()})
}

func plotOf(c *Cohort) plot {
	const ticks, points, tickUnit = 4, 100, 10
	race, slowest := c.Skilled, 1.0
	for _, arrivals := range [][]float64{race.agent, race.fixed} {
		if len(arrivals) > 0 {
			slowest = max(slowest, arrivals[len(arrivals)*98/100])
		}
	}
	span := ticks * tickUnit * math.Ceil(slowest/ticks/tickUnit)
	p := plot{Title: string(c.Kind)}
	for _, i := range fractions(ticks) {
		p.Ticks = append(p.Ticks, tick{plotWidth * i, span * i})
	}
	for i, arrivals := range [][]float64{race.random, race.fixed, race.agent} {
		var path strings.Builder
		for _, x := range fractions(points) {
			arrived := sort.Search(len(arrivals), func(i int) bool { return arrivals[i] > span*x })
			fmt.Fprintf(&path, "%.1f,%.1f ", plotWidth*x, plotHeight*(1-float64(arrived)/float64(c.Learners)))
		}
		p.Lines = append(p.Lines, line{[]string{"random", "fixed", "agent"}[i], path.String()})
	}
	return p
}

// fractions goes from 0 to 1 in so many steps.
func fractions(steps int) []float64 { return floats.Span(make([]float64, steps+1), 0, 1) }
