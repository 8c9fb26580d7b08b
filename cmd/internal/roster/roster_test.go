package roster_test

import (
	"strings"
	"testing"

	"stepwell/cmd/internal/roster"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
)

var withGoals = &course.Course{Outline: course.Outline{Goals: []course.Goal{{ID: "a"}, {ID: "b"}}}}

var examples = map[string]string{
	"Class list\n\nUsername;First name;Last name;Lang;Time zone\nann;Ann;Lee;PT_br;america/new york": `{"email":null,"interests":null,"locale":"PT_br",` +
		`"name":"Ann Lee","timeZone":"America/New_York"}`,
	"name,email,goals\nAnn,ann@example.org,a; b":                `"goals":["a","b"],"group":"","learnerId":"ann@example.org"`,
	"id,name\n007,'=Ann":                                        `"007","profile":{"email":null,"interests":null,"locale":null,"name":"=Ann"`,
	"id,name,zone,start\n1,Ann,Europe/Berlin,2026-05-12":        "2026-05-11T22:00:00.000Z",
	"id,name,start\n1,Ann,01.02.2026":                           "2026-02-01T00:00",
	"id,name,start\n1,Ann,5/13/2026 2:30 pm":                    "2026-05-13T14:30",
	"id,name,start\n1,Ann,12-may-2026":                          "2026-05-12T00:00",
	"id,name,start\n1,Ann,01/02/2026":                           "may have the day or the month first",
	"id,name,start\n1,Ann,soon":                                 "is not a date",
	"id,name,zone\n1,Ann,Mars/Base":                             "is not an IANA time zone",
	"id,name,goals\n1,Ann,c":                                    `has no goal "c"`,
	"id,name\n1.23457E+11,Ann":                                  "has rounded the id",
	"id,name\n1,":                                               "profile.name: must not be empty",
	"id,name\n1,Ann\n1,Bob":                                     "line 2 has the same id",
	"id,name\n1,\"Ann\n2,Bob,Jr\n,Cy\n1.2E+11,Di\n5,Eve\n5,Eve": `"name":"Eve"`,
}

func TestLastRow(t *testing.T) {
	t.Parallel()
	for file, want := range examples {
		r, err := roster.Read(strings.NewReader(file), "", withGoals)
		if err != nil {
			t.Fatal(err)
		}
		if last := r.Rows[len(r.Rows)-1]; !strings.Contains(string(last.Request)+last.Problem, want) {
			t.Errorf("%q gave %s%s, want %s", file, last.Request, last.Problem, want)
		}
	}
}

func FuzzEveryRowIsEnrolledOrExplained(f *testing.F) {
	for file := range examples {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		r, err := roster.Read(strings.NewReader(file), "", withGoals)
		if err != nil {
			return
		}
		seen := map[string]bool{}
		for _, row := range r.Rows {
			e, err := enrolment.Parse(row.Request, withGoals)
			if (err == nil) != (row.Problem == "") || err == nil && (seen[row.ID] || e.LearnerID != row.ID) {
				t.Fatalf("line %d: %s, %q, %v", row.Line, row.Request, row.Problem, err)
			}
			seen[row.ID] = seen[row.ID] || err == nil
		}
	})
}

func TestAddressesAndEmptyCells(t *testing.T) {
	t.Parallel()
	const file = "id,name,e-mail,group,zone\n1,Ann,Ann Lee <ann@example.org>,a,UTC\n2,Bob,bob at example.org\n3,Cy,n/a,,99\n"
	r, err := roster.Read(strings.NewReader(file), "", withGoals)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"ann@example.org|goals interests locale startsAt|",
		`||email: "bob at example.org" is not one address like ann@example.org`,
		"|email goals group interests locale startsAt timeZone|",
	} {
		row := r.Rows[i]
		if got := row.Email + "|" + strings.Join(row.Empty, " ") + "|" + row.Problem; got != want {
			t.Errorf("line %d gave %s, want %s", row.Line, got, want)
		}
	}
}
