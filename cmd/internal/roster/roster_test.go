package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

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
		r, err := roster.Read(strings.NewReader(file), withGoals, roster.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if last := r.Rows[len(r.Rows)-1]; !strings.Contains(string(last.Request)+last.Problem, want) {
			t.Errorf("%q gave %s%s, want %s", file, last.Request, last.Problem, want)
		}
	}
}

func TestIDsAndNames(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"id,name\n=\"00731\",A\n'00733,B\n1001.0,C\n\"=\"\"07\"\"\",D\n1.10,E\n1E11,F":                         "00731=A 00733=B 1001=C 07=D 1.10=E 1E11=F",
		"id,name\n#N/A,A\n#REF!,B\n1E+11,C\n\"1,2e+11\",D\n#BEZUG!,E\n02-Jan,F\nNULL,G\n\"1,001\",H\n9,#NAME?": "! ! ! ! ! ! ! ! !",
		"id,name\n1001,A\n1001\u200B,A\n\u200E1001\u00AD,B":                                                    "1001=A !",
		"id,name\nzoe\u0308,Zoe\u0308\u00A0 Li\u200B\nzoë,Zoë Li\n2,علی\u200Cرضا":                              "zoë=Zoë Li 2=علی\u200Cرضا",
		"id,name,surname\n1,Ann,Lee\n2,Ann Lee,LEE\n3,Leena,Lee\n4,王小明,王\n5,,Li":                               "1=Ann Lee 2=Ann Lee 3=Leena Lee 4=王小明 5=Li",
		"id,first name,name\n1,Ann,Lee\n2,Ann,Ann Lee":                                                         "1=Ann Lee 2=Ann Lee",
		"id,full name,first name,last name\n1,Bob,Robert,Smith":                                                "1=Bob",
		"id,name\n1,A\n2,B\n\nid,name,group\n3,C,g":                                                            "1=A 2=B 3=C",
		"id,name,email\n1,A,a@b.org\nname,id,email\nB,2,b@b.org":                                               "1=A 2=B",
		"id,name\n1,A\nname,group\nB,g":                                                                        "1=A !",
		"id,name,role,language\n1,A,learner,id\n2,B,learner,en":                                                "1=A 2=B",
		"Class 5\nid,name\n": "there are no learners below the header",
	} {
		if got := idsAndNames(file); got != want {
			t.Errorf("%q gave %q, want %q", file, got, want)
		}
	}
}

// idsAndNames shows a row that is refused as "!".
func idsAndNames(file string) string {
	r, err := roster.Read(strings.NewReader(file), withGoals, roster.Options{})
	if err != nil {
		return err.Error()
	}
	var shown []string
	for _, row := range r.Rows {
		if row.Problem == "" {
			shown = append(shown, row.ID+"="+row.Name)
		} else {
			shown = append(shown, "!")
		}
	}
	return strings.Join(shown, " ")
}

func FuzzEveryRowIsEnrolledOrExplained(f *testing.F) {
	for file := range examples {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		r, err := roster.Read(strings.NewReader(file), withGoals, roster.Options{})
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
	r, err := roster.Read(strings.NewReader(file), withGoals, roster.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{
		"ann@example.org|goals interests locale startsAt|",
		`||email: "bob at example.org" is not one address like ann@example.org`,
		"|email goals group interests locale startsAt timeZone|",
	} {
		row := r.Rows[i]
		if got := row.Email + "|" + strings.Join(emptyFields(row.Request), " ") + "|" + row.Problem; got != want {
			t.Errorf("line %d gave %s, want %s", row.Line, got, want)
		}
	}
}

// emptyFields names the fields for which a request to enrol gives nothing, in order.
func emptyFields(request []byte) []string {
	var empty []string
	for path := range strings.FieldsSeq("profile.email goals group profile.interests profile.locale startsAt profile.timeZone") {
		if request != nil && gjson.GetBytes(request, path).String() == "" {
			empty = append(empty, strings.TrimPrefix(path, "profile."))
		}
	}
	return empty
}

// shown has the id, name, address and group of each row, or its line and problem.
func shown(preview roster.Preview) string {
	var rows []string
	for _, row := range preview.Rows {
		if row.Problem == "" {
			rows = append(rows, strings.Join([]string{row.LearnerID, row.Name, row.Email, row.Group}, "|"))
		} else {
			rows = append(rows, fmt.Sprint(row.Line, ": ", row.Problem))
		}
	}
	return preview.Problem + strings.Join(rows, "; ")
}

type choice = map[string]string

func TestRostersAsOtherSystemsWriteThem(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file    string
		columns choice
		want    string
	}{
		{
			"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n" +
				"\"Lee, Bo\",77,X9,blee,Lab B,8\n\"Student, Test\",99,,f00d,Lab B,",
			nil, "77|Lee, Bo||Lab B",
		},
		{"First name,Last name,ID number,Email address,Groups\nBo,Lee,,bo@x.org,G\nCy,Ng,7,cy@x.org,", nil, "bo@x.org|Bo Lee|bo@x.org|G; 7|Cy Ng|cy@x.org|"},
		{"id,name,email\n,Bo,bo@x.org", nil, "bo@x.org|Bo|bo@x.org|"},
		{"id,name,email\n,Bo,bo@x.org\n7,Cy,", nil, "2: learnerId: must not be empty; 7|Cy||"},
		{"Vorname;Nachname;E-Mail-Adresse\nBo;Lee;bo@x.org", nil, "bo@x.org|Bo Lee|bo@x.org|"},
		{"name,email\nBo,bo@x.org\nBo,Bo@X.org\nCy,BO@x.org", nil, "bo@x.org|Bo|bo@x.org|; 4: line 2 has the same id, with other details"},
		{"id,name\nbo,Bo\nBo,Bob", nil, "bo|Bo||; Bo|Bob||"},
		{"Autumn\nNr,Etunimi,Sukunimi\n7,Bo,Lee", choice{"learnerId": "nr", "firstName": "Etunimi", "lastName": "Sukunimi"}, "7|Bo Lee||"},
		{"id,name,email,class\n7,Bo,bo@x.org,G", choice{"learnerId": "email", "group": ""}, "bo@x.org|Bo|bo@x.org|"},
		{"id,name,class\n7,Algebra,Bo", choice{"name": "class"}, "7|Bo||"},
		{"id,name\n7,Bo", choice{"group": "Team"}, `no header row with the column "Team"; the nearest is line 1, with "id, name"`},
		{"id,name\n7,Bo", choice{"team": "id"}, `"team" is not a field of a roster, which has ` + strings.Join(roster.Fields(), ", ")},
	} {
		if got := shown(
			roster.PreviewOf([]byte(c.file), roster.PreviewRequest{Options: roster.Options{Columns: c.columns}}),
		); got != c.want {
			t.Errorf("%q gave %q, want %q", c.file, got, c.want)
		}
	}
}

func TestHeadingsAreOfferedWhenNoneIsKnown(t *testing.T) {
	t.Parallel()
	preview := roster.PreviewOf([]byte("Autumn term\nNr;Etunimi;Sukunimi\n7;Bo;Lee"), roster.PreviewRequest{})
	if got := fmt.Sprint(preview.Headings); preview.Problem == "" || got != "[{Nr } {Etunimi } {Sukunimi }]" {
		t.Errorf("got %s with the problem %q", got, preview.Problem)
	}
}

var pastes = map[string]string{
	"Name\tEmail\nBo Lee\tbo@x.org":                     "bo@x.org|Bo Lee|bo@x.org|",
	"Bo Lee, bo@x.org\r\n\r\nCy Ng, cy at x.org\r\n":    `bo@x.org|Bo Lee|bo@x.org|; 3: email: "cy at x.org" is not one address like ann@example.org`,
	`"Lee, Bo" <bo@x.org>; Ng, Cy <cy@x.org>, di@x.org`: "bo@x.org|Lee, Bo|bo@x.org|; cy@x.org|Ng, Cy|cy@x.org|; di@x.org|di|di@x.org|",
	"1007\tBo\tLee\tbo@x.org\t10B":                      "1007|Bo Lee|bo@x.org|",
	"1007;Bo Lee":                                       "1007|Bo Lee||",
}

func TestPastedListsNeedNoHeader(t *testing.T) {
	t.Parallel()
	for text, want := range pastes {
		if got := shown(roster.PreviewOf([]byte(text), roster.PreviewRequest{Pasted: true})); got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
	chosen := roster.PreviewRequest{Pasted: true, Options: roster.Options{Columns: choice{"group": "Column 3"}}}
	if got := shown(roster.PreviewOf([]byte("Bo Lee\tbo@x.org\t10B"), chosen)); got != "bo@x.org|Bo Lee|bo@x.org|10B" {
		t.Errorf("with a chosen column, got %q", got)
	}
}

func FuzzEveryPastedRowIsEnrolledOrExplained(f *testing.F) {
	for text := range pastes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, row := range roster.PreviewOf([]byte(text), roster.PreviewRequest{Pasted: true}).Rows {
			if _, err := enrolment.Parse(row.Enrolment, withGoals); (err == nil) != (row.Problem == "") {
				t.Fatalf("line %d: %s, %q, %v", row.Line, row.Enrolment, row.Problem, err)
			}
		}
	})
}
