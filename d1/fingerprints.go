package d1

import (
	"context"
	"slices"
	"strings"

	"stepwell/domain/cohort"
)

// ClaimFingerprints gives a learner those of a project's fingerprints that nobody has yet.
// It returns the other learner who holds the most of them, and which, or "" and none.
func (db DB) ClaimFingerprints(ctx context.Context, m cohort.Member, task string, hashes []string) (string, []string, error) {
	args := memberArgs(m, task, jsonText(hashes))
	err := db.write(ctx,
		Statement{`INSERT OR IGNORE INTO fingerprints SELECT ?1, ?4, value, member.number FROM ` + member + `, json_each(?5)`, args},
		Statement{`INSERT OR IGNORE INTO mentions SELECT l.id, ?1, member.number FROM ` + member + `
			CROSS JOIN fingerprints f CROSS JOIN learners l ON l.number = f.learner
			WHERE f.course = ?1 AND f.task = ?4 AND f.hash IN (SELECT value FROM json_each(?5)) AND f.learner != member.number
			GROUP BY +f.learner HAVING count(*) >= ?6`, append(slices.Clone(args), cohort.OverlapMin*float64(len(hashes)))},
	)
	if err != nil {
		return "", nil, err
	}
	var other, shared string
	err = db.query(ctx, `
		SELECT l.id, group_concat(f.hash, ' ') FROM fingerprints f CROSS JOIN learners l ON l.number = f.learner
		WHERE f.course = ?1 AND f.task = ?4 AND f.hash IN (SELECT value FROM json_each(?5)) AND (l.id, l.incarnation) != (?2, ?3)
		GROUP BY l.number ORDER BY count(*) DESC, l.number LIMIT 1`, args, into(&other, &shared))
	return other, strings.Fields(shared), err
}
