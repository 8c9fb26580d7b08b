package store

import (
	"fmt"

	"github.com/tidwall/gjson"

	"stepwell/domain/authorship"
	"stepwell/domain/record"
)

// fromFormat1 brings records of format 1 up to date. It adds the best scores, and turns the signals that
// were stored as sentences into data, so that no sentence names another learner.
func (s *Store) fromFormat1() error {
	if err := s.findBestScores(); err != nil {
		return err
	}
	c := converter{store: s, signals: map[string][]record.Signal{}}
	if err := c.convertDoubts(); err != nil || len(c.signals) == 0 {
		return err
	}
	if err := c.convertTickets("enrolments", "state", "$.tickets"); err != nil {
		return err
	}
	if err := c.convertTickets("journal", "tickets", "$"); err != nil {
		return err
	}
	if err := c.convertNotices(); err != nil {
		return err
	}
	// Nothing reads the body of a webhook that was given up on.
	return s.exec(`UPDATE journal SET input = json_replace(input, '$.result.effect.notice.body', '')
		WHERE input ->> '$.result.effect.notice.type' LIKE 'ticket.%'`)
}

// converter converts one object's records.
type converter struct {
	store *Store
	// signals holds those of each evaluation that has a doubt, by its id.
	signals map[string][]record.Signal
}

// suspicionOf returns what takes the place of a stored ticket's summary.
func (c converter) suspicionOf(ticket string) string {
	return jsonText(record.Suspicion{
		TaskTitle: authorship.TitleFromFormat1(gjson.Get(ticket, "summary").Str),
		Signals:   c.signals[gjson.Get(ticket, "evaluationId").Str],
	})
}

func (c converter) convertDoubts() error {
	type doubted struct {
		Key     int64
		ID      string
		Reasons []string
	}
	evaluations, err := decodeAll[doubted](c.store, `
		SELECT json_object('Key', key, 'ID', body ->> 'id', 'Reasons', json(body -> '$.doubt.reasons'))
		FROM evaluations WHERE body -> '$.doubt.reasons' IS NOT NULL`)
	if err != nil {
		return err
	}
	for _, e := range evaluations {
		c.signals[e.ID] = authorship.SignalsFromFormat1(e.Reasons)
		err := c.store.exec(`UPDATE evaluations SET body = json_set(json_remove(body, '$.doubt.reasons'), '$.doubt.signals', json(?))
			WHERE key = ?`, jsonText(c.signals[e.ID]), e.Key)
		if err != nil {
			return err
		}
	}
	return nil
}

// convertTickets converts the authorship tickets in the list that a column has at a JSON path.
func (c converter) convertTickets(table, column, list string) error {
	rows, err := c.store.query(fmt.Sprintf(`
		SELECT stored.rowid, ticket.key, ticket.value FROM %s AS stored, json_each(stored.%s, ?) AS ticket
		WHERE ticket.value ->> 'kind' = 'authorship'`, table, column), list)
	if err != nil {
		return err
	}
	update := fmt.Sprintf(`UPDATE %s SET %s = json_set(%[2]s, ?1 || '.summary', '', ?1 || '.suspicion', json(?2)) WHERE rowid = ?3`,
		table, column)
	for _, row := range rows {
		path := fmt.Sprintf("%s[%d]", list, row.Int(1))
		if err := c.store.exec(update, path, c.suspicionOf(row[2]), row.Int(0)); err != nil {
			return err
		}
	}
	return nil
}

// convertNotices converts the authorship tickets in the webhooks that wait to be sent.
func (c converter) convertNotices() error {
	rows, err := c.store.query(`
		SELECT rowid, effect ->> '$.notice.body' -> '$.data.ticket', json_set(effect ->> '$.notice.body', '$.data.ticket.summary', '')
		FROM outbox WHERE effect ->> '$.notice.body' ->> '$.data.ticket.kind' = 'authorship'`)
	if err != nil {
		return err
	}
	const update = `UPDATE outbox SET effect = json_set(effect, '$.notice.body', ?, '$.notice.suspicion', json(?)) WHERE rowid = ?`
	for _, row := range rows {
		if err := c.store.exec(update, row[2], c.suspicionOf(row[1]), row.Int(0)); err != nil {
			return err
		}
	}
	return nil
}

// findBestScores gives the states of format 1 the best score on each task, which that did not keep.
// It follows cohort.Bests, which sees to every later score.
func (s *Store) findBestScores() error {
	return s.exec(`
		UPDATE enrolments SET state = json_set(state, '$.best', json((
			SELECT json_group_object(task, json_object('score', score, 'seq', seq)) FROM (
				SELECT body ->> 'taskId' AS task, max(body ->> 'score') AS score, key & ?2 AS seq FROM evaluations
				WHERE key >> ?1 = enrolments.number AND body ->> 'outcome' IS NOT NULL AND body -> 'faults' IS NULL GROUP BY 1))))`,
		seqBits, int64(seqMax))
}
