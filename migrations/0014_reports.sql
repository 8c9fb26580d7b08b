-- The spread of a question's answers. It lives in the question's tally, so that it costs no row of its own.
-- A fact's answer is empty, or 'skipped', or 'x' and the hex of its score, a space and its JSON, which makes it safe as a key.
ALTER TABLE facts ADD COLUMN answer TEXT NOT NULL DEFAULT '';
ALTER TABLE tallies ADD COLUMN spread TEXT NOT NULL DEFAULT '{}';

DROP TRIGGER fact_added;
CREATE TRIGGER fact_added AFTER INSERT ON facts
BEGIN
  INSERT INTO tallies VALUES (new.course, new.kind, new.subject, 1, new.value, iif(new.answer = '', '{}', json_object(new.answer, 1)))
  ON CONFLICT DO UPDATE SET count = count + 1, total = total + new.value,
    spread = iif(new.answer = '', spread, json_patch(spread, json_object(new.answer, coalesce(spread ->> new.answer, 0) + 1)));
END;

-- A patch with null takes its key out, so no answer outlasts the last learner who gave it.
CREATE TRIGGER fact_answer_changed AFTER UPDATE OF answer ON facts WHEN new.answer != old.answer
BEGIN
  UPDATE tallies SET spread = json_patch(spread, json_object(old.answer, nullif((spread ->> old.answer) - 1, 0)))
  WHERE old.answer != '' AND course = old.course AND kind = old.kind AND subject = old.subject;
  UPDATE tallies SET spread = json_patch(spread, json_object(new.answer, coalesce(spread ->> new.answer, 0) + 1))
  WHERE new.answer != '' AND course = new.course AND kind = new.kind AND subject = new.subject;
END;

DROP TRIGGER fact_removed;
CREATE TRIGGER fact_removed AFTER DELETE ON facts
BEGIN
  UPDATE tallies SET count = count - 1, total = total - old.value,
    spread = iif(old.answer = '', spread, json_patch(spread, json_object(old.answer, nullif((spread ->> old.answer) - 1, 0))))
  WHERE course = old.course AND kind = old.kind AND subject = old.subject;
  DELETE FROM tallies WHERE course = old.course AND kind = old.kind AND subject = old.subject AND count <= 0;
END;

-- A spread that grows too long keeps its skips and its commonest answers, which fill at most two thirds of the room.
CREATE TRIGGER spread_full AFTER UPDATE OF spread ON tallies WHEN length(new.spread) > 16000
BEGIN
  UPDATE tallies SET spread = (
    SELECT json_group_object(key, value) FROM (SELECT key, value FROM json_each(new.spread) ORDER BY key = 'skipped' DESC, value DESC LIMIT 30))
  WHERE course = new.course AND kind = new.kind AND subject = new.subject;
END;

-- Who holds each misconception, and the questions that support could not answer, whose keys begin with their times.
CREATE INDEX facts_by_holder ON facts (course, subject, learner) WHERE kind = 'misconception' AND value = 1;
CREATE INDEX facts_by_asking ON facts (course, key) WHERE kind = 'unanswered-question';

-- How to read a ledger in order of time, if it is too long for one part of answers.csv. An index would cost every learner a row for each piece.
CREATE TABLE ledger_stretches (
  learner INTEGER NOT NULL,
  until   TEXT    NOT NULL, -- the time of the stretch's last piece
  inputs  TEXT    NOT NULL, -- a JSON list of the beginnings of its pieces' ids
  PRIMARY KEY (learner, until)
) WITHOUT ROWID;

CREATE TRIGGER ledger_owner_removed AFTER DELETE ON learners
BEGIN
  DELETE FROM ledger_stretches WHERE learner = old.number;
END;

-- How often each course's knowledge has changed, so that support reads one row to learn that its index is still good.
CREATE TABLE knowledge_changes (
  course TEXT    PRIMARY KEY,
  count  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TRIGGER knowledge_added AFTER INSERT ON knowledge
BEGIN
  INSERT INTO knowledge_changes VALUES (new.course, 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER knowledge_edited AFTER UPDATE ON knowledge
BEGIN
  INSERT INTO knowledge_changes VALUES (new.course, 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;

CREATE TRIGGER knowledge_removed AFTER DELETE ON knowledge
BEGIN
  INSERT INTO knowledge_changes VALUES (old.course, 1) ON CONFLICT DO UPDATE SET count = count + 1;
END;
