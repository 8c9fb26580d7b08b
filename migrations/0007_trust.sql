-- The comparisons of each model's marks with a course's mentors', in order of time, on failing and on passing work.
CREATE INDEX facts_by_marker ON facts (course, subject, value >= 2, key, value) WHERE kind = 'agreement';
