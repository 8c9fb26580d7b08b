-- A mention names a learner by their id, since a restored record may name one who is not on the roster yet.
-- Erasing that learner deletes the row.
ALTER TABLE mentions RENAME TO mentions_by_number;
CREATE TABLE mentions (
  named   TEXT    NOT NULL,
  course  TEXT    NOT NULL,
  learner INTEGER NOT NULL,
  PRIMARY KEY (named, course, learner)
) WITHOUT ROWID;
CREATE INDEX mentions_by_seat ON mentions (learner);
INSERT INTO mentions SELECT l.id, l.course, m.learner FROM mentions_by_number m CROSS JOIN learners l ON l.number = m.named;
DROP TABLE mentions_by_number;

-- The tickets so far name learners in their summaries, as: the earlier work of learner "ID".
-- This has a row for each, with the rest of the summary from the id on.
CREATE TABLE summary_names AS
WITH RECURSIVE after_name (course, created_at, id, learner, rest, found) AS (
  SELECT course, created_at, id, learner, body ->> 'summary', 0 FROM tickets WHERE kind = 'authorship'
  UNION ALL
  SELECT course, created_at, id, learner, substr(rest, instr(rest, 'of learner "') + length('of learner "')), 1
  FROM after_name WHERE instr(rest, 'of learner "')
)
SELECT course, created_at, id, learner, rest FROM after_name WHERE found;

-- The restores so far recorded no mention. An id that the summary spells with an escape cannot be read here.
INSERT OR IGNORE INTO mentions
SELECT substr(rest, 1, instr(rest, '"') - 1), course, learner FROM summary_names
WHERE instr(rest, '"') AND NOT instr(substr(rest, 1, instr(rest, '"')), char(92));

-- A summary that was cut short inside an id loses that part, which may be of a learner who is erased.
UPDATE tickets
SET body = json_set(body, '$.summary', substr(body ->> 'summary', 1, length(body ->> 'summary') - length(n.rest) - length(' "')) || '…')
FROM summary_names n
WHERE (n.course, n.created_at, n.id) = (tickets.course, tickets.created_at, tickets.id) AND NOT instr(n.rest, '"');

DROP TABLE summary_names;
