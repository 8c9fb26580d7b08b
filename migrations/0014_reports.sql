-- Who holds each misconception, and the questions that support could not answer, whose keys begin with their times.
CREATE INDEX facts_by_holder ON facts (course, subject, learner) WHERE kind = 'misconception' AND value = 1;
CREATE INDEX facts_by_asking ON facts (course, key) WHERE kind = 'unanswered-question';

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
