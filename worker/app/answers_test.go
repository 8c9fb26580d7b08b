package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
	"stepwell/domain/record"
)

// withLongLedger returns a learner who has handed in a quiz of 100 questions, with 10 indicators each, so many times.
// Every answer is wrong. The first question of each attempt is put right after the last, and the second attempt is marked late.
func withLongLedger(tb testing.TB, attempts int) *learner {
	tb.Helper()
	p := newPlatform(tb, nil)
	p.publish(nil)
	l := p.enrol("ann")
	changes := cohort.Changes{
		Member: cohort.Member{
			Course:      "fractions",
			Learner:     "ann",
			Incarnation: strings.Trim(p.d1(`SELECT incarnation FROM learners`), "[]"),
		},
		Summary: "{}",
	}
	sync := func(attempt, questions int, right bool) {
		var pieces []record.Evidence
		for i := range 10 * questions {
			question, indicator := fmt.Sprint("q", i/10), fmt.Sprint("i", i%10)
			pieces = append(
				pieces,
				record.Evidence{QuestionID: question, Indicator: indicator, At: p.now + calendar.Time(attempt), Supports: right},
			)
		}
		changes.Through++
		changes.Evidence = string(encode.JSON(pieces))
		if err := p.countedDB().Sync(tb.Context(), changes); err != nil {
			tb.Fatal(err)
		}
	}
	for attempt := range attempts {
		if attempt != 1 {
			sync(attempt, 100, false)
		}
	}
	sync(1, 100, false)
	for attempt := range attempts {
		sync(attempt, 1, true)
	}
	return l
}

func TestOneLearnersLongLedgerComesInParts(t *testing.T) {
	t.Parallel()
	const attempts = 18
	attempt := "ann,q0,i0;i1;i2;i3;i4;i5;i6;i7;i8;i9,1\r\n"
	for q := 1; q < 100; q++ {
		attempt += fmt.Sprintf("ann,q%d,i0;i1;i2;i3;i4;i5;i6;i7;i8;i9,0\r\n", q)
	}
	file, parts := withLongLedger(t, attempts).download(adminToken, coursePath+"/answers.csv")
	if parts != 3 || file != "learner,item,skills,correct\r\n"+strings.Repeat(attempt, attempts) {
		t.Errorf("the file has %d lines in %d parts: %.300q", strings.Count(file, "\n"), parts, file)
	}
}

func TestALongLedgerAmongShortOnesIsReadOnce(t *testing.T) {
	t.Parallel()
	l := withLongLedger(t, 9)
	l.enrol("bo", obj{"group": "b"}).quiz("start", obj{"cmp1": "a"})
	l.pass(calendar.Minute)
	file, _ := l.download(adminToken, coursePath+"/answers.csv")
	if strings.Count(file, "\nann,") != 900 || !strings.HasSuffix(file, ",0\r\nbo,cmp1,compare,1\r\n") {
		t.Errorf("the file has %d lines, and ends with %q", strings.Count(file, "\n"), file[len(file)-60:])
	}
	if file, _ = l.download(adminToken, coursePath+"/answers.csv?group=b"); strings.Contains(file, "ann") {
		t.Error("the file of one group has a learner of another")
	}
}

func TestTheFirstReleasesEvidenceAndTalliesAreCarriedOver(t *testing.T) {
	t.Parallel()
	const released = 4
	p := newPlatform(t, nil)
	p.useEmptyD1()
	p.migrate(migrationFiles()[:released])
	// The answer to a was wrong, and then right, and then wrong again. That to b was wrong and was credited, and c was skipped.
	p.d1(`INSERT INTO learners (course, id, incarnation, enrolled_at, summary) VALUES ('fractions', 'ann', 'x', 0, '{}');
		WITH piece (id, question, indicator, kind, second, good, independent, supersedes) AS (VALUES
			('2_9', 'b', 'add', 'closed', 1, 0, 1, NULL), ('2_10', 'a', 'compare', 'closed', 1, 0, 1, NULL),
			('2_11', 'a', 'add', 'closed', 1, 0, 1, NULL), ('2_12', 'c', 'add', 'skipped', 1, 0, 1, NULL),
			('3_1', NULL, 'add', 'project', 2, 1, 1, NULL), ('4_1', 'a', 'add', 'closed', 3, 1, 1, NULL),
			('9_1', 'a', 'compare', 'closed', 1, 1, 1, '2_10'), ('9_2', 'a', 'add', 'closed', 1, 1, 1, '2_11'),
			('10_1', 'a', 'compare', 'closed', 1, 0, 1, '9_1'), ('10_2', 'a', 'add', 'closed', 1, 0, 1, '9_2'),
			('11_1', 'b', 'add', 'closed', 1, 1, 0, '2_9'))
		INSERT INTO evidence SELECT 'fractions', 1, 'evd_x_' || id, 'e', 't', question, indicator, kind,
			'2026-10-05T10:00:00.00' || second || 'Z', good, 1, independent, good, 'evd_x_' || supersedes FROM piece;
		INSERT INTO facts VALUES ('fractions', 1, 'question', 'cmp1', '', 0.5, 2)`)
	p.migrate(migrationFiles()[released:])
	p.publish(nil)
	file, _ := p.download(adminToken, coursePath+"/answers.csv")
	if file != "learner,item,skills,correct\r\nann,b,add,0\r\nann,a,compare;add,0\r\nann,a,add,1\r\n" {
		t.Errorf("the answers are %q", file)
	}
	const tally = `SELECT subject, count, total FROM tallies`
	p.wantRows(tally, "[[cmp1 1 0.5]]")
	if err := p.countedDB().Purge(t.Context(), cohort.Seat{Member: cohort.Member{Course: "fractions"}, Number: 1}); err != nil {
		t.Fatal(err)
	}
	p.wantRows(tally, "[]")
}

func BenchmarkAnswersOfOneLearner(b *testing.B) {
	for _, attempts := range []int{10, 100} {
		b.Run(fmt.Sprint(attempts, "attempts"), func(b *testing.B) {
			l := withLongLedger(b, attempts)
			for b.Loop() {
				l.download(adminToken, coursePath+"/answers.csv")
			}
		})
	}
}
