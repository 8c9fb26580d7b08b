-- The learning systems that may launch courses. The three lists are JSON.
CREATE TABLE lti_platforms (
  id          TEXT NOT NULL PRIMARY KEY,
  issuer      TEXT NOT NULL,
  client_id   TEXT NOT NULL,
  name        TEXT NOT NULL,
  auth_url    TEXT NOT NULL,
  token_url   TEXT NOT NULL,
  jwks_url    TEXT NOT NULL,
  deployments TEXT NOT NULL,
  courses     TEXT NOT NULL,
  origins     TEXT NOT NULL,
  UNIQUE (issuer, client_id)
) WITHOUT ROWID;

-- The tool's signing keys, of which the highest number signs. The private half is encrypted under TOKEN_SECRET.
CREATE TABLE lti_keys (
  number     INTEGER PRIMARY KEY,
  created_at INTEGER NOT NULL,
  public     TEXT    NOT NULL,
  sealed     TEXT    NOT NULL
);

-- A platform's own courses, as far as they have launched one of ours and offer their roster.
CREATE TABLE lti_classes (
  course      TEXT NOT NULL,
  id          TEXT NOT NULL,
  platform    TEXT NOT NULL,
  title       TEXT NOT NULL,
  members_url TEXT NOT NULL,
  PRIMARY KEY (course, id)
) WITHOUT ROWID;

-- The grades that a platform does not have. A row goes when that learner's grade in that column arrives.
CREATE TABLE lti_refusals (
  course    TEXT    NOT NULL,
  learner   INTEGER NOT NULL,
  col       TEXT    NOT NULL,
  platform  TEXT    NOT NULL,
  task      TEXT    NOT NULL,
  scored_at INTEGER NOT NULL,
  retrying  INTEGER NOT NULL,
  reason    TEXT    NOT NULL,
  PRIMARY KEY (course, learner, col)
) WITHOUT ROWID;
