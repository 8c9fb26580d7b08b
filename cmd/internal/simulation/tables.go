package simulation

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

// table is one part of a report, worded once for the terminal and the page. Its first row is the heading.
type table struct {
	Title, Note string
	Rows        [][]string
}

// Print writes the report as text.
func (r *Report) Print(out io.Writer) {
	const heading = "%s: %d simulated learners, seed %d. They are not people: use them to compare and to find faults.\n"
	fmt.Fprintf(out, heading, r.Course, r.Learners, r.Seed)
	for _, t := range r.tables() {
		fmt.Fprintf(out, "\n%s\n", t.Title)
		columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		for _, row := range t.Rows {
			fmt.Fprintf(columns, "  %s\n", strings.Join(row, "\t"))
		}
		_ = columns.Flush()
	}
}

// tables returns the tables that have a row below their heading.
func (r *Report) tables() []table {
	all := []table{r.studyTime(), r.path(), r.endings(), r.troubles(), r.misconceptions()}
	return slices.DeleteFunc(all, func(t table) bool { return len(t.Rows) == 1 })
}

func (s share) String() string {
	if s.Of == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%% of %d", s.percent(), s.Of)
}

func (c comparison) String() string {
	if c.Other == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f against %.0f: %+.1f%% ± %.1f", c.Agent, c.Other, -c.Saving, c.Margin)
}

func (r *Report) studyTime() table {
	t := table{
		Title: "Mean minutes of study with the agent",
		Note: "Each learner takes the course under each tutor, and counts where they get there under both. " +
			"If the agent lets someone go too soon, they go on in the fixed order at its cost.",
		Rows: [][]string{{"Learners", "Until", "Beside the fixed order", "Beside random choice"}},
	}
	for _, c := range r.Cohorts {
		if c.Kind.learns() {
			declared := "-"
			if c.Declared > 0 {
				declared = fmt.Sprintf("%.0f", c.Declared)
			}
			t.Rows = append(t.Rows,
				[]string{string(c.Kind), "the hidden skills meet the goals", c.Skilled.Fixed.String(), c.Skilled.Random.String()},
				[]string{string(c.Kind), "the goals' tasks are passed too", c.Complete.Fixed.String(), c.Complete.Random.String()},
				[]string{string(c.Kind), "the agent says so", declared, ""},
			)
		}
	}
	return t
}

func (r *Report) path() table {
	t := table{
		Title: "The path",
		Note:  "A quiz has a single question where no others would count. The first project comes once the skills of its unit are sound.",
		Rows:  [][]string{{"Learners", "Quizzes of one question", "First project (median)", fmt.Sprintf("By task %d", earlyProjectBy)}},
	}
	for _, c := range r.Cohorts {
		if c.Kind.learns() {
			median := "-"
			if c.FirstProject.Median > 0 {
				median = fmt.Sprintf("task %d", c.FirstProject.Median)
			}
			t.Rows = append(t.Rows, []string{string(c.Kind), c.OneQuestion.String(), median, c.FirstProject.Early.String()})
		}
	}
	return t
}

func (r *Report) endings() table {
	t := table{
		Title: "How it ended",
		Note: "A false goal is a finish with any hidden skill short of its target, and a false skill is each such skill. " +
			"For guessers and memorisers the share is of them all, and not finishing is the right end.",
		Rows: [][]string{{"Learners", "Finished", "Left", "Dead end", "Loop", "False goals", "False skills"}},
	}
	for _, c := range r.Cohorts {
		row := []string{string(c.Kind)}
		for _, e := range endings {
			row = append(row, strconv.Itoa(c.Endings[e]))
		}
		row = append(row, c.FalseGoals.String(), c.FalseSkills.String())
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (r *Report) troubles() table {
	t := table{
		Title: "Where learners have trouble",
		Note: "Of those who learn. Add questions or templates where they run out or must wait for one to be fresh again, " +
			"and a lesson or a remedy where a mentor is called.",
		Rows: [][]string{
			{
				"Skill or task",
				"Ran out of questions",
				"Had to wait",
				"Needed a mentor",
				"Left on running out",
				"Dead end or loop",
				"Falsely met",
			},
		},
	}
	for _, p := range r.Troubles {
		counts := []int{p.RanOut, p.Waited, p.CalledMentor, p.LeftWithout, p.Stuck, p.FalselyMet}
		row := []string{p.ID}
		for _, count := range counts {
			row = append(row, strconv.Itoa(count))
		}
		if slices.Max(counts) > 0 {
			t.Rows = append(t.Rows, row)
		}
	}
	return t
}

func (r *Report) misconceptions() table {
	t := table{
		Title: "Misconceptions",
		Note:  "Confirming one takes three questions that offer its trap. A guess falls into a trap less often where there are more options.",
		Rows:  [][]string{{"Misconception", "Planted ones confirmed", "Confirmations that were false"}},
	}
	for _, c := range r.Cohorts {
		if c.Found.Of+c.FalseAlarms.Of > 0 {
			t.Rows = append(t.Rows, []string{"all, in " + string(c.Kind) + " learners", c.Found.String(), c.FalseAlarms.String()})
		}
	}
	for _, m := range r.Misconceptions {
		t.Rows = append(t.Rows, []string{m.ID, m.Found.String(), m.FalseAlarms.String()})
	}
	return t
}
