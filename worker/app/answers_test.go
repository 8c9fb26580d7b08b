package app_test

import (
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

// withLongLedger returns a learner who has handed in a quiz of 100 questions, with 10 indicators each, so many times.
// Every answer is wrong. The first question of each attempt is put right after the last, and the second attempt is marked late.
func withLongLedger(tb testing.TB, attempts int) *learner {
	tb.Helper()
	p := newPlatform(tb, nil)
	p.publish(nil)
	l := p.enrol("ann")
	p.d1(fmt.Sprintf(`
		WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)
		INSERT INTO evidence
		SELECT 'fractions', 1, printf('evd_x_%%d_%%d', iif(i / 1000 = 1, 5000, i / 1000 + 1), i %% 1000), 'e', 't',
			'q' || (i %% 1000 / 10), 'i' || (i %% 10), 'closed', strftime('%%Y-%%m-%%dT%%H:%%M:%%fZ', 1791194400 + i / 1000, 'unixepoch'),
			0, 1, 1, 0, NULL FROM n;
		INSERT INTO evidence
		SELECT course, learner, 'evd_x_9000_' || row_number() OVER (), event_id, task_id, question_id, indicator, kind, at, 1, 1, 1, 1, id
		FROM evidence WHERE question_id = 'q0'`, attempts*1000))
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
	if parts != 4 || file != "learner,item,skills,correct\r\n"+strings.Repeat(attempt, attempts) {
		t.Errorf("the file has %d lines in %d parts: %.300q", strings.Count(file, "\n"), parts, file)
	}
}

func TestALongLedgerAmongShortOnesIsReadOnceAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	l := withLongLedger(t, 9)
	l.enrol("bo", obj{"group": "b"}).quiz("start", obj{"cmp1": "a"})
	l.pass(calendar.Minute)
	file, _ := l.download(adminToken, coursePath+"/answers.csv")
	if strings.Count(file, "\nann,") != 900 || !strings.HasSuffix(file, ",0\r\nbo,cmp1,compare,1\r\n") {
		t.Errorf("the file has %d lines, and ends with %q", strings.Count(file, "\n"), file[len(file)-60:])
	}
	// Each stretch names its own submissions and the input that corrected them, and no other.
	if got := l.d1(`SELECT json_array_length(inputs) FROM ledger_stretches ORDER BY until`); got != "[[8] [3]]" {
		t.Errorf("the stretches name %s inputs", got)
	}
	if file, _ = l.download(adminToken, coursePath+"/answers.csv?group=b"); strings.Contains(file, "ann") {
		t.Error("the file of one group has a learner of another")
	}
	l.erase()
	if l.pass(calendar.Minute); l.d1(`SELECT * FROM ledger_stretches`) != "[]" {
		t.Error("the stretches outlast their learner")
	}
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
