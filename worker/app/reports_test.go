package app_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

func (p *platform) sheet(name string) (rows [][]string, parts int) {
	p.t.Helper()
	file, parts := p.download(adminToken, coursePath+"/"+name)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\uFEFF"))).ReadAll()
	if err != nil {
		p.t.Fatal(err)
	}
	return rows, parts
}

func TestNoCellOfTheReportIsAFormula(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	names := [][2]string{
		{"=1+1", "'=1+1"}, {" @SUM(A1)", "' @SUM(A1)"}, {"-2", "'-2"}, {"＋1", "'＋1"}, {"x;=1", "x;'=1"}, {`x;"=1`, `x;'"=1`},
		{`Nguyễn, "An"`, `Nguyễn, "An"`}, {"Anne-Marie", "Anne-Marie"},
	}
	for _, name := range names {
		p.enrol(name[0], obj{"group": name[0]})
	}
	p.pass(calendar.Minute)
	rows, _ := p.sheet("report.csv")
	for i, name := range names {
		if row := rows[i+1]; row[0] != name[1] || row[1] != name[1] || row[2] != name[1] || row[6] != "2026-10-05 10:00" {
			t.Errorf("%q gives %q", name[0], row)
		}
	}
	if file, _ := p.download(adminToken, coursePath+"/report.csv"); !strings.HasPrefix(file, "\uFEFFlearnerId,") ||
		!strings.Contains(file, ",goal:basics,level:compare,level:add,level:decimal\r\n") {
		t.Errorf("%.300q", file)
	}
}

func TestAnswersAreListedAsTheyStandInTheOrderGiven(t *testing.T) {
	t.Parallel()
	twoSkills := with("questions", "add1", obj{"indicators": []string{"decimal", "add"}})
	l := start(t, nil, twoSkills, with("questions", "cmp1", obj{"answer": "c"}))
	for range 8 { // so that the ids' numbers grow a digit
		l.send("WORK_SAVED", "", nil)
	}
	l.quiz("start", obj{"cmp1": "a", "add1": "a"})
	l.quiz("comparing", obj{"cmp2": "c", "whole": false})
	l.send("MENTOR_OBSERVED", "", obj{"indicator": "add", "score": 1, "note": "Good."})
	l.publish(nil, twoSkills)
	l.admin("POST", regrades, obj{"questionId": "cmp1"})
	l.pass(calendar.Minute)
	const rows = "learner,item,skills,correct\r\nann,cmp1,compare,1\r\nann,add1,decimal;add,0\r\nann,cmp2,compare,1\r\nann,whole,compare,0\r\n"
	if file, _ := l.download(adminToken, coursePath+"/answers.csv"); file != rows {
		t.Errorf("%q", file)
	}
}

func TestLongFilesComeInPartsThatJoinUp(t *testing.T) {
	t.Parallel()
	const learners = 5000
	l := start(t, nil)
	l.quiz("start", rightStart)
	l.pass(calendar.Minute)
	l.d1(fmt.Sprintf(`
		WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO learners (course, id, incarnation, enrolled_at, summary) SELECT course, 'l' || i, i, enrolled_at, summary FROM n, learners;
		INSERT INTO evidence SELECT number, at, 0, pieces, marks FROM evidence, learners WHERE number > 1`, learners))
	for name, each := range map[string]int{"report.csv": 1, "answers.csv": 3} {
		rows, parts := l.sheet(name)
		counts := map[string]int{}
		for _, row := range rows[1:] {
			counts[row[0]]++
		}
		if parts < 2 || len(counts) != learners || len(rows) != 1+each*learners {
			t.Errorf("%s has %d rows of %d learners in %d parts", name, len(rows), len(counts), parts)
		}
	}
	link := l.serve(adminToken, "GET", coursePath+"/report.csv?parts=true", "").Header().Get("Link")
	if !strings.HasPrefix(link, "<"+coursePath+"/report.csv?parts=true&after=") {
		t.Errorf("the link is %q", link)
	}
}
