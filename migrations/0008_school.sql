-- The backup of a whole school that this deployment was made from, if any, and how far its restore has come.
CREATE TABLE school_restore (
  only     INTEGER PRIMARY KEY CHECK (only = 1),
  id       TEXT    NOT NULL,
  begun_at INTEGER NOT NULL,
  done     INTEGER NOT NULL DEFAULT 0,
  finished INTEGER NOT NULL DEFAULT 0
);
