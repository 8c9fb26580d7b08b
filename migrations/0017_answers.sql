-- Rows written are most of the bill, and evidence was most of the database. So each of the tables below takes a
-- whole sync in one row. The objects keep every piece of evidence in full, and D1 only what is read across learners.

-- How each submission's questions stand, as last corrected.
ALTER TABLE evidence RENAME TO pieces;
CREATE TABLE evidence (
  learner INTEGER NOT NULL,
  at      INTEGER NOT NULL, -- when it was handed in, which no two of a learner's share
  seq     INTEGER NOT NULL,
  pieces  INTEGER NOT NULL, -- how many marks it has
  marks   TEXT    NOT NULL, -- by question and then by indicator: 0 for wrong, 1 for right, 2 for no answer
  PRIMARY KEY (learner, at)
) WITHOUT ROWID;

-- An id is evd_INCARNATION_SEQ_N. A patch takes its members in order, so the last word on each piece stands.
INSERT INTO evidence
SELECT learner, round(1000 * unixepoch(at, 'subsec')), 0, count(DISTINCT json_array(question_id, indicator)),
  json_patch('{}', json_group_object(question_id, json_object(indicator, iif(kind = 'skipped', 2, supports))
    ORDER BY CAST(substr(id, 5 + instr(substr(id, 5), '_')) AS INTEGER), length(id), id))
FROM pieces WHERE question_id IS NOT NULL AND kind != 'credit' GROUP BY learner, at;
DROP TABLE pieces;

-- Each learner's part in the tallies of questions. An entry is a score and a space, and then the word skipped,
-- or the answer as JSON, or nothing if the answer is not tallied.
CREATE TABLE first_answers (
  learner INTEGER PRIMARY KEY,
  seq     INTEGER NOT NULL,
  entries TEXT    NOT NULL -- by question
);
INSERT INTO first_answers
SELECT learner, max(seq), json_group_object(subject, value || ' ') FROM facts WHERE kind = 'question' GROUP BY learner;

-- The tallies have counted these, and must go on doing so.
CREATE TABLE kept_tallies AS SELECT * FROM tallies WHERE kind = 'question';
DELETE FROM facts WHERE kind = 'question';
INSERT OR REPLACE INTO tallies SELECT * FROM kept_tallies;
DROP TABLE kept_tallies;

-- How many learners have each entry. Only the commonest entries are kept.
ALTER TABLE tallies ADD COLUMN spread TEXT NOT NULL DEFAULT '{}';

DROP TRIGGER fact_added;
CREATE TRIGGER fact_added AFTER INSERT ON facts
BEGIN
  INSERT INTO tallies (course, kind, subject, count, total) VALUES (new.course, new.kind, new.subject, 1, new.value)
  ON CONFLICT DO UPDATE SET count = count + 1, total = total + new.value;
END;

-- What a course's syncs add up.
CREATE TABLE intake (
  course  TEXT    PRIMARY KEY,
  pieces  INTEGER NOT NULL, -- of evidence; a repeated sync counts again
  changes TEXT    NOT NULL  -- that the tallies lack: a comma and then [question, entry, 1 or -1] for each
);
INSERT INTO intake SELECT course, pieces, '' FROM calibration_progress;
ALTER TABLE calibration_progress DROP COLUMN pieces;

CREATE TRIGGER intake_begun AFTER INSERT ON intake
BEGIN
  INSERT OR IGNORE INTO calibration_progress (course) VALUES (new.course);
END;

-- To empty a course's changes is to tally them. A class answers the same questions, so many changes share a write.
CREATE TRIGGER changes_emptied AFTER UPDATE OF changes ON intake WHEN new.changes = '' AND old.changes != ''
BEGIN
  INSERT INTO tallies
  SELECT old.course, 'question', question, sum(learners), sum(learners * CAST(entry AS REAL)), json_group_object(entry, learners)
  FROM (
    SELECT value ->> 0 AS question, value ->> 1 AS entry, sum(value ->> 2) AS learners
    FROM json_each('[' || substr(old.changes, 2) || ']') GROUP BY 1, 2
  ) WHERE learners != 0 GROUP BY question
  ON CONFLICT DO UPDATE SET count = count + excluded.count, total = total + excluded.total, spread = (
    SELECT json_group_object(key, learners) FROM (
      SELECT key, sum(value) AS learners FROM (
        SELECT key, value, 0 AS recent FROM json_each(tallies.spread) UNION ALL SELECT key, value, 1 FROM json_each(excluded.spread)
      ) GROUP BY key HAVING learners > 0 ORDER BY key GLOB '* skipped' DESC, learners DESC, max(recent) DESC LIMIT 100));

  DELETE FROM tallies WHERE course = old.course AND kind = 'question' AND count <= 0
    AND subject IN (SELECT value ->> 0 FROM json_each('[' || substr(old.changes, 2) || ']') WHERE value ->> 2 < 0);
END;

CREATE TRIGGER changes_full AFTER UPDATE OF changes ON intake WHEN octet_length(new.changes) > 32768
BEGIN
  UPDATE intake SET changes = '' WHERE course = new.course;
END;
