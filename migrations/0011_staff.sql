-- Who teaches each course. One who is removed keeps a row with no role, since it voids their tokens there.
CREATE TABLE staff (
  course     TEXT    NOT NULL,
  id         TEXT    NOT NULL,
  role       TEXT    NOT NULL,
  name       TEXT    NOT NULL DEFAULT '',
  email      TEXT    NOT NULL DEFAULT '',
  locale     TEXT    NOT NULL DEFAULT '',
  groups     TEXT    NOT NULL DEFAULT '[]', -- those that a mentor is limited to
  invited_at INTEGER NOT NULL,
  revoked_at INTEGER NOT NULL DEFAULT 0,    -- tokens that were issued up to then do not open this course
  PRIMARY KEY (course, id)
) WITHOUT ROWID;
CREATE INDEX staff_by_email ON staff (lower(email)) WHERE email != '';

-- What a list of courses shows. The title is a copy, which saves loading each course.
CREATE TABLE course_labels (
  course      TEXT    PRIMARY KEY,
  archived_at INTEGER NOT NULL DEFAULT 0,
  version     INTEGER NOT NULL DEFAULT 0, -- that the title is from
  title       TEXT    NOT NULL DEFAULT '{}'
) WITHOUT ROWID;

-- Learners by address, for signing in. A trigger copies it only when it changes, since an index entry is a row written.
ALTER TABLE learners ADD COLUMN email TEXT NOT NULL DEFAULT '';
CREATE INDEX learners_by_email ON learners (email) WHERE email != '';

CREATE TRIGGER learner_added_with_email AFTER INSERT ON learners WHEN new.summary ->> 'email' != ''
BEGIN
  UPDATE learners SET email = lower(new.summary ->> 'email') WHERE number = new.number;
END;

CREATE TRIGGER learner_email AFTER UPDATE OF summary ON learners WHEN lower(coalesce(new.summary ->> 'email', '')) != old.email
BEGIN
  UPDATE learners SET email = lower(coalesce(new.summary ->> 'email', '')) WHERE number = new.number;
END;

-- A roster may spell an id that is an address in another letter case.
CREATE INDEX learners_by_address_id ON learners (lower(id), course) WHERE instr(id, '@');

-- The directory holds a whole course's learners in at most 64 rows, for a search and for the counts of a class.
-- An entry has only what seldom changes, in the order in which d1/directory.go reads it.
ALTER TABLE learners ADD COLUMN entry TEXT GENERATED ALWAYS AS (json_array(
  id,
  summary ->> 'name',
  summary ->> 'email',
  summary ->> 'group',
  summary ->> 'status',
  summary ->> 'startsAt',
  summary ->> 'unit',
  iif(summary ->> 'unit' IS NULL, summary ->> 'currentTaskId', NULL),
  summary ->> 'finishedAt' IS NOT NULL OR summary ->> 'nextAction' IS 'DONE',
  summary ->> 'overdue' IS 1,
  coalesce(instr(summary -> 'concerns', '"nudged"'), 0) > 0,
  coalesce(summary ->> 'mailRefused', 0) != 0
)) VIRTUAL;

CREATE TABLE directory (
  course  TEXT    NOT NULL,
  shard   INTEGER NOT NULL,
  entries TEXT    NOT NULL, -- a JSON object, by the learners' numbers
  PRIMARY KEY (course, shard)
) WITHOUT ROWID;
INSERT INTO directory
SELECT course, number % 64, json_group_object(CAST(number AS TEXT), json(entry)) FROM learners GROUP BY course, number % 64;

CREATE TRIGGER entry_added AFTER INSERT ON learners
BEGIN
  INSERT INTO directory VALUES (new.course, new.number % 64, json_object(CAST(new.number AS TEXT), json(new.entry)))
  ON CONFLICT DO UPDATE SET entries = json_set(entries, '$."' || new.number || '"', json(new.entry));
END;

CREATE TRIGGER entry_changed AFTER UPDATE OF summary ON learners WHEN new.entry != old.entry
BEGIN
  UPDATE directory SET entries = json_set(entries, '$."' || new.number || '"', json(new.entry))
  WHERE course = new.course AND shard = new.number % 64;
END;

CREATE TRIGGER entry_removed AFTER DELETE ON learners
BEGIN
  UPDATE directory SET entries = json_remove(entries, '$."' || old.number || '"') WHERE course = old.course AND shard = old.number % 64;
  DELETE FROM directory WHERE course = old.course AND shard = old.number % 64 AND entries = '{}';
END;

-- Work over a roster, such as an announcement. A course's jobs are done one at a time, in order.
CREATE TABLE jobs (
  number      INTEGER PRIMARY KEY AUTOINCREMENT,
  course      TEXT    NOT NULL,
  id          TEXT    NOT NULL,
  digest      TEXT    NOT NULL,              -- of the request, to tell a repeat
  body        TEXT    NOT NULL,              -- what is to be done, and for whom
  created_at  INTEGER NOT NULL,
  total       INTEGER NOT NULL,
  progress    TEXT    NOT NULL DEFAULT '{}',
  status      TEXT    NOT NULL DEFAULT 'running',
  finished_at INTEGER NOT NULL DEFAULT 0,
  claim       INTEGER NOT NULL DEFAULT 0,    -- only the slice that holds the latest claim may write
  due_at      INTEGER NOT NULL DEFAULT 0,    -- when the next slice may begin
  UNIQUE (course, id)
);
CREATE INDEX jobs_by_course ON jobs (course);
CREATE INDEX jobs_running ON jobs (course) WHERE status = 'running';
CREATE INDEX jobs_by_age ON jobs (finished_at) WHERE status != 'running';

-- One learner's part in a job. The key lets an erasure find it with no index.
CREATE TABLE job_items (
  job      INTEGER NOT NULL,
  learner  TEXT    NOT NULL,
  position INTEGER NOT NULL,            -- tells apart two rows of a roster that have one id
  line     INTEGER NOT NULL DEFAULT 0,  -- in the roster's file
  outcome  TEXT    NOT NULL DEFAULT 'pending',
  body     TEXT    NOT NULL DEFAULT '', -- a roster's row while it is pending, and then the result
  PRIMARY KEY (job, learner, position)
) WITHOUT ROWID;
CREATE INDEX job_items_failed ON job_items (job, learner, position) WHERE outcome = 'failed';
