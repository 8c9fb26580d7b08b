-- Each correction to a course's weights that has been taken up. None ever changes, since journals name them by number.
CREATE TABLE calibrations (
  course     TEXT    NOT NULL,
  number     INTEGER NOT NULL,
  adopted_at INTEGER NOT NULL,
  baseline   TEXT    NOT NULL, -- the digest of the weights that it corrects
  figures    TEXT    NOT NULL,
  correction TEXT    NOT NULL,
  PRIMARY KEY (course, number)
);

-- What tells the sweep whether a course is worth calibrating, without a look at its evidence.
CREATE TABLE calibration_progress (
  course     TEXT    PRIMARY KEY,
  pieces     INTEGER NOT NULL,            -- of evidence, as syncs have brought them; a repeated sync counts again
  due_at     INTEGER NOT NULL DEFAULT 0,  -- how many pieces the next job waits for
  version    INTEGER NOT NULL DEFAULT 0,  -- the version of the course that the last job ended under
  baseline   TEXT    NOT NULL DEFAULT '', -- the digest of that version's weights
  claim      INTEGER NOT NULL DEFAULT 0,  -- only the slice that holds the latest claim may write
  claimed_at INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
INSERT INTO calibration_progress (course, pieces) SELECT course, count(*) FROM evidence GROUP BY course;

-- A job between two slices. It is large, so it is kept apart from the row that syncs write.
CREATE TABLE calibration_jobs (
  course TEXT PRIMARY KEY,
  job    TEXT NOT NULL
);
