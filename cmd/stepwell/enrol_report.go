package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"stepwell/domain/spreadsheet"
)

type enrolled struct {
	DryRun   bool `json:"dryRun"`
	Enrolled int  `json:"enrolled"`
	Already  int  `json:"already"`
	// Corrected are those of Already whose rows had changed.
	Corrected []correctedRow `json:"corrected"`
	Refused   []refusedRow   `json:"refused"`
}

type correctedRow struct {
	Sheet     string   `json:"sheet,omitempty"`
	Line      int      `json:"line"`
	LearnerID string   `json:"learnerId"`
	Fields    []string `json:"fields"`
}

type refusedRow struct {
	Sheet     string `json:"sheet,omitempty"`
	Line      int    `json:"line"`
	LearnerID string `json:"learnerId"`
	Reason    string `json:"reason"`
}

func (e enrolled) String() string {
	enrol, correct := "Enrolled", "Corrected"
	if e.DryRun {
		enrol, correct = "Would enrol", "Would correct"
	}
	var text strings.Builder
	for _, row := range e.Corrected {
		fmt.Fprintf(&text, "%s %q: %s\n", correct, row.LearnerID, strings.Join(row.Fields, ", "))
	}
	fmt.Fprintf(&text, "%s %s (enrolled already: %d, rows refused: %d)", enrol, counted(e.Enrolled, "learner"), e.Already, len(e.Refused))
	return text.String()
}

func writeLinks(out io.Writer, entries []rosterEntry) error {
	var links spreadsheet.Sheet
	links.Add("\uFEFFlearnerId", "name", "email", "link") // The byte order mark tells Excel that the file is UTF-8.
	for _, entry := range entries {
		if entry.Problem == "" {
			links.Add(entry.ID, entry.Name, entry.Email, entry.link)
		}
	}
	_, err := io.WriteString(out, links.String())
	return err
}

func (c *enrolCommand) report(con console, entries []rosterEntry) error {
	result := enrolled{DryRun: c.DryRun, Corrected: []correctedRow{}, Refused: []refusedRow{}}
	for _, entry := range entries {
		switch {
		case entry.Problem != "":
			refused := refusedRow{Sheet: entry.Sheet, Line: entry.Line, LearnerID: entry.ID, Reason: entry.Problem}
			result.Refused = append(result.Refused, refused)
			fmt.Fprintf(con.err, "%s: %s: %q: %s\n", c.Roster, entry.Position, entry.ID, entry.Problem)
		case entry.isNew:
			result.Enrolled++
		default:
			result.Already++
		}
		if len(entry.changed) > 0 {
			corrected := correctedRow{Sheet: entry.Sheet, Line: entry.Line, LearnerID: entry.ID, Fields: entry.changed}
			result.Corrected = append(result.Corrected, corrected)
		}
	}
	if slices.ContainsFunc(entries, func(entry rosterEntry) bool { return entry.isAnother }) {
		fmt.Fprintln(con.err, "Give a new person an id of their own. If only a name or an address has changed, add --rename.")
	}
	warnOfLateTasks(con, entries)
	if err := c.show(con, result); err != nil {
		return err
	}
	if len(result.Refused) > 0 {
		return errReported
	}
	return nil
}

func warnOfLateTasks(con console, entries []rosterEntry) {
	var late []string
	for _, entry := range entries {
		late = append(late, entry.late...)
	}
	slices.Sort(late)
	if len(late) == 0 {
		return
	}
	const advice = "Give such tasks a due date like start+14d, or extend it for the group."
	tasks := strings.Join(slices.Compact(late), ", ")
	fmt.Fprintf(con.err, "Some tasks were due before these learners start, and will be late: %s. %s\n", tasks, advice)
}
