-- Times are Unix milliseconds. Courses and the roster are the truth; the rest is a copy of what
-- the learners' objects hold.

CREATE TABLE courses (
  id           TEXT    NOT NULL,
  version      INTEGER NOT NULL,
  digest       TEXT    NOT NULL,
  chunks       INTEGER NOT NULL,
  published_at INTEGER NOT NULL,
  PRIMARY KEY (id, version)
) WITHOUT ROWID;

-- Chunks are keyed by content and written before the row in courses, which makes a version appear
-- whole or not at all without a transaction.
CREATE TABLE course_chunks (
  digest   TEXT    NOT NULL,
  position INTEGER NOT NULL,
  content  TEXT    NOT NULL,
  PRIMARY KEY (digest, position)
);

CREATE TABLE learners (
  number      INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused, so no late write meets another learner
  course      TEXT    NOT NULL,
  id          TEXT    NOT NULL,
  incarnation TEXT    NOT NULL,
  enrolled_at INTEGER NOT NULL,
  seq         INTEGER NOT NULL DEFAULT 0,        -- how far into the journal summary and wake_at are
  summary     TEXT    NOT NULL,
  wake_at     INTEGER,                           -- the learner's earliest timer
  UNIQUE (id, course)
);
CREATE INDEX learners_by_course ON learners (course);
CREATE INDEX learners_by_wake ON learners (course, wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE evidence (
  course      TEXT    NOT NULL,
  learner     INTEGER NOT NULL,
  id          TEXT    NOT NULL,
  event_id    TEXT    NOT NULL,
  task_id     TEXT,
  question_id TEXT,
  indicator   TEXT    NOT NULL,
  kind        TEXT    NOT NULL,
  at          TEXT    NOT NULL, -- RFC 3339
  score       REAL    NOT NULL,
  strength    REAL    NOT NULL,
  independent INTEGER NOT NULL,
  supports    INTEGER NOT NULL,
  supersedes  TEXT,
  PRIMARY KEY (course, learner, id)
) WITHOUT ROWID;

CREATE TABLE tickets (
  course     TEXT    NOT NULL,
  created_at TEXT    NOT NULL, -- RFC 3339
  id         TEXT    NOT NULL,
  learner    INTEGER NOT NULL,
  seq        INTEGER NOT NULL,
  kind       TEXT    NOT NULL,
  status     TEXT    NOT NULL,
  body       TEXT    NOT NULL,
  PRIMARY KEY (course, created_at, id)
) WITHOUT ROWID;
CREATE INDEX tickets_by_status ON tickets (course, status, created_at, id);

-- A learner's revocation is kept in their own object, so that their requests need no D1.
CREATE TABLE mentor_revocations (
  mentor     TEXT    PRIMARY KEY,
  revoked_at INTEGER NOT NULL
) WITHOUT ROWID;
