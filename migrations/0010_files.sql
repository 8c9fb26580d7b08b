-- A course's pictures, recordings and PDFs, in chunks. They belong to no version, and may arrive before the first.
CREATE TABLE file_chunks (
  course   TEXT    NOT NULL,
  name     TEXT    NOT NULL,
  position INTEGER NOT NULL,
  digest   TEXT    NOT NULL, -- of the whole file
  bytes    INTEGER NOT NULL, -- of the whole file
  content  TEXT    NOT NULL, -- base64, since D1 gives a BLOB as a list of numbers; it is last, so that a list need not read it
  PRIMARY KEY (course, name, position)
);

-- What each course's files add up to, so that the limit is checked without a look at them all.
CREATE TABLE file_totals (
  course TEXT    PRIMARY KEY,
  files  INTEGER NOT NULL,
  bytes  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TRIGGER file_added AFTER INSERT ON file_chunks WHEN new.position = 0
BEGIN
  INSERT INTO file_totals VALUES (new.course, 1, new.bytes) ON CONFLICT DO UPDATE SET files = files + 1, bytes = bytes + new.bytes;
END;

CREATE TRIGGER file_removed AFTER DELETE ON file_chunks WHEN old.position = 0
BEGIN
  UPDATE file_totals SET files = files - 1, bytes = bytes - old.bytes WHERE course = old.course;
END;
