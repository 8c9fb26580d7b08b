package app_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// drill is a course with one quiz that may be taken again and again. Every key is true but that of the first question.
type drill struct {
	questions, indicators int
	firstKey              bool
}

var (
	wideDrill  = drill{questions: 100, indicators: 10, firstKey: true}
	smallDrill = drill{questions: 10, indicators: 1, firstKey: true}
)

func (d drill) publish(p *platform) {
	var indicators, questions []obj
	var skills, ids []string
	targets := obj{}
	for n := range d.indicators {
		skills = append(skills, fmt.Sprint("skill", n))
		indicators = append(indicators, obj{"id": skills[n], "title": "A skill"})
		targets[skills[n]] = 3
	}
	for n := range d.questions {
		ids = append(ids, fmt.Sprint("q", n))
		questions = append(
			questions,
			obj{"id": ids[n], "type": "boolean", "prompt": "Is it?", "answer": n > 0 || d.firstKey, "indicators": skills},
		)
	}
	p.admin("PUT", coursePath, obj{
		"id": "fractions", "title": "A drill", "language": "en", "questions": questions,
		"competencies": []obj{{"id": "all", "title": "All", "indicators": indicators}},
		"goals":        []obj{{"id": "all", "title": "All", "targets": targets}},
		"tasks":        []obj{{"id": "drill", "type": "quiz", "title": "A drill", "questions": ids}},
	})
}

func (d drill) allTrue() obj {
	given := obj{}
	for n := range d.questions {
		given[fmt.Sprint("q", n)] = true
	}
	return answers(given)
}

// takenBy returns a learner who has handed the quiz in so often, an hour apart, and the id of their first evaluation.
func (d drill) takenBy(tb testing.TB, attempts int) (l *learner, first string) {
	tb.Helper()
	p := newPlatform(tb, nil)
	d.publish(p)
	l = p.enrol("ann")
	for n := range attempts {
		receipt := l.send("QUIZ_COMPLETED", "drill", d.allTrue())
		if n == 0 {
			first = receipt.Get("evaluation.id").Str
		}
		l.now = l.now.Add(calendar.Hour)
	}
	return l, first
}

func (l *learner) markFirstQuestion(evaluation string, score int) {
	l.send("MENTOR_GRADED", "", obj{"evaluationId": evaluation, "marks": []obj{{"id": "q0", "score": score}}})
}

func (l *learner) regradeFirstQuestion() reply {
	return l.admin("POST", coursePath+"/regrades", obj{"questionId": "q0"})
}

// reads measures what some work reads from the learner's object: the largest result, and the pieces of evidence in all.
func (l *learner) reads(work func()) (largestBytes, pieces int) {
	o := l.object(l.id)
	o.fail = func(statement string, args []any) error {
		if !strings.HasPrefix(strings.TrimSpace(statement), "SELECT") {
			return nil
		}
		rows, err := query(o.db, statement, args...)
		text := fmt.Sprint(rows)
		largestBytes = max(largestBytes, len(text))
		pieces += strings.Count(text, `"relevance"`)
		return err
	}
	work()
	o.fail = nil
	return largestBytes, pieces
}

// wantModelOfLedger checks the stored model against one that is worked out with the whole ledger in memory.
func (l *learner) wantModelOfLedger() {
	l.t.Helper()
	rows, _ := l.object(l.id).Query(`SELECT state, (
		SELECT json_group_array(json(piece.value)) FROM journal, json_each(evidence) AS piece) FROM enrolments`)
	state, stateErr := domain.DecodeState([]byte(rows[0][0]))
	var ledger []record.Evidence
	if err := errors.Join(stateErr, json.Unmarshal([]byte(rows[0][1]), &ledger)); err != nil {
		l.t.Fatal(err)
	}
	wanted := mastery.Model{}.Clone()
	live := mastery.Live(ledger)
	for _, piece := range live {
		wanted.Add(piece)
	}
	wanted.Train(live)
	got := state.Model
	if !reflect.DeepEqual(got.Indicators, wanted.Indicators) || !reflect.DeepEqual(got.Predictor, wanted.Predictor) || got.Stale != nil {
		l.t.Errorf("the model is %+v, but the ledger gives %+v", got, wanted)
	}
}

func TestACorrectionAndASyncReadTheLedgerInStretches(t *testing.T) {
	t.Parallel()
	l, first := wideDrill.takenBy(t, 4)
	largest, pieces := l.reads(func() { l.markFirstQuestion(first, 0) })
	if largest > 600<<10 || pieces != 4000 {
		t.Errorf("the correction read %d pieces, and %d bytes at once", pieces, largest)
	}
	l.wantModelOfLedger()
	if largest, _ = l.reads(func() { l.pass(calendar.Minute) }); largest > 1<<20 {
		t.Errorf("the sync read %d bytes at once", largest)
	}
	if got := l.d1(`SELECT sum(pieces) FROM evidence`); got != "[[4000]]" {
		t.Errorf("D1 has %s pieces", got)
	}
}

func TestALongRegradeReadsTheLedgerTwice(t *testing.T) {
	t.Parallel()
	l, _ := smallDrill.takenBy(t, 120)
	drill{questions: 10, indicators: 1}.publish(l.platform)
	_, pieces := l.reads(func() { want(t, l.regradeFirstQuestion(), "items.#", "120") })
	// The first of the three steps reads it to foresee the model, and the last with the corrections of the other two.
	if pieces != 1200+1200+100 {
		t.Errorf("the regrade read %d pieces", pieces)
	}
	l.wantModelOfLedger()
}

func TestEveryStepOfALongRegradeConcludesOnTheCorrectedModel(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	publish := func(key int) {
		indicators := []obj{{"id": "basic", "title": "A basic"}, {"id": "skill", "title": "A skill", "requires": []string{"basic"}}}
		p.admin("PUT", coursePath, obj{
			"id": "fractions", "title": "A drill", "language": "en", "policy": obj{"freshAfter": "1h"},
			"competencies": []obj{{"id": "all", "title": "All", "indicators": indicators}},
			"goals":        []obj{{"id": "all", "title": "All", "targets": obj{"skill": 3}}},
			"tasks":        []obj{{"id": "drill", "type": "quiz", "title": "A drill", "questions": []string{"q0", "q1"}}},
			"questions": []obj{
				{"id": "q0", "type": "number", "prompt": "One?", "answer": key, "indicators": []string{"basic"}},
				{"id": "q1", "type": "number", "prompt": "Two?", "answer": 2, "indicators": []string{"skill"}},
			},
		})
	}
	publish(7)
	l := p.enrol("ann")
	for range 52 {
		l.quiz("drill", obj{"q0": 1, "q1": 3})
		l.now = l.now.Add(2 * calendar.Hour)
	}
	want(t, l.list("evaluations"), "49.outcome", `"REMEDIATE"`)
	publish(1)
	l.regradeFirstQuestion()
	// Every attempt still falls short, but the weak basic that called for teaching was the wrong key's doing.
	want(t, l.list("evaluations"), `#(outcome=="REVISE")#|#`, "52")
	l.wantModelOfLedger()
}

func TestTheNextInputMendsTheModelAfterARegradeThatStoppedShort(t *testing.T) {
	t.Parallel()
	l, _ := smallDrill.takenBy(t, 60)
	drill{questions: 10, indicators: 1}.publish(l.platform)
	l.object("ann").fail = func(statement string, args []any) error {
		if strings.Contains(statement, "INSERT INTO journal") && !gjson.Get(args[len(args)-1].(string), "regrade.more").Bool() {
			return errors.New("the disk is full")
		}
		return nil
	}
	l.regradeFirstQuestion()
	l.object("ann").fail = nil
	want(t, l.list("evidence"), "#", "650")
	l.send("WORK_SAVED", "drill", nil)
	l.wantModelOfLedger()
}

// benchmarkHistories runs some work on a usual history and on one ten times as long. The largest
// read stands for memory, since the rules keep nothing of one stretch of the history when they read the next.
func benchmarkHistories(b *testing.B, d drill, usual int, work func(l *learner, first string, round int)) {
	b.Helper()
	for _, attempts := range []int{usual, 10 * usual} {
		b.Run(fmt.Sprintf("attempts=%d", attempts), func(b *testing.B) {
			l, first := d.takenBy(b, attempts)
			b.ReportAllocs()
			round := 0
			for ; b.Loop(); round++ {
				work(l, first, round)
			}
			largest, _ := l.reads(func() { work(l, first, round) })
			b.ReportMetric(float64(largest), "largest-read-B")
		})
	}
}

func BenchmarkCorrection(b *testing.B) {
	benchmarkHistories(b, wideDrill, 10, func(l *learner, first string, round int) { l.markFirstQuestion(first, round%2) })
}

// BenchmarkRegrade turns a key over and back, so that every attempt is marked again each time.
func BenchmarkRegrade(b *testing.B) {
	benchmarkHistories(b, smallDrill, 60, func(l *learner, _ string, round int) {
		drill{questions: 10, indicators: 1, firstKey: round%2 == 1}.publish(l.platform)
		l.regradeFirstQuestion()
	})
}

func BenchmarkRestore(b *testing.B) {
	for _, attempts := range []int{10, 100} {
		b.Run(fmt.Sprintf("pieces=%d", 1000*attempts), func(b *testing.B) {
			l, _ := wideDrill.takenBy(b, attempts)
			backup := string(l.backUp(""))
			for round := 0; b.Loop(); round++ {
				l.ok(reply{status: l.serve(adminToken, "PUT", fmt.Sprint(l.backupPath(), "?replace=true&id=", round), backup).Code})
			}
		})
	}
}

func BenchmarkExport(b *testing.B) {
	benchmarkHistories(b, smallDrill, 200, func(l *learner, _ string, _ int) {
		for query := "?"; query != ""; {
			query = l.serve(adminToken, "GET", "/v1/learners/ann/export"+query, "").Header().Get("Stepwell-Rest")
		}
	})
}
