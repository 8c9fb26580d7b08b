-- A stored course is cut into parts where its content says, so that its versions share all that has not changed.
-- The versions that were published before this stay in course_chunks.
CREATE TABLE course_parts (
  course  TEXT NOT NULL, -- or a preview, for the parts that its course lacks
  digest  TEXT NOT NULL,
  content TEXT NOT NULL,
  PRIMARY KEY (course, digest)
);

-- The parts of each content that a course has had.
CREATE TABLE course_manifests (
  course TEXT    NOT NULL,
  digest TEXT    NOT NULL, -- of the whole, as in courses
  edited INTEGER NOT NULL, -- whether it was published from a draft
  bytes  INTEGER NOT NULL,
  parts  TEXT    NOT NULL, -- their digests, as a JSON list
  PRIMARY KEY (course, digest)
);

-- A course's draft is the items that differ from its newest version.
CREATE TABLE draft_items (
  course    TEXT    NOT NULL,
  kind      TEXT    NOT NULL,
  id        TEXT    NOT NULL,
  number    INTEGER NOT NULL, -- puts added items in order
  base      TEXT    NOT NULL, -- the revision of the published item when it was first changed
  stamp     TEXT    NOT NULL, -- is new with every write, which names the stamp that it replaces
  bytes     INTEGER NOT NULL,
  edited_by TEXT    NOT NULL,
  edited_at INTEGER NOT NULL,
  content   TEXT    NOT NULL, -- a person's: JSON, where null removes the item, or empty
  proposal  TEXT    NOT NULL, -- a machine's: JSON, or empty
  PRIMARY KEY (course, kind, id)
);

-- A preview has no row in courses or in learners, so no list, report or backup can come upon it.
CREATE TABLE previews (
  id         TEXT    PRIMARY KEY,
  course     TEXT    NOT NULL,
  expires_at INTEGER NOT NULL,
  llm_calls  INTEGER NOT NULL DEFAULT 0,
  bytes      INTEGER NOT NULL,
  parts      TEXT    NOT NULL
);
