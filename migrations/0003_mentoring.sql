-- The cohort by group and by need. calm is the need negated, so that one comparison pages through it.
-- Triggers copy both out of the summary only when they change, since each index entry is a row written.
ALTER TABLE learners ADD COLUMN grp TEXT NOT NULL DEFAULT '';
ALTER TABLE learners ADD COLUMN calm INTEGER NOT NULL DEFAULT 0;
CREATE INDEX learners_by_need ON learners (course, calm);
CREATE INDEX learners_by_group ON learners (course, grp) WHERE grp != '';
CREATE INDEX learners_by_group_need ON learners (course, grp, calm) WHERE grp != '';

CREATE TRIGGER learner_need AFTER UPDATE OF summary ON learners WHEN -(new.summary ->> 'need') != old.calm
BEGIN
  UPDATE learners SET calm = -(new.summary ->> 'need') WHERE number = new.number;
END;

CREATE TRIGGER learner_group AFTER UPDATE OF summary ON learners WHEN coalesce(new.summary ->> 'group', '') != old.grp
BEGIN
  UPDATE learners SET grp = coalesce(new.summary ->> 'group', '') WHERE number = new.number;
  UPDATE tickets SET grp = coalesce(new.summary ->> 'group', '') WHERE learner = new.number;
END;

-- The inbox. Every mix of filters has an index, so a page reads in proportion to its size.
ALTER TABLE tickets ADD COLUMN grp TEXT NOT NULL DEFAULT '';
ALTER TABLE tickets ADD COLUMN assignee TEXT NOT NULL DEFAULT '';
ALTER TABLE tickets ADD COLUMN context TEXT;
DROP INDEX tickets_by_status;
CREATE INDEX tickets_by_learner ON tickets (learner);
CREATE INDEX tickets_by_kind ON tickets (course, status, kind, created_at, id);
CREATE INDEX tickets_by_assignee ON tickets (course, assignee, status, kind, created_at, id);
CREATE INDEX tickets_by_group ON tickets (course, grp, status, kind, created_at, id) WHERE grp != '';
CREATE INDEX tickets_by_group_assignee ON tickets (course, grp, assignee, status, kind, created_at, id) WHERE grp != '';

-- What mentors have added to a course's knowledge. It belongs to no version.
CREATE TABLE knowledge (
  number     INTEGER PRIMARY KEY AUTOINCREMENT,
  course     TEXT    NOT NULL,
  question   TEXT    NOT NULL,
  answer     TEXT    NOT NULL,
  author     TEXT    NOT NULL,
  created_at INTEGER NOT NULL,
  UNIQUE (course, question)
);
CREATE INDEX knowledge_by_course ON knowledge (course);

-- The author's insights. A sync only ever upserts a learner's facts, and the triggers keep the sums.
CREATE TABLE facts (
  course  TEXT    NOT NULL,
  learner INTEGER NOT NULL,
  kind    TEXT    NOT NULL,
  subject TEXT    NOT NULL,
  key     TEXT    NOT NULL,
  value   REAL    NOT NULL,
  seq     INTEGER NOT NULL,
  PRIMARY KEY (course, learner, kind, subject, key)
) WITHOUT ROWID;

CREATE TABLE tallies (
  course  TEXT    NOT NULL,
  kind    TEXT    NOT NULL,
  subject TEXT    NOT NULL,
  count   INTEGER NOT NULL,
  total   REAL    NOT NULL,
  PRIMARY KEY (course, kind, subject)
) WITHOUT ROWID;

CREATE TRIGGER fact_added AFTER INSERT ON facts
BEGIN
  INSERT INTO tallies VALUES (new.course, new.kind, new.subject, 1, new.value)
  ON CONFLICT DO UPDATE SET count = count + 1, total = total + new.value;
END;

CREATE TRIGGER fact_changed AFTER UPDATE OF value ON facts WHEN new.value != old.value
BEGIN
  UPDATE tallies SET total = total + new.value - old.value WHERE course = new.course AND kind = new.kind AND subject = new.subject;
END;
