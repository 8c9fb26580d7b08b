-- Calls to the LLM by UTC day. The row of learner 0 is the whole course's.
CREATE TABLE llm_usage (
  course        TEXT    NOT NULL,
  learner       INTEGER NOT NULL,
  day           TEXT    NOT NULL,
  calls         INTEGER NOT NULL,
  input_tokens  INTEGER NOT NULL DEFAULT 0,
  output_tokens INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (course, learner, day)
) WITHOUT ROWID;

-- A fingerprint of a passage belongs to the first learner who handed it in, so a look-up reads one
-- row for each however large the cohort is.
CREATE TABLE fingerprints (
  course  TEXT    NOT NULL,
  task    TEXT    NOT NULL,
  hash    TEXT    NOT NULL,
  learner INTEGER NOT NULL,
  PRIMARY KEY (course, task, hash)
) WITHOUT ROWID;
