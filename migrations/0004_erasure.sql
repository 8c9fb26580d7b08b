-- Tallies follow when a learner's facts are purged. One that nobody is left in goes too, since its
-- subject may be a word that the learner wrote.
CREATE TRIGGER fact_removed AFTER DELETE ON facts
BEGIN
  UPDATE tallies SET count = count - 1, total = total - old.value WHERE course = old.course AND kind = old.kind AND subject = old.subject;
  DELETE FROM tallies WHERE course = old.course AND kind = old.kind AND subject = old.subject AND count <= 0;
END;

CREATE INDEX fingerprints_by_learner ON fingerprints (learner);

-- Whose records may name whom, as the source of copied work. Erasing the source takes the name out of them.
CREATE TABLE mentions (
  named   INTEGER NOT NULL,
  learner INTEGER NOT NULL,
  PRIMARY KEY (named, learner)
) WITHOUT ROWID;
CREATE INDEX mentions_by_learner ON mentions (learner);

-- The tickets so far name them in their summaries, as: the earlier work of learner "ID".
WITH RECURSIVE after_name (course, learner, rest, found) AS (
  SELECT course, learner, body ->> 'summary', 0 FROM tickets WHERE kind = 'authorship'
  UNION ALL
  SELECT course, learner, substr(rest, instr(rest, 'of learner "') + length('of learner "')), 1 FROM after_name WHERE instr(rest, 'of learner "')
)
INSERT OR IGNORE INTO mentions
SELECT l.number, a.learner FROM after_name a CROSS JOIN learners l
WHERE a.found AND l.course = a.course AND l.id = substr(a.rest, 1, instr(a.rest, '"') - 1);
