-- Every mentor who was issued a token or has used one, so that revoking a misspelt id can say so.
CREATE TABLE mentors (
  id TEXT PRIMARY KEY
) WITHOUT ROWID;

-- The mentors so far are known only by the traces of their work.
INSERT INTO mentors
SELECT assignee FROM tickets WHERE assignee NOT IN ('', 'admin')
UNION SELECT author FROM knowledge WHERE author != 'admin';

-- The tokens that mentors have voided by signing out, until they expire. A learner's are in their own object.
CREATE TABLE mentor_sign_outs (
  mentor     TEXT    NOT NULL,
  token      TEXT    NOT NULL,
  expires_at INTEGER NOT NULL,
  PRIMARY KEY (mentor, token)
) WITHOUT ROWID;

-- A piece that a credit gave has the kind 'credit' here. Of the pieces so far, only a credit
-- puts full marks that are not independent in the place of an answer that was.
UPDATE evidence SET kind = 'credit'
WHERE supersedes IS NOT NULL AND question_id IS NOT NULL AND score = 1 AND NOT independent AND EXISTS (
  SELECT 1 FROM evidence earlier
  WHERE earlier.course = evidence.course AND earlier.learner = evidence.learner AND earlier.id = evidence.supersedes
    AND earlier.independent
);
