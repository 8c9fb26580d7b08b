-- The codes of mailed links that have signed someone in, until they expire. They name nobody.
CREATE TABLE spent_codes (
  code       TEXT    PRIMARY KEY, -- a digest
  claim      TEXT    NOT NULL,    -- a digest of the request's id, which alone may come again
  expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX spent_codes_by_expiry ON spent_codes (expires_at);

-- The sign-in links that were sent in the last day and led to no sign-in, so that nobody can flood an inbox.
CREATE TABLE sign_in_links (
  box TEXT    NOT NULL, -- a keyed digest of the address
  id  TEXT    NOT NULL,
  at  INTEGER NOT NULL,
  PRIMARY KEY (box, id)
) WITHOUT ROWID;

-- Whether a member of staff wants the digest of a course, and when they may next get one.
CREATE TABLE digests (
  course TEXT    NOT NULL,
  staff  TEXT    NOT NULL,
  off    INTEGER NOT NULL DEFAULT 0,
  due_at INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (course, staff)
) WITHOUT ROWID;

-- The choice goes with the address, which one who is removed no longer has.
CREATE TRIGGER digest_forgotten AFTER UPDATE OF email ON staff WHEN lower(new.email) != lower(old.email)
BEGIN
  DELETE FROM digests WHERE course = old.course AND staff = old.id;
END;

-- The sign-in links and the mail to staff that the provider did not take. A learner's other mail is counted among their facts.
CREATE TABLE unsent_mail (
  key TEXT    PRIMARY KEY,
  at  INTEGER NOT NULL
) WITHOUT ROWID;

-- The operator's checks read these across courses. Both stay empty while all is well.
CREATE INDEX facts_of_loss ON facts (value) WHERE kind IN ('undelivered', 'unreported', 'unmailed');
CREATE INDEX tickets_of_fault ON tickets (course) WHERE status = 'open' AND body ->> 'fault' IS NOT NULL;
