openapi: 3.1.0
info:
  title: Stepwell
  version: "1"
  description: >-
    A tutoring agent for online courses. Text for a learner is Markdown in which raw HTML is to be shown as text.
    A request's body may hold no key that is not listed here, and null reads as a key left out. Replies may gain fields.
    Every request is safe to repeat, given that an event or a question keeps its id.
servers:
  - url: /
security:
  - bearer: []
tags:
  - { name: service, description: "Health, checks and tokens." }
  - { name: course, description: "A course and its cohort. Lists come from a copy that is some seconds behind." }
  - { name: learner, description: "One learner in one course, open to them and their mentors, and always current." }
  - { name: person, description: One learner in all their courses. }
  - { name: lti, description: "Working inside a school's own learning system, by LTI 1.3." }
  - { name: school, description: "The whole school, as `stepwell backup --all` and `stepwell restore` carry it." }

paths:
  /v1/health:
    get:
      operationId: getHealth
      tags: [service]
      summary: Say whether the service can serve
      security: []
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Health" } } } }
  /v1/openapi.json:
    get:
      operationId: getOpenApi
      tags: [service]
      summary: Give this file
      security: []
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Document" } } } }
        "503": { $ref: "#/components/responses/Unavailable" }
  /v1/diagnostics:
    get:
      operationId: getDiagnostics
      tags: [service]
      summary: Describe the isolate that answers (admin)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Diagnostics" } } } }
        <<: &problems
          "401": { $ref: "#/components/responses/Unauthenticated" }
          "403": { $ref: "#/components/responses/Forbidden" }
          "404": { $ref: "#/components/responses/NotFound" }
          "422": { $ref: "#/components/responses/Invalid" }
          "429": { $ref: "#/components/responses/TooFast" }
          "500": { $ref: "#/components/responses/Internal" }
          "503": { $ref: "#/components/responses/Unavailable" }
  /v1/checks:
    post:
      operationId: runChecks
      tags: [service]
      summary: Try what the service depends on, and tell of trouble across courses (admin)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Checks" } } } }
        <<: *problems
  /v1/tokens:
    post:
      operationId: issueToken
      tags: [service]
      summary: Issue a token (admin, or an owner for their own courses)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/TokenRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } } }
        <<: &bodyProblems
          <<: *problems
          "400": { $ref: "#/components/responses/Unreadable" }
          "409": { $ref: "#/components/responses/Conflict" }
          "413": { $ref: "#/components/responses/TooLarge" }
  /v1/tokens/revocations:
    post:
      operationId: revokeTokens
      tags: [service]
      summary: Void a subject's tokens so far (admin, or an owner in their own courses)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/Holder" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Revocation" } } } }
        <<: *bodyProblems
  /v1/sessions:
    post:
      operationId: beginSession
      tags: [service]
      summary: Trade a link's token for one that belongs to this device (learner, mentor)
      description: The new token has the same rights and expiry. A session's token is given back as it is.
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Token" } } } }
        <<: *problems
  /v1/sessions/current:
    delete:
      operationId: signOut
      tags: [service]
      summary: Void the caller's token, and the link that it was traded for (learner, mentor)
      description: Sessions that other devices have begun go on. A repeat is a 401.
      responses:
        "204": { description: Signed out }
        <<: *problems
  /v1/school:
    get:
      operationId: getSchool
      tags: [school]
      summary: Say what a backup of the school is made of (admin)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/School" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/school/restore:
    put:
      operationId: advanceSchoolRestore
      tags: [school]
      summary: Begin to restore a school, or note how far that has come (admin)
      description: A deployment that holds anything but this backup is a 409 school_exists. Progress never goes back.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/SchoolRestoreRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/SchoolRestore" } } } }
        <<: *bodyProblems
  /v1/school/tables/{table}:
    parameters:
      - { name: table, in: path, required: true, description: One that the school lists., schema: { type: string, minLength: 1 } }
    get:
      operationId: backUpTable
      tags: [school]
      summary: Give a page of a table (admin)
      parameters:
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/TablePage" } } } }
        <<: *problems
    put:
      operationId: restoreTable
      tags: [school]
      summary: Take in a page of a table (admin)
      parameters:
        - $ref: "#/components/parameters/restore"
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/TablePage" } }
      responses:
        "204": { description: Written }
        <<: *bodyProblems
  /v1/school/learners/{learner}:
    parameters:
      - $ref: "#/components/parameters/learner"
    get:
      operationId: backUpPart
      tags: [school]
      summary: Give a part of all that a learner's object holds (admin)
      parameters:
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LearnerPart" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
    put:
      operationId: restorePart
      tags: [school]
      summary: Take in a part of a learner's object (admin)
      parameters:
        - $ref: "#/components/parameters/restore"
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/LearnerPart" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/RestoredPart" } } } }
        <<: *bodyProblems
  /v1/courses/{course}:
    parameters:
      - $ref: "#/components/parameters/course"
    put:
      operationId: publishCourse
      tags: [course]
      summary: Publish a course (admin)
      description: >-
        Unchanged content keeps its version. Publishing never changes a mark. A version that drops a goal which enrolled
        learners have is a 409 goal_dropped, and one that shares no indicator with theirs is a 409 course_replaced.
      parameters:
        - {
            name: dropGoals,
            in: query,
            description: "Whether enrolled learners may lose goals.",
            schema: { type: boolean, default: false },
          }
        - { name: dryRun, in: query, description: "Whether only to check it.", schema: { type: boolean, default: false } }
        - name: baseVersion
          in: query
          description: It is a 409 stale_course_version unless this is the newest version, or 0 and there is none.
          schema: { type: integer, minimum: 0 }
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/CourseSource" } }
          application/yaml: { schema: { $ref: "#/components/schemas/CourseSource" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Published" } } } }
        <<: *bodyProblems
    get:
      operationId: getCourse
      tags: [course]
      summary: Give a course's framework (mentor)
      parameters:
        - { name: locale, in: query, description: "A language tag.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Course" } } } }
        <<: *problems
  /v1/courses/{course}/learners:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: enrol
      tags: [course]
      summary: Enrol a learner (owner)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/Enrolment" } }
      responses:
        "200":
          { description: Enrolled already, content: { application/json: { schema: { $ref: "#/components/schemas/Enrolled" } } } }
        "201": { description: Enrolled, content: { application/json: { schema: { $ref: "#/components/schemas/Enrolled" } } } }
        <<: *bodyProblems
    get:
      operationId: listLearners
      tags: [course]
      summary: List the cohort (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
        - {
            name: sort,
            in: query,
            description: "The most in need first. A search ignores it.",
            schema: { type: string, enum: [need, ""] },
          }
        - {
            name: q,
            in: query,
            description: "Words from a name, id or address, in any case.",
            schema: { type: string, maxLength: 254 },
          }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/CohortPage" } } } }
        <<: *problems
  /v1/courses/{course}/tickets:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listTickets
      tags: [course]
      summary: List tickets (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - {
            name: status,
            in: query,
            description: "One or several, with commas.",
            schema: { type: string, pattern: "^((open|resolved)(,(open|resolved))*)?$" },
          }
        - name: kind
          in: query
          description: One or several, with commas.
          schema:
            {
              type: string,
              pattern: "^((stuck|support|grading|appeal|authorship)(,(stuck|support|grading|appeal|authorship))*)?$",
            }
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
        - { name: assignee, in: query, description: "A mentor, or empty for unclaimed tickets.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/TicketPage" } } } }
        <<: *problems
  /v1/courses/{course}/insights:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getInsights
      tags: [course]
      summary: Give what the author should look at (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Insights" } } } }
        <<: *problems
      parameters:
        - { name: locale, in: query, description: "The language of the course's texts.", schema: { type: string } }
  /v1/courses/{course}/knowledge:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listKnowledge
      tags: [course]
      summary: List the entries that mentors added (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/KnowledgePage" } } } }
        <<: *problems
    post:
      operationId: addKnowledge
      tags: [course]
      summary: Add an entry, in place of any with the same question (mentor)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/KnowledgeRequest" } }
      responses:
        "201": { description: Added, content: { application/json: { schema: { $ref: "#/components/schemas/Knowledge" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/knowledge/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, description: Of the entry., schema: { type: string, minLength: 1 } }
    delete:
      operationId: removeKnowledge
      tags: [course]
      summary: Remove an entry (mentor)
      responses:
        "204": { description: Removed }
        <<: *problems
    put:
      operationId: editKnowledge
      tags: [course]
      summary: Change an entry (mentor)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/KnowledgeRequest" } }
      responses:
        "200": { description: Changed, content: { application/json: { schema: { $ref: "#/components/schemas/Knowledge" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/files:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listFiles
      tags: [course]
      summary: List a course's own files, by name (admin)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/FilePage" } } } }
        <<: *problems
  /v1/courses/{course}/files/{name}:
    parameters:
      - $ref: "#/components/parameters/course"
      - {
          name: name,
          in: path,
          required: true,
          description: Its extension gives its type.,
          schema: { type: string, minLength: 1 },
        }
    put:
      operationId: putFile
      tags: [course]
      summary: Store a picture, a recording or a PDF, in place of any with its name (admin)
      description: The course need not be published yet. A file may have 2 MB, and a course with no room for it answers 413 files_full.
      requestBody:
        required: true
        content:
          application/octet-stream: { schema: { type: string, format: binary } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/File" } } } }
        <<: *bodyProblems
    get:
      operationId: getFile
      tags: [course]
      summary: Give a file's bytes (anyone in the course)
      parameters:
        - { name: If-None-Match, in: header, description: "The ETag of a copy that the caller has.", schema: { type: string } }
      responses:
        "200":
          description: OK
          headers: { ETag: { required: true, schema: { type: string } } }
          content:
            image/*: { schema: { type: string, format: binary } }
            audio/*: { schema: { type: string, format: binary } }
            application/pdf: { schema: { type: string, format: binary } }
            video/*: { schema: { type: string, format: binary } }
        "304": { description: The caller's copy is current }
        <<: *problems
    delete:
      operationId: removeFile
      tags: [course]
      summary: Remove a file, if it is there (admin)
      description: It is a 409 file_in_draft if the draft's changes refer to the file.
      responses:
        "204": { description: Removed }
        <<: *problems
  /v1/courses/{course}/readings:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: readExpression
      tags: [course]
      summary: Show how a typed expression is read, and store nothing (anyone in the course)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ReadingRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Reading" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/usage:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listUsage
      tags: [course]
      summary: List the use of the LLM by day (admin)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/UsagePage" } } } }
        <<: *problems
  /v1/courses/{course}/report.csv:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getReport
      tags: [course]
      summary: Give a row for each learner (mentor)
      parameters:
        - $ref: "#/components/parameters/parts"
        - $ref: "#/components/parameters/after"
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Sheet" }
        <<: *problems
  /v1/courses/{course}/answers.csv:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getAnswers
      tags: [course]
      summary: Give a row for each answer, as learner,item,skills,correct (mentor)
      parameters:
        - $ref: "#/components/parameters/parts"
        - $ref: "#/components/parameters/after"
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Sheet" }
        <<: *problems
  /v1/courses/{course}/regrades:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: regrade
      tags: [course]
      summary: Mark past answers again by the newest version's key (admin)
      parameters:
        - $ref: "#/components/parameters/after"
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/RegradeRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Regraded" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/rebuilds:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: rebuild
      tags: [course]
      summary: Make the cohort's copy afresh from the learners' objects (admin)
      parameters:
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Round" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    put:
      operationId: applyRosterRow
      tags: [course]
      summary: Enrol a learner, or correct what a roster gave for them (owner)
      description: >-
        A field that differs from what was last given is applied. One that is empty or unchanged undoes nothing.
        Another name or address is a 409 another_person.
      parameters:
        - {
            name: rename,
            in: query,
            description: "Whether another name or address is still this learner's.",
            schema: { type: boolean, default: false },
          }
        - { name: dryRun, in: query, description: "Whether to change nothing.", schema: { type: boolean, default: false } }
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/Enrolment" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/AppliedRow" } } } }
        "201": { description: Enrolled, content: { application/json: { schema: { $ref: "#/components/schemas/AppliedRow" } } } }
        <<: *bodyProblems
    get:
      operationId: getLearner
      tags: [learner]
      summary: Say where the learner stands and what comes next
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Learner" } } } }
        <<: *problems
    delete:
      operationId: removeLearner
      tags: [course]
      summary: Take a learner out of this course, and erase their record in it (owner)
      description: Their other courses stay as they are. It cannot be undone. After a 503, send it again.
      responses:
        "200": { description: Erased, content: { application/json: { schema: { $ref: "#/components/schemas/Erasure" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/course:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: getOwnCourse
      tags: [learner]
      summary: Give the course's framework in the learner's language, and their path through it
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/OwnCourse" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/tasks:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listTasks
      tags: [learner]
      summary: List tasks as the learner may see them
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/TaskPage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/tasks/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
      - { name: id, in: path, required: true, description: Of the task., schema: { type: string, minLength: 1 } }
    get:
      operationId: getTask
      tags: [learner]
      summary: Give a task as the learner may see it
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Task" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/events:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    post:
      operationId: sendEvent
      tags: [learner]
      summary: Send an event
      description: >-
        A 200 means that it is durable. The same id gives the first reply again, and with another body is a 409.
        A learner's own event is a 409 daily_share_spent, with Retry-After, if it needs more of something that they have used up in
        this course since midnight UTC: 8 MB of drafts, 24 MB of other data, 75,000 rows in D1, 10,000 webhooks, 10,000 calls to
        the record store, or 1,000 links and checks by services. It is a 409 storage_full once their history in the course has 256 MB.
        The same holds for support and the tutor. Staff's own events are never refused so.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/Event" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/EventReply" } } } }
        <<: *bodyProblems
    get:
      operationId: listEvents
      tags: [learner]
      summary: List the events as they were sent
      description: A learner's list leaves out what staff write for each other, so a page may be short or empty before the last.
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/EventPage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/model:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: getModel
      tags: [learner]
      summary: Give the learner model
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Model" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/evidence:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listEvidence
      tags: [learner]
      summary: List the ledger of evidence
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/EvidencePage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/evaluations:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listEvaluations
      tags: [learner]
      summary: List evaluations as they stand now
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/EvaluationPage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/evaluations/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
      - { name: id, in: path, required: true, description: Of the evaluation., schema: { type: string, minLength: 1 } }
    get:
      operationId: getEvaluation
      tags: [learner]
      summary: Give an evaluation with its questions or rubric
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/EvaluationDetail" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/evaluations/{id}/snapshots/{part}:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
      - { name: id, in: path, required: true, description: Of the evaluation., schema: { type: string, minLength: 1 } }
      - { name: part, in: path, required: true, description: The id of a deliverable., schema: { type: string, minLength: 1 } }
    get:
      operationId: getSnapshot
      tags: [learner]
      summary: Give a deliverable as it was judged
      description: One that a restore left out is a 404 snapshot_missing.
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/SnapshotContent" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/messages:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listMessages
      tags: [learner]
      summary: List messages
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - { name: since, in: query, description: The id of a message. Only later ones are listed., schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/MessagePage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/decisions:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listDecisions
      tags: [learner]
      summary: List why the agent did what it did
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/DecisionPage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/reviews:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listReviews
      tags: [learner]
      summary: List progress reviews
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/ReviewPage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/support:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    post:
      operationId: ask
      tags: [learner]
      summary: Ask a question, and wait up to 30 s for the answer (learner)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/SupportRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/SupportReply" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/learners/{learner}/runs:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    post:
      operationId: runCode
      tags: [learner]
      summary: Try a program, by itself and against the tests that are not hidden (learner)
      description: >-
        It uses no attempt, and is no help. A learner may make 40 runs at once, and then one a second. Without skipTests,
        an exam refuses it with a 409 exam_in_progress. A sandbox that is down is a 503 sandbox_unavailable.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/RunRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/RunReply" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/learners/{learner}/tutor:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    post:
      operationId: askTutor
      tags: [learner]
      summary: Take a turn in the dialogue about a task, and wait up to 30 s for the reply (learner)
      description: It is help, as a hint is, and uses no attempt. An exam refuses it with a 409 exam_in_progress.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/TutorRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/TutorReply" } } } }
        <<: *bodyProblems
    get:
      operationId: listTutoring
      tags: [learner]
      summary: List the messages that the tutor wrote, each with the words that it answers
      parameters:
        - { name: taskId, in: query, description: Keeps to one task., schema: { type: string } }
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/MessagePage" } } } }
        <<: *problems
  /v1/learners/{learner}:
    parameters:
      - $ref: "#/components/parameters/learner"
    get:
      operationId: listPeople
      tags: [person]
      summary: Say who holds an id, and in which courses (admin)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/People" } } } }
        <<: *problems
    delete:
      operationId: erase
      tags: [person]
      summary: Erase all that is held about a learner (admin)
      description: An id that several people hold is a 409 shared_id, unless a course says who is meant.
      parameters:
        - $ref: "#/components/parameters/personInCourse"
      responses:
        "200": { description: Erased, content: { application/json: { schema: { $ref: "#/components/schemas/Erasure" } } } }
        "202":
          {
            description: "Wiped, and D1 is to follow",
            content: { application/json: { schema: { $ref: "#/components/schemas/Erasure" } } },
          }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/learners/{learner}/export:
    parameters:
      - $ref: "#/components/parameters/learner"
    get:
      operationId: export
      tags: [person]
      summary: Give all that is held about a learner (that learner, admin)
      description: It holds the courses that the token opens. A long export is streamed.
      parameters:
        - $ref: "#/components/parameters/personInCourse"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Export" } } } }
        <<: *problems
  /v1/learners/{learner}/backup:
    parameters:
      - $ref: "#/components/parameters/learner"
    get:
      operationId: backUp
      tags: [person]
      summary: Back a learner up (admin)
      parameters:
        - {
            name: snapshots,
            in: query,
            description: "Whether to hold the content of projects' snapshots.",
            schema: { type: boolean, default: true },
          }
        - {
            name: parts,
            in: query,
            description: "Whether a backup of more than 8 MB comes in parts, and not as a 413.",
            schema: { type: boolean, default: false },
          }
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Backup" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        "413": { $ref: "#/components/responses/TooLarge" }
        <<: *problems
    put:
      operationId: restore
      tags: [person]
      summary: Restore a learner from a backup (admin)
      description: A repeat completes the restore, and keeps whatever the learner has done since.
      parameters:
        - {
            name: id,
            in: query,
            description: "Tells this restore from an earlier one of the same backup.",
            schema: { type: string, minLength: 1, maxLength: 128 },
          }
        - {
            name: replace,
            in: query,
            description: "Whether a record that exists may be replaced.",
            schema: { type: boolean, default: false },
          }
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/Backup" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Restored" } } } }
        "202":
          {
            description: "The part is kept, and the last one restores the learner",
            content: { application/json: { schema: { $ref: "#/components/schemas/PartTaken" } } },
          }
        <<: *bodyProblems
  /v1/courses:
    get:
      operationId: listCourses
      tags: [course]
      summary: List the courses that the caller may open
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - { name: locale, in: query, description: "The language of the titles.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/ListedCoursePage" } } } }
        <<: *problems
    post:
      operationId: startCourse
      tags: [course]
      summary: Start a course of one's own from a bundle (owner)
      description: The course gets the bundle's id with a random ending, so that it can be nobody else's. Each request starts another.
      parameters:
        - { name: draft, in: query, description: "Whether to publish nothing yet.", schema: { type: boolean, default: false } }
      requestBody: &courseBody
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/CourseSource" } }
          application/yaml: { schema: { $ref: "#/components/schemas/CourseSource" } }
      responses:
        "201": { description: Started, content: { application/json: { schema: { $ref: "#/components/schemas/StartedCourse" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/access:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getAccess
      tags: [course]
      summary: Say what the caller may do here (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Access" } } } }
        <<: *problems
  /v1/courses/{course}/groups:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listGroups
      tags: [course]
      summary: List the groups (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Groups" } } } }
        <<: *problems
  /v1/courses/{course}/overview:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getOverview
      tags: [course]
      summary: Say what waits, how far the class has come, and who is behind (mentor)
      parameters:
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
        - { name: locale, in: query, description: "The language of the titles.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Overview" } } } }
        <<: *problems
  /v1/courses/{course}/staff:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listStaff
      tags: [course]
      summary: List the owners and mentors (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/StaffPage" } } } }
        <<: *problems
  /v1/courses/{course}/staff/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - {
          name: id,
          in: path,
          required: true,
          description: "The subject of their tokens.",
          schema: { $ref: "#/components/schemas/Id" },
        }
    put:
      operationId: inviteStaff
      tags: [course]
      summary: Add or change an owner or a mentor, and give them a link (owner)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/StaffRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/StaffInvited" } } } }
        <<: *bodyProblems
    delete:
      operationId: removeStaff
      tags: [course]
      summary: Take this course from an owner or a mentor, at once (owner)
      responses:
        "204": { description: Removed }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/links:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    post:
      operationId: makeLink
      tags: [course]
      summary: Give a learner a new link, which opens this course alone (owner)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/LinkRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/announcements:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: announce
      tags: [course]
      summary: Send one message to everyone, or to a group (mentor)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/AnnouncementRequest" } }
      responses:
        "202": { description: Begun, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/archive:
    parameters:
      - $ref: "#/components/parameters/course"
    put:
      operationId: archiveCourse
      tags: [course]
      summary: Put a finished course away (owner)
      responses:
        "202": { description: Begun, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
    delete:
      operationId: unarchiveCourse
      tags: [course]
      summary: Bring a course back (owner)
      responses:
        "202": { description: Begun, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/courses/{course}/jobs:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: startJob
      tags: [course]
      summary: Begin work over a roster (owner, or a mentor for an event)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/JobRequest" } }
      responses:
        "202": { description: Begun, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        <<: *bodyProblems
    get:
      operationId: listJobs
      tags: [course]
      summary: List the jobs of the last 30 days, newest first (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/JobPage" } } } }
        <<: *problems
  /v1/courses/{course}/jobs/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, description: Of the job., schema: { $ref: "#/components/schemas/Id" } }
    get:
      operationId: getJob
      tags: [course]
      summary: Say how far a job has come (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        <<: *problems
    delete:
      operationId: stopJob
      tags: [course]
      summary: Stop a job, and undo nothing (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/courses/{course}/jobs/{id}/items:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, description: Of the job., schema: { $ref: "#/components/schemas/Id" } }
    get:
      operationId: listJobItems
      tags: [course]
      summary: List what a job did for each learner (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - { name: outcome, in: query, schema: { $ref: "#/components/schemas/JobOutcome" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/JobItemPage" } } } }
        <<: *problems
  /v1/courses/{course}/jobs/{id}/links.csv:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, description: Of the job., schema: { $ref: "#/components/schemas/Id" } }
    get:
      operationId: getJobLinks
      tags: [course]
      summary: Give a new link for each learner whom a job reached (owner)
      parameters:
        - $ref: "#/components/parameters/parts"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { $ref: "#/components/responses/Sheet" }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/courses/{course}/source:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getCourseSource
      tags: [course]
      summary: Give the newest version in the course format, keys included (owner)
      parameters:
        - $ref: "#/components/parameters/parts"
        - $ref: "#/components/parameters/after"
      responses:
        "200":
          description: OK
          headers:
            Stepwell-Version: { description: The version that it is., schema: { type: integer } }
          content: { application/json: { schema: { $ref: "#/components/schemas/CourseSource" } } }
        <<: *problems
  /v1/courses/{course}/draft:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getDraft
      tags: [course]
      summary: Say how much the draft holds (owner)
      responses: &draftResponses
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/CourseDraft" } } } }
        <<: *bodyProblems
    delete:
      operationId: discardDraft
      tags: [course]
      summary: Discard every change in the draft (owner)
      parameters:
        - &draftRevision
          name: revision
          in: query
          description: It is a 409 stale_draft unless the draft still has this revision.
          schema: { type: string }
      responses: *draftResponses
  /v1/courses/{course}/draft/imports:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: importIntoDraft
      tags: [course]
      summary: Put each item of a bundle into the draft (owner)
      description: >-
        JSON may be part of a course, and may have faults. YAML must be a valid course. Nothing is removed, and it is a 409
        stale_item if the draft has changed one of the items in another way.
      requestBody: *courseBody
      responses: *draftResponses
  /v1/courses/{course}/draft/items:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listDraftItems
      tags: [course]
      summary: List the course's items, with the draft laid over them (owner)
      parameters:
        - { name: kind, in: query, schema: { $ref: "#/components/schemas/ItemKind" } }
        - {
            name: q,
            in: query,
            description: "Words that its texts or ids hold, whatever the case or accents.",
            schema: { type: string },
          }
        - { name: type, in: query, description: "The type of a task or a question.", schema: { type: string } }
        - { name: indicator, in: query, description: "An indicator that it names.", schema: { type: string } }
        - {
            name: changed,
            in: query,
            description: "Whether to list only what the draft holds.",
            schema: { type: boolean, default: false },
          }
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/ItemPage" } } } }
        <<: *problems
  /v1/courses/{course}/draft/items/{kind}/{id}:
    parameters: &itemPath
      - $ref: "#/components/parameters/course"
      - { name: kind, in: path, required: true, schema: { $ref: "#/components/schemas/ItemKind" } }
      - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    get:
      operationId: getDraftItem
      tags: [course]
      summary: Give an item as the draft has it, and as it is published (owner)
      description: An item that neither has is given in the state absent.
      responses: &itemResponses
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Item" } } } }
        <<: *bodyProblems
    put:
      operationId: putDraftItem
      tags: [course]
      summary: Add or change an item in the draft (owner)
      description: It is kept even if it has faults. It is a 409 stale_item if the item has another revision, and a 413 draft_full past the limits.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ItemEdit" } }
      responses: *itemResponses
    delete:
      operationId: removeDraftItem
      tags: [course]
      summary: Remove an item from the course, in the draft (owner)
      parameters:
        - &itemRevision
          name: revision
          in: query
          required: true
          description: It is a 409 stale_item unless the item still has this revision.
          schema: { type: string }
      responses: *itemResponses
  /v1/courses/{course}/draft/items/{kind}/{id}/change:
    parameters: *itemPath
    delete:
      operationId: revertDraftItem
      tags: [course]
      summary: Drop what a machine drafted for an item, or else a person's change to it (owner)
      parameters:
        - *itemRevision
      responses: *itemResponses
  /v1/courses/{course}/draft/views:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: viewDraftItem
      tags: [course]
      summary: Check an unsaved question or task, and show it as a learner would see it (owner)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ItemViewRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/ItemView" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/draft/review:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: reviewDraft
      tags: [course]
      summary: Check the whole course as the draft would publish it, and say what differs (owner)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/CourseReview" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/draft/publish:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: publishDraft
      tags: [course]
      summary: Publish the draft, but for what is machine-drafted (owner)
      description: >-
        It is a 409 draft_conflict while an item is in conflict, and may be refused as any publishing may. In a 422, each error's
        file is KIND/ID and its path is the field. It regrades nothing.
      parameters:
        - *draftRevision
        - {
            name: dropGoals,
            in: query,
            description: "Whether enrolled learners may lose goals.",
            schema: { type: boolean, default: false },
          }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/PublishedDraft" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/draft/outline:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getDraftOutline
      tags: [course]
      summary: Name the skills, misconceptions and tasks that an item of the draft can refer to (owner)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/DraftOutline" } } } }
        <<: *problems
  /v1/courses/{course}/draft/proposals:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: proposeItems
      tags: [course]
      summary: Have the LLM draft questions on a task, or the hints and steps that a question lacks (owner)
      description: >-
        What passes the checks is put into the draft as machine-drafted. It takes up to twice the LLM's time-out, and each request
        is paid for. It is a 409 llm_unavailable, llm_unusable or nothing_to_draft if nothing comes of it.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ProposalRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Proposals" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/amendments:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: amendQuestion
      tags: [course]
      summary: Publish what a question is to make of one answer, and nothing else of the draft (owner)
      description: >-
        It is a 409 item_in_draft if the draft has changed the question, and a 409 cannot_amend if the question has no place for
        the answer. It regrades nothing.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/Amendment" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/PublishedDraft" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/draft/previews:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: previewDraft
      tags: [course]
      summary: Take the draft as a learner, but for what is machine-drafted (owner)
      parameters:
        - &previewLocale { name: locale, in: query, description: "The learner's language tag.", schema: { type: string } }
      responses: &previewResponses
        "201": { description: Begun, content: { application/json: { schema: { $ref: "#/components/schemas/Preview" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/previews:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: previewBundle
      tags: [course]
      summary: Take an unpublished bundle as a learner (owner)
      parameters:
        - *previewLocale
      requestBody: *courseBody
      responses: *previewResponses
  /v1/courses/{course}/previews/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - &previewId { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    delete:
      operationId: endPreview
      tags: [course]
      summary: End a preview before its time, and erase it (owner)
      responses:
        "204": { description: It is gone }
        <<: *problems
  /v1/courses/{course}/previews/{id}/files/{name}:
    parameters:
      - $ref: "#/components/parameters/course"
      - *previewId
      - { name: name, in: path, required: true, schema: { type: string, minLength: 1 } }
    put:
      operationId: putPreviewFile
      tags: [course]
      summary: Store a file for one preview, which has the course's files besides (owner)
      requestBody:
        required: true
        content:
          application/octet-stream: { schema: { type: string, format: binary } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/File" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/learners/{learner}/tickets/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
      - { name: id, in: path, required: true, description: Of the ticket., schema: { type: string, minLength: 1 } }
    get:
      operationId: getTicket
      tags: [learner]
      summary: Give a ticket as it stands now, with its whole dialogue (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/TicketDetail" } } } }
        <<: *problems
  /v1/sign-in:
    get:
      operationId: getSignIn
      tags: [service]
      summary: Say whether people can sign in by e-mail
      security: []
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/SignInWays" } } } }
        <<: *problems
    post:
      operationId: askToSignIn
      tags: [service]
      summary: Ask for a sign-in link by e-mail
      description: The reply is the same, and as quick, whether or not anyone has the address.
      security: []
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/SignInRequest" } }
      responses:
        "202": { description: Taken, content: { application/json: { schema: { $ref: "#/components/schemas/SignInWays" } } } }
        <<: *bodyProblems
  /v1/sign-in/redeem:
    post:
      operationId: redeemCode
      tags: [service]
      summary: Trade the code of a mailed link for a token, once
      description: A code that is used up, too old or no longer its holder's is a 401 code_invalid.
      security: []
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/RedeemRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/SignedIn" } } } }
        <<: *bodyProblems
  /v1/lti/login:
    get:
      operationId: ltiLogin
      tags: [lti]
      summary: Begin a launch
      security: []
      parameters:
        - { name: iss, in: query, schema: { type: string } }
        - { name: login_hint, in: query, schema: { type: string } }
        - { name: target_link_uri, in: query, schema: { type: string } }
        - { name: lti_message_hint, in: query, schema: { type: string } }
        - { name: client_id, in: query, schema: { type: string } }
        - { name: lti_deployment_id, in: query, schema: { type: string } }
        - { name: lti_storage_target, in: query, schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/LtiPage" }
        "302": { description: To the platform }
        default: { $ref: "#/components/responses/LtiRefused" }
    post:
      operationId: ltiLoginByForm
      tags: [lti]
      summary: Begin a launch
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                iss: { type: string }
                login_hint: { type: string }
                target_link_uri: { type: string }
                lti_message_hint: { type: string }
                client_id: { type: string }
                lti_deployment_id: { type: string }
                lti_storage_target: { type: string }
      responses:
        "200": { $ref: "#/components/responses/LtiPage" }
        "302": { description: To the platform }
        default: { $ref: "#/components/responses/LtiRefused" }
  /v1/lti/launch:
    post:
      operationId: ltiLaunch
      tags: [lti]
      summary: Let in whoever the platform vouches for
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                state: { type: string }
                id_token: { type: string }
                error: { type: string }
                error_description: { type: string }
                proof: { type: string }
      responses:
        "200": { $ref: "#/components/responses/LtiPage" }
        "302": { description: "To the learner's page or the console, with the course and a token in the fragment" }
        default: { $ref: "#/components/responses/LtiRefused" }
  /v1/lti/choice:
    post:
      operationId: ltiChoose
      tags: [lti]
      summary: Take a press on a page of deep linking
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                choice: { type: string }
                course: { type: string }
                task: { type: string }
                cancel: { type: string }
      responses:
        "200": { $ref: "#/components/responses/LtiPage" }
        default: { $ref: "#/components/responses/LtiRefused" }
  /v1/lti/register:
    get:
      operationId: ltiRegister
      tags: [lti]
      summary: Let a platform that has an invitation register itself
      security: []
      parameters:
        - { name: invitation, in: query, schema: { type: string } }
        - { name: openid_configuration, in: query, schema: { type: string } }
        - { name: registration_token, in: query, schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/LtiPage" }
        default: { $ref: "#/components/responses/LtiRefused" }
  /v1/lti/frames/{id}/{page}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
      - { name: page, in: path, required: true, schema: { type: string, enum: [learner, mentor] } }
    get:
      operationId: ltiFrame
      tags: [lti]
      summary: Serve a page that one platform may frame
      security: []
      responses:
        "200": { $ref: "#/components/responses/LtiPage" }
        default: { $ref: "#/components/responses/LtiRefused" }
  /v1/lti/jwks:
    get:
      operationId: getLtiKeys
      tags: [lti]
      summary: Publish the tool's keys
      security: []
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiKeySet" } } } }
        <<: *problems
  /v1/lti/keys:
    post:
      operationId: rotateLtiKey
      tags: [lti]
      summary: Sign with a new key from now on (admin)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiKeySet" } } } }
        <<: *problems
  /v1/lti/invitations:
    post:
      operationId: invitePlatform
      tags: [lti]
      summary: Make an address at which one platform can register itself (admin)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/LtiTerms" } }
      responses:
        "201": { description: Made, content: { application/json: { schema: { $ref: "#/components/schemas/LtiInvitation" } } } }
        <<: *bodyProblems
  /v1/lti/platforms:
    get:
      operationId: listPlatforms
      tags: [lti]
      summary: List the platforms (admin)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiPlatformPage" } } } }
        <<: *problems
    post:
      operationId: addPlatform
      tags: [lti]
      summary: Register a platform (admin)
      description: An issuer and a client id that are registered already are a 409 platform_exists.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/LtiPlatform" } }
      responses:
        "201":
          { description: Registered, content: { application/json: { schema: { $ref: "#/components/schemas/LtiPlatform" } } } }
        <<: *bodyProblems
  /v1/lti/platforms/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getPlatform
      tags: [lti]
      summary: Show a platform (admin)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiPlatform" } } } }
        <<: *problems
    put:
      operationId: changePlatform
      tags: [lti]
      summary: Replace all that is held of a platform (admin)
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/LtiPlatform" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiPlatform" } } } }
        <<: *bodyProblems
    delete:
      operationId: removePlatform
      tags: [lti]
      summary: End a platform's launches and grades (admin)
      responses:
        "204": { description: Removed }
        <<: *problems
  /v1/courses/{course}/lti/classes:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listLtiClasses
      tags: [lti]
      summary: List the platforms' classes whose rosters can be fetched (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiClassPage" } } } }
        <<: *problems
  /v1/courses/{course}/lti/classes/{id}/enrolments:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, schema: { type: string } }
    post:
      operationId: enrolLtiClass
      tags: [lti]
      summary: Fetch a class's roster, and enrol its learners (mentor)
      description: A 409 is platform_failed or roster_empty, or else is one that any job can meet.
      responses:
        "202": { description: Begun, content: { application/json: { schema: { $ref: "#/components/schemas/Job" } } } }
        "409": { $ref: "#/components/responses/Conflict" }
        <<: *problems
  /v1/courses/{course}/lti/refusals:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listLtiRefusals
      tags: [lti]
      summary: List the grades that a platform does not have (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiRefusalPage" } } } }
        <<: *problems
  /v1/courses/{course}/lti/resends:
    parameters:
      - $ref: "#/components/parameters/course"
    post:
      operationId: resendLtiGrades
      tags: [lti]
      summary: Send up to 200 of those grades again (mentor)
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/LtiResent" } } } }
        <<: *problems
  /v1/mail/unsubscribe:
    parameters:
      - { name: code, in: query, required: true, description: As the mail gave it., schema: { type: string } }
    get:
      operationId: askToUnsubscribe
      tags: [service]
      summary: Lead to the page that asks whether to unsubscribe, and change nothing
      security: []
      responses:
        "303": { description: See the page }
        <<: *problems
    post:
      operationId: unsubscribe
      tags: [service]
      summary: Stop one course's mail to one person, as RFC 8058 has it
      security: []
      responses:
        "204": { description: Stopped }
        <<: *problems
  /v1/mail/subscribe:
    parameters:
      - { name: code, in: query, required: true, description: The one that unsubscribes., schema: { type: string } }
    post:
      operationId: subscribe
      tags: [service]
      summary: Start that mail again
      security: []
      responses:
        "204": { description: Started }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/read:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: getReadMark
      tags: [learner]
      summary: Say how far the learner has read their messages
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/ReadMark" } } } }
        <<: *problems
    put:
      operationId: moveReadMark
      tags: [learner]
      summary: Note that the messages up to a time are read, so that none of them is mailed (learner)
      description: The mark never moves back.
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/ReadMarkRequest" } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/ReadMark" } } } }
        <<: *bodyProblems
  /v1/courses/{course}/gradebook.csv:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getGradebookSheet
      tags: [course]
      summary: Give a row for each learner, with their best graded score on each quiz and project (mentor)
      parameters:
        - $ref: "#/components/parameters/parts"
        - $ref: "#/components/parameters/after"
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/Sheet" }
        <<: *problems
  /v1/courses/{course}/gradebook:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: getGradebook
      tags: [course]
      summary: List the learners with their best graded scores (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
        - { name: q, in: query, description: "Part of a name, id or e-mail address.", schema: { type: string } }
        - { name: locale, in: query, description: "The language of the titles.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Gradebook" } } } }
        <<: *problems
  /v1/courses/{course}/insights/questions/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, description: Of the question., schema: { type: string, minLength: 1 } }
    get:
      operationId: getSpread
      tags: [course]
      summary: Give a question's key and the spread of its first answers (mentor)
      parameters:
        - { name: locale, in: query, description: "The language of the question.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Spread" } } } }
        <<: *problems
  /v1/courses/{course}/insights/misconceptions/{id}:
    parameters:
      - $ref: "#/components/parameters/course"
      - { name: id, in: path, required: true, description: Of the misconception., schema: { type: string, minLength: 1 } }
    get:
      operationId: listHolders
      tags: [course]
      summary: List the learners who hold a misconception, or are suspected of it (mentor)
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/after"
        - { name: group, in: query, description: "Only this group.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/HolderPage" } } } }
        <<: *problems
  /v1/courses/{course}/insights/unanswered:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: listUnanswered
      tags: [course]
      summary: Group the latest questions that support could not answer (mentor)
      parameters:
        - { name: group, in: query, description: "Only those from this group.", schema: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/UnansweredPage" } } } }
        <<: *problems
  /v1/courses/{course}/similar-knowledge:
    parameters:
      - $ref: "#/components/parameters/course"
    get:
      operationId: findSimilarKnowledge
      tags: [course]
      summary: Find up to three entries that may answer a question already (mentor)
      parameters:
        - {
            name: question,
            in: query,
            required: true,
            description: The question.,
            schema: { type: string, minLength: 1, maxLength: 500 },
          }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/SimilarPage" } } } }
        <<: *problems
  /v1/courses/{course}/learners/{learner}/live:
    parameters:
      - $ref: "#/components/parameters/course"
      - $ref: "#/components/parameters/learner"
    get:
      operationId: watchLearner
      tags: [learner]
      summary: Open a WebSocket that tells of each change
      description: >-
        The client's first message is {"token"}. It then gets {"revision"} at once and on each change.
        A refusal closes the socket with 4000 plus its status as the code, and the problem's code as the reason.
      security: []
      responses:
        "101": { description: The socket is open. }
        <<: *problems

webhooks:
  message.created:
    post:
      <<: &webhook
        security: []
        parameters:
          - { name: webhook-id, in: header, required: true, description: The same on every try., schema: { type: string } }
          - {
              name: webhook-timestamp,
              in: header,
              required: true,
              description: Unix seconds of this try.,
              schema: { type: string },
            }
          - {
              name: webhook-signature,
              in: header,
              required: true,
              description: As Standard Webhooks has it.,
              schema: { type: string },
            }
        responses:
          2XX: { description: Taken. Anything else is tried again for three days. }
          "410": { description: Gone. This delivery ends. }
      summary: A message for a learner
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/MessageNotice" } } } }
  ticket.opened:
    post:
      <<: *webhook
      summary: A ticket is opened
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/TicketNotice" } } } }
  ticket.updated:
    post:
      <<: *webhook
      summary: A ticket is claimed or added to
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/TicketNotice" } } } }
  ticket.resolved:
    post:
      <<: *webhook
      summary: A ticket is resolved
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/TicketNotice" } } } }
  ping:
    post:
      <<: *webhook
      summary: A test from POST /v1/checks
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/PingNotice" } } } }
  evaluation.graded:
    post:
      <<: *webhook
      summary: Work has its outcome, or a correction has changed that or its score
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/GradedNotice" } } } }
  goal.met:
    post:
      <<: *webhook
      summary: A learner has met a goal for the first time
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/GoalNotice" } } } }
  course.completed:
    post:
      <<: *webhook
      summary: A learner has met all their goals
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/CompletedNotice" } } } }

components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: ADMIN_TOKEN, or an HS256 JWT signed with TOKEN_SECRET that holds sub, role, iat, exp and, for a mentor, courses.

  parameters:
    course: { name: course, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    learner: { name: learner, in: path, required: true, schema: { $ref: "#/components/schemas/Id" } }
    limit: { name: limit, in: query, schema: { type: integer, minimum: 1, maximum: 200, default: 100 } }
    after: { name: after, in: query, description: The cursor that the reply before gave., schema: { type: string } }
    parts:
      name: parts
      in: query
      description: With true, a long file is not streamed whole. Each part has a Link to the next.
      schema: { type: boolean, default: false }
    restore: { name: restore, in: query, required: true, description: The id of the restore., schema: { type: string } }
    personInCourse:
      name: course
      in: query
      description: Keeps to the person who holds the id in this course, in all their courses.
      schema: { type: string }

  responses:
    Sheet:
      description: UTF-8 in which no cell is a formula
      headers:
        Link: { description: "With parts=true, the next part if there is one.", schema: { type: string } }
      content: { text/csv: { schema: { type: string } } }
    LtiPage: { description: A page for the browser, content: { text/html: { schema: { type: string } } } }
    LtiRefused:
      description: A page that says why. A limit on the rate or the size, or a wrong setting, gives a problem as on any route.
      content:
        text/html: { schema: { type: string } }
        application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } }
    Unreadable:
      description: The body is not JSON
      content: &problem { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unauthenticated: { description: There is no valid token, content: *problem }
    Forbidden: { description: The caller may not do this, content: *problem }
    NotFound: { description: There is no such thing, content: *problem }
    Conflict: { description: It cannot be done as things stand, content: *problem }
    TooLarge: { description: It passes a limit on size, content: *problem }
    Invalid: { description: Each of the errors names a field, content: *problem }
    TooFast:
      description: It passes a limit on rate
      headers:
        Retry-After: { required: true, description: Seconds., schema: { type: integer } }
      content: *problem
    Internal: { description: Our fault. Send it again, content: *problem }
    Unavailable:
      description: A part is down, or a setting is wrong. Send it again
      headers:
        Retry-After: { description: Seconds., schema: { type: integer } }
      content: *problem

  schemas:
    Id:
      description: Case-sensitive, with no control characters.
      type: string
      minLength: 1
      maxLength: 128
    Time: { type: string, format: date-time }
    Share: { type: number, minimum: 0, maximum: 1 }
    Level: { type: integer, enum: [0, 1, 2, 3, 4] }
    Trend: { type: string, enum: [rising, falling, steady] }
    Status: { type: string, enum: [active, not_started, paused, withdrawn] }
    ActionType: { type: string, enum: [ASSIGN_TASK, WAIT, MENTOR, DONE] }
    Verdict: { type: string, enum: [too-easy, too-hard] }
    MisconceptionStatus: { type: string, enum: [SUSPECTED, CONFIRMED, RESOLVED, RECURRED, DISMISSED] }
    Document: { type: object, additionalProperties: true }
    CourseSource:
      description: A course. `stepwell schema` prints its full JSON Schema.
      type: object
      additionalProperties: true
    Answer:
      description: An option's id, a list of ids or items, true or false, a number, a text, or an object of pairs or of parts.
      anyOf:
        - { type: string }
        - { type: number }
        - { type: boolean }
        - { type: array, items: { type: [string, number, boolean] } }
        - { type: object, additionalProperties: true }
    Problem:
      description: An error, as RFC 9457 has it.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        code: { type: string, description: "Stable. Branch on this." }
        detail: { type: string }
        errors: { type: array, items: { $ref: "#/components/schemas/FieldError" } }
    File:
      type: object
      required: [name, bytes, sha256]
      properties:
        name: { type: string }
        bytes: { type: integer }
        sha256: { type: string, description: "Of the content, in hexadecimal." }
    ReadingRequest:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text: { type: string, minLength: 1, maxLength: 1000, description: Plain or in LaTeX. }
        locale: { type: string, default: en, description: Decides the decimal mark and the language of a refusal. }
    Reading:
      type: object
      required: [latex]
      properties:
        latex: { type: string, description: Without delimiters. }
    FieldError:
      type: object
      required: [path, code, message]
      properties:
        path: { type: string }
        code:
          description: Stable. Branch on this, or word it in your reader's language. The last four are only for warnings.
          type: string
          enum:
            - required
            - unknown_key
            - wrong_type
            - malformed
            - not_a_number
            - not_an_expression
            - inexact
            - wrong_unit
            - not_a_link
            - too_long
            - too_many
            - out_of_range
            - unknown_id
            - duplicate
            - misplaced
            - inconsistent
            - out_of_reach
            - no_remedy
            - guessable
            - no_service
        message: { type: string }
        limit: { type: integer, description: "With `too_long`, where the limit is on characters: how many there may be." }
        file: { type: string }
        line: { type: integer }
        column: { type: integer }

    # The service
    Health:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [ok, misconfigured] }
    Diagnostics:
      type: object
      required: [generation, memoryBytes, d1RowsRead, d1RowsWritten]
      properties:
        generation: { type: integer }
        memoryBytes: { type: integer }
        peakBytes:
          { type: integer, description: The most memory that all live instances have had together since the isolate started. }
        instances: { type: integer, description: How many are live. }
        d1RowsRead: { type: integer }
        d1RowsWritten: { type: integer }
    Checks:
      type: object
      required: [ok, checks]
      properties:
        ok: { type: boolean, description: "False if any check has failed." }
        checks: { type: array, items: { $ref: "#/components/schemas/Check" } }
    Check:
      type: object
      required: [name, status, detail]
      properties:
        name: { type: string }
        status: { type: string, enum: [ok, warning, failed, off] }
        detail: { type: string }
    Holder:
      type: object
      additionalProperties: false
      required: [role, subject]
      properties: &holder
        role: { type: string, enum: [learner, mentor, owner] }
        subject: { $ref: "#/components/schemas/Id" }
    TokenRequest:
      type: object
      additionalProperties: false
      required: [role, subject]
      properties:
        <<: *holder
        courses:
          description: A mentor needs at least one. A learner's token with none opens every course that has their id.
          type: [array, "null"]
          items: { $ref: "#/components/schemas/Id" }
        ttl: { type: [number, string, "null"], description: "Seconds, or like 12h. 30d by default, and at most 366d." }
    Token:
      type: object
      required: [token, expiresAt]
      properties:
        token: { type: string }
        expiresAt: { $ref: "#/components/schemas/Time" }
    Revocation:
      type: object
      required: [revokedAt, known]
      properties:
        revokedAt: { $ref: "#/components/schemas/Time" }
        known:
          description: False if no such learner is enrolled, or no such mentor was ever issued a token or used one.
          type: boolean
        near: { type: array, items: { $ref: "#/components/schemas/Holder" }, description: "Who may have been meant." }

    # Courses and cohorts
    Published:
      type: object
      required: [id, warnings]
      properties:
        id: { type: string }
        version: { type: integer, description: It is absent after a dry run. }
        unserved:
          description: Work that goes to a mentor for lack of a service or an LLM.
          type: array
          items: { $ref: "#/components/schemas/FieldError" }
        warnings: { type: array, items: { $ref: "#/components/schemas/FieldError" } }
    Course:
      type: object
      required: [id, version, title, language, competencies, goals]
      properties: &course
        id: { type: string }
        version: { type: integer }
        title: { type: string }
        language: { type: string }
        contact: { type: string }
        credit: { type: string, description: "Markdown: whose material the course is, and its licence." }
        diagnostic: { type: string, description: "The id of the diagnostic quiz, which cannot be failed." }
        timeZone: { type: string, description: "The IANA name of the zone for learners who have none. UTC if left out." }
        competencies: { type: array, items: { $ref: "#/components/schemas/Competency" } }
        goals: { type: array, items: { $ref: "#/components/schemas/Goal" } }
        textLanguage: { type: string, description: "The language in which the reader gets the course's title." }
        tasks:
          { type: array, items: { $ref: "#/components/schemas/OutlinedTask" }, description: "For staff, in the course's order." }
    OwnCourse:
      type: object
      required: [id, version, title, language, competencies, goals, path]
      properties:
        <<: *course
        path: { $ref: "#/components/schemas/Path" }
    Path:
      type: object
      description: The course by units, with where the learner is.
      required: [next, units]
      properties:
        next:
          type: object
          required: [type, why]
          properties:
            type: { $ref: "#/components/schemas/ActionType" }
            why: { type: string }
            taskId: { type: string }
            title: { type: string }
            unit: { type: string }
            until: { $ref: "#/components/schemas/Time" }
        diagnostic: { $ref: "#/components/schemas/PathTask" }
        units: { type: array, items: { $ref: "#/components/schemas/Unit" } }
    Unit:
      type: object
      required: [id, title, competency, state, skills, tasks]
      properties:
        id: { type: string }
        title: { type: string }
        competency: { type: string }
        state: { type: string, enum: [current, done, started, ahead, optional] }
        skills:
          type: array
          items:
            type: object
            required: [id, level]
            properties:
              id: { type: string }
              level: { $ref: "#/components/schemas/Level" }
              target: { type: integer, description: "The level that the learner's goals need, if they name the skill." }
        tasks: { type: array, items: { $ref: "#/components/schemas/PathTask" } }
    PathTask:
      type: object
      required: [id, type, title, state]
      properties:
        id: { type: string }
        type: { type: string, enum: [lesson, quiz, project] }
        title: { type: string }
        minutes: { type: number }
        state: { type: string, enum: [current, passed, marking, failed, open, optional, locked, resting] }
        required: { type: boolean, description: One of the learner's goals names it. }
        exam: { type: boolean }
        due: { $ref: "#/components/schemas/Time" }
        why: { type: string, description: "Why it cannot be started now, and what opens it." }
        opensAfter: { type: array, items: { type: string }, description: The tasks that open it. }
        opensAt: { type: string, format: date-time, description: When time opens it. }
    Competency:
      type: object
      required: [id, title, indicators]
      properties:
        id: { type: string }
        title: { type: string }
        indicators: { type: array, items: { $ref: "#/components/schemas/Indicator" } }
    Indicator:
      type: object
      required: [id, title, requires]
      properties:
        id: { type: string }
        title: { type: string }
        requires: { type: array, items: { type: string } }
    Goal:
      type: object
      required: [id, title, tasks]
      properties:
        id: { type: string }
        title: { type: string }
        targets: { type: object, additionalProperties: { $ref: "#/components/schemas/Level" } }
        tasks: { type: array, items: { type: string } }
    Enrolment:
      type: object
      additionalProperties: false
      required: [learnerId, profile]
      properties:
        learnerId: { $ref: "#/components/schemas/Id" }
        profile: { $ref: "#/components/schemas/ProfileRequest" }
        goals: { type: [array, "null"], items: { type: string }, description: "All of the course's if left out." }
        group: { type: [string, "null"], maxLength: 200 }
        startsAt: { type: [string, "null"], format: date-time }
    ProfileRequest:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 200 }
        email: { type: [string, "null"], maxLength: 254, description: "One bare address." }
        locale: { type: [string, "null"] }
        timeZone: { type: [string, "null"], description: "An IANA name." }
        interests: { type: [array, "null"], maxItems: 20, items: { type: string, minLength: 1, maxLength: 200 } }
    Enrolled:
      type: object
      required: [learnerId, learnerModelVersion, currentTaskId, diagnosticStatus, token]
      properties:
        learnerId: { type: string }
        learnerModelVersion: { type: integer }
        currentTaskId: { type: [string, "null"] }
        diagnosticStatus: { type: string, enum: [pending, completed] }
        token: { type: string }
        dueBeforeStart:
          type: array
          items: { type: string }
          description: The tasks whose fixed dates had passed at enrolment. They are late unless the learner is given a startsAt.
    AppliedRow:
      type: object
      required: [learnerId, created, changed]
      properties:
        learnerId: { type: string }
        created: { type: boolean }
        changed:
          type: array
          items: { type: string, enum: [email, goals, group, interests, locale, name, startsAt, timeZone] }
        token: { type: string, description: "Left out in a dry run." }
        dueBeforeStart:
          { type: array, items: { type: string }, description: "The tasks that are late already for a new learner." }
    CohortRow:
      type: object
      required: [learnerId, enrolledAt, name, learnerModelVersion, courseVersion, levels, status, need]
      properties:
        learnerId: { type: string }
        enrolledAt: { $ref: "#/components/schemas/Time" }
        name: { type: string }
        group: { type: string }
        learnerModelVersion: { type: integer }
        courseVersion: { type: integer }
        currentTaskId: { type: string }
        nextAction: { $ref: "#/components/schemas/ActionType" }
        levels: { type: object, additionalProperties: { $ref: "#/components/schemas/Level" } }
        status: { $ref: "#/components/schemas/Status" }
        need: { type: integer, description: "From 0 to 100." }
        concerns: { type: array, items: { type: string, enum: [stuck, question, marking, nudged, failing, misconception] } }
        lastReviewAt: { $ref: "#/components/schemas/Time" }
        goalProgress: { type: object, additionalProperties: { $ref: "#/components/schemas/Share" } }
        lastActiveAt: { $ref: "#/components/schemas/Time" }
        email: { type: string }
        mailRefused: { type: boolean, description: The mail provider refused their present address. }
        locale: { type: string }
        startsAt: { $ref: "#/components/schemas/Time" }
        finishedAt: { $ref: "#/components/schemas/Time" }
        unit: { type: string, description: The id of the unit that they have reached. }
        overdue: { type: boolean, description: They owe a task whose deadline has passed. }
        scores:
          {
            type: object,
            description: "The best graded score on each task, from 0 to 1.",
            additionalProperties: { type: number },
          }
    TicketRecord:
      description: A ticket in a webhook or an export.
      type: object
      required: [id, kind, status, summary, createdAt]
      properties:
        id: { type: string }
        kind: { type: string, enum: [stuck, support, grading, appeal, authorship] }
        status: { type: string, enum: [open, resolved] }
        summary: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
        resolvedAt: { $ref: "#/components/schemas/Time" }
        assignee: { type: string }
        evaluationId: { type: string }
        taskId: { type: string }
        fault: &fault { type: string, description: "What the agent failed on, if the ticket is about a fault in Stepwell." }
        revision: { type: integer }
        resolvedBy: { type: string }
        resolution: { $ref: "#/components/schemas/Resolution" }
        reason: { $ref: "#/components/schemas/StuckReason" }
        cause: { $ref: "#/components/schemas/StuckCause" }
    Ticket:
      type: object
      required:
        [
          id,
          learnerId,
          learnerName,
          group,
          kind,
          status,
          summary,
          createdAt,
          resolvedAt,
          ageSeconds,
          assignee,
          evaluationId,
          taskId,
          context,
        ]
      properties:
        id: { type: string }
        learnerId: { type: string }
        learnerName: { type: string }
        group: { type: [string, "null"] }
        kind: { type: string, enum: [stuck, support, grading, appeal, authorship] }
        status: { type: string, enum: [open, resolved] }
        summary: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
        resolvedAt: { type: [string, "null"], format: date-time }
        ageSeconds: { type: integer }
        assignee: { type: [string, "null"] }
        evaluationId: { type: [string, "null"] }
        taskId: { type: [string, "null"] }
        fault: *fault
        context: { anyOf: [{ $ref: "#/components/schemas/TicketContext" }, { type: "null" }] }
        revision:
          {
            type: integer,
            description: "Send it as seenRevision. It rises when the learner adds to the ticket, and when that is resolved.",
          }
        resolvedBy: { type: string, description: The mentor. It is left out if the agent closed the ticket. }
        resolution: { $ref: "#/components/schemas/Resolution" }
        reason: { $ref: "#/components/schemas/StuckReason" }
        cause: { $ref: "#/components/schemas/StuckCause" }
        signals: { type: array, items: { $ref: "#/components/schemas/Signal" }, description: On an authorship ticket. }
    TicketContext:
      description: How the learner stood when a mentor was called.
      type: object
      required: [lastActiveAt, locale]
      properties:
        taskTitle: { type: string }
        failures: { type: integer }
        lastEvaluationId: { type: string }
        gaps: { type: array, items: { $ref: "#/components/schemas/Gap" } }
        misconceptions: { type: array, items: { type: string } }
        lastActiveAt: { $ref: "#/components/schemas/Time" }
        locale: { type: string }
        timeZone: { type: string }
        dialogue: { type: array, items: { $ref: "#/components/schemas/Turn" } }
    Turn:
      type: object
      required: [from, text, at]
      properties:
        from: { type: string, enum: [learner, agent, mentor] }
        text: { type: string }
        at: { $ref: "#/components/schemas/Time" }
        by: { type: string, description: "The mentor who wrote it, in a TicketDetail." }
    Insights:
      type: object
      required:
        [
          questions,
          tasks,
          misconceptions,
          unansweredTopics,
          llmMarks,
          llmTrust,
          calibration,
          undeliveredWebhooks,
          undeliveredXapiBatches,
        ]
      properties:
        questions: { type: array, items: { $ref: "#/components/schemas/QuestionInsight" } }
        tasks: { type: array, items: { $ref: "#/components/schemas/TaskInsight" } }
        misconceptions: { type: array, items: { $ref: "#/components/schemas/MisconceptionInsight" } }
        unansweredTopics: { type: array, items: { $ref: "#/components/schemas/TopicInsight" } }
        llmMarks: { type: array, items: { $ref: "#/components/schemas/OverruleInsight" } }
        llmTrust: { anyOf: [{ $ref: "#/components/schemas/TrustInsight" }, { type: "null" }] }
        calibration: { anyOf: [{ $ref: "#/components/schemas/Calibration" }, { type: "null" }] }
        undeliveredWebhooks: { type: integer }
        undeliveredXapiBatches: { type: integer }
        undeliveredMail: { type: integer }
    Calibration:
      description: The weights that the course has worked out from its own learners' answers. It is null while the course has none.
      type: object
      required: [at, answers, learners, heldOutAnswers, logLossBefore, logLossAfter]
      properties:
        at: { type: string, format: date-time, description: When the course took them up. }
        answers: { type: integer, description: How many answers they were fitted to. }
        learners: { type: integer, description: How many learners gave those answers. }
        heldOutAnswers: { type: integer, description: How many answers of other learners they were tried on. }
        logLossBefore:
          { type: number, description: "The mean log loss of the held-out answers with the author's weights, or the defaults." }
        logLossAfter: { type: number, description: The same with the calibrated weights. Lower is better. }
    TrustInsight:
      description: How far the model in use has come toward the trust of the course's mentors. It is null with no LLM.
      type: object
      required: [policy, model, prompt, earned, marksStand, wanted, passing, failing]
      properties:
        policy: { type: string, enum: [earned, suggested, trusted] }
        model: { type: string }
        prompt: { type: string }
        earned: { type: boolean }
        marksStand: { type: boolean }
        wanted: { type: integer, description: How many more agreements would earn trust. }
        passing: { $ref: "#/components/schemas/Agreement" }
        failing: { $ref: "#/components/schemas/Agreement" }
    Agreement:
      description: The latest comparisons with mentors, on work that they passed or on work that they failed.
      type: object
      required: [agreed, disagreed, wanted]
      properties:
        agreed: { type: integer }
        disagreed: { type: integer }
        wanted: { type: integer }
    QuestionInsight:
      type: object
      required: [id, prompt, verdict, answers, meanScore]
      properties:
        id: { type: string }
        prompt: { type: string }
        verdict: { $ref: "#/components/schemas/Verdict" }
        answers: { type: integer }
        meanScore: { type: number }
        skips: { type: integer, description: "How many skipped it. The mean counts each as 0." }
        likelyWrongKey:
          { type: boolean, description: "Most learners agree on one answer that fails, and that is no trap of the author's." }
    TaskInsight:
      type: object
      required: [id, title, verdict, learners]
      properties:
        id: { type: string }
        title: { type: string }
        verdict: { $ref: "#/components/schemas/Verdict" }
        learners: { type: integer }
    MisconceptionInsight:
      type: object
      required: [id, indicator, learners, holding]
      properties:
        id: { type: string }
        title: { type: string }
        indicator: { type: string }
        learners: { type: integer }
        holding: { type: integer }
    TopicInsight:
      type: object
      required: [word, questions]
      properties:
        word: { type: string }
        questions: { type: integer }
    OverruleInsight:
      type: object
      required: [taskId, marks, overruled]
      properties:
        taskId: { type: string }
        marks: { type: integer }
        overruled: { type: integer }
    KnowledgeRequest:
      type: object
      additionalProperties: false
      required: [question, answer]
      properties:
        question: { type: string, minLength: 1, maxLength: 500 }
        answer: { type: string, minLength: 1, maxLength: 5000 }
    Knowledge:
      type: object
      required: [id, question, answer, author, createdAt]
      properties:
        id: { type: string }
        question: { type: string }
        answer: { type: string }
        author: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
    Usage:
      type: object
      required: [day, calls, inputTokens, outputTokens]
      properties:
        day: { type: string }
        calls: { type: integer }
        inputTokens: { type: integer }
        outputTokens: { type: integer }
    Round:
      description: How far one call came through the roster.
      type: object
      required: [checked, failed, next]
      properties: &round
        checked: { type: integer, description: "How many learners this call reached." }
        failed: { type: array, items: { $ref: "#/components/schemas/Unreached" } }
        next: { type: [string, "null"], description: "If set, send the same request again with this as after." }
    Unreached:
      type: object
      required: [learnerId, code, detail]
      properties:
        learnerId: { type: string }
        code: { type: string }
        detail: { type: string }
    RegradeRequest:
      type: object
      additionalProperties: false
      required: [questionId]
      properties:
        questionId: { type: string }
        dryRun: { type: [boolean, "null"] }
        credit: { type: [boolean, "null"], description: "Give full marks, for a question that is withdrawn." }
    Regraded:
      type: object
      required: [checked, failed, next, courseVersion, dryRun, items, spared, openAttempts, unreadable]
      properties:
        <<: *round
        courseVersion: { type: integer }
        dryRun: { type: boolean }
        items: { type: array, items: { $ref: "#/components/schemas/MarkChange" } }
        spared: { type: integer, description: "Marks that stay because a mentor gave them." }
        openAttempts: { type: integer, description: "Attempts that will be marked by this regrade when they are handed in." }
        unreadable: { type: array, items: { $ref: "#/components/schemas/Misfit" } }
    MarkChange:
      description: What is null was, or is, still awaited.
      type: object
      required: [learnerId, evaluationId, taskId, from, to, passedBefore, passedAfter]
      properties:
        learnerId: { type: string }
        evaluationId: { type: string }
        taskId: { type: string }
        from: { type: [number, "null"], minimum: 0, maximum: 1 }
        to: { $ref: "#/components/schemas/Share" }
        passedBefore: { type: [boolean, "null"] }
        passedAfter: { type: [boolean, "null"] }
    Misfit:
      description: An answer that the question no longer takes. It keeps its mark.
      type: object
      required: [learnerId, evaluationId, reason]
      properties:
        learnerId: { type: string }
        evaluationId: { type: string }
        reason: { type: string }

    # A learner
    Learner:
      type: object
      required:
        [
          learnerId,
          learnerModelVersion,
          currentTaskId,
          diagnosticStatus,
          nextAction,
          task,
          profile,
          goals,
          status,
          revision,
          awaitingGrade,
        ]
      properties:
        learnerId: { type: string }
        learnerModelVersion: { type: integer }
        currentTaskId: { type: [string, "null"] }
        diagnosticStatus: { type: string, enum: [pending, completed] }
        nextAction: { $ref: "#/components/schemas/Action" }
        task: { anyOf: [{ $ref: "#/components/schemas/Task" }, { type: "null" }] }
        profile: { $ref: "#/components/schemas/Profile" }
        goals: { type: array, items: { type: string } }
        group: { type: string }
        startsAt: { $ref: "#/components/schemas/Time" }
        status: { $ref: "#/components/schemas/Status" }
        pausedUntil: { $ref: "#/components/schemas/Time" }
        revision: { type: integer, description: "Rises with every change." }
        awaitingGrade: { type: boolean }
        finished: { type: boolean, description: The learner's goals are met. }
        archived: { type: boolean, description: "The course is put away, so it takes no more work." }
        take: { type: integer, description: "1, and one more for each retake." }
        retakenAt: { type: string, format: date-time, description: What is older belongs to an earlier take. }
        mailOff: { type: boolean, description: The learner has unsubscribed from this course's mail. }
        mailRefused: { type: boolean, description: The mail provider refused their present address. }
    Profile:
      type: object
      required: [name]
      properties:
        name: { type: string }
        email: { type: string }
        locale: { type: string }
        timeZone: { type: string }
        interests: { type: array, items: { type: string } }
    Action:
      type: object
      required: [type, rationale, expectedOutcome]
      properties:
        type: { $ref: "#/components/schemas/ActionType" }
        rationale: { type: string }
        expectedOutcome: { type: string }
        until: { $ref: "#/components/schemas/Time" }
    Task:
      type: object
      required:
        [id, type, title, objective, body, attempt, courseVersion, questions, deliverables, rubric, passed, requires, indicators]
      properties:
        id: { type: string }
        type: { type: string, enum: [lesson, quiz, project] }
        title: { type: string }
        objective: { type: string }
        body: { type: string }
        attempt: { type: integer }
        courseVersion: { type: integer }
        questions: { type: array, items: { $ref: "#/components/schemas/Question" } }
        deliverables: { type: array, items: { $ref: "#/components/schemas/Deliverable" } }
        rubric: { type: array, items: { $ref: "#/components/schemas/Criterion" } }
        starter: { type: string }
        exam: { type: boolean, description: An exam has no help. }
        passed: { type: boolean }
        blocked:
          description: "The conflict that handing it in would meet."
          type: string
          enum: [task_locked, grade_pending, attempts_used, diagnostic_taken]
        requires: { type: array, items: { type: string } }
        indicators: { type: array, items: { type: string } }
        minutes: { type: number }
        passMark: { $ref: "#/components/schemas/Share" }
        due: { $ref: "#/components/schemas/Time" }
        dueLocal: { type: string }
        hints: { $ref: "#/components/schemas/Hints" }
        scaffolding: { type: string, enum: [hints, example] }
        example: { type: string }
        setting: { $ref: "#/components/schemas/Setting" }
        language:
          {
            type: string,
            description: "The language of its text, which may not be the learner's. Absent if the agent made it up.",
          }
        opens:
          { type: string, format: date-time, description: "Until then it is locked, and a learner is not shown its content." }
        extended: { type: boolean, description: A mentor has set its deadline for this learner. }
        draft: { description: The newest draft that was saved in this attempt. }
        draftVersion: { type: integer, description: Comes with a draft. Send it as the baseVersion of the next. }
    Question:
      type: object
      required: [id, type, prompt]
      properties:
        id: { type: string }
        type: { type: string, enum: [choice, multi, boolean, number, text, match, open, expression, order, parts, code] }
        prompt: { type: string }
        options: { type: array, items: { $ref: "#/components/schemas/Option" } }
        left: { type: array, items: { type: string } }
        right: { type: array, items: { type: string } }
        unit: { type: string, description: What a bare number is taken to be in. }
        form: { type: string, enum: [simplified, expanded, factored], description: How an expression must be written. }
        items:
          {
            type: array,
            items: { type: string },
            description: "What is to be put in order, shuffled. The answer lists them all.",
          }
        parts: { type: array, items: { $ref: "#/components/schemas/Part" } }
        hints: { $ref: "#/components/schemas/Hints" }
        steps: { $ref: "#/components/schemas/Steps" }
        solution: { type: string, description: Once the learner has asked for it. }
        solutionOpen: { type: boolean, description: "In an evaluation: the learner may ask for the solution." }
        promptLanguage: { type: string, description: "The language of its prompt, which may not be the learner's." }
        starter: { type: string, description: The program that the learner begins with. }
        <<: &suite
          language: { type: string, enum: [python, javascript], description: What a program is to be written in. }
          tests: { type: array, items: { $ref: "#/components/schemas/Test" }, description: The tests that are not hidden. }
          hiddenTests: { type: integer, description: How many more tests a program will meet. }
        labels: { $ref: "#/components/schemas/Labels" }
    Option:
      type: object
      required: [id, text]
      properties:
        id: { type: string }
        text: { type: string }
    Hints:
      type: object
      required: [left]
      properties:
        shown: { type: array, items: { type: string } }
        left: { type: integer }
    Steps:
      type: object
      required: [left]
      properties:
        shown: { type: array, items: { $ref: "#/components/schemas/Step" } }
        left: { type: integer }
    Part:
      description: A small closed question within a question. `[[ID]]` in the question's prompt is its place, if it has one there.
      type: object
      required: [id, type]
      properties:
        id: { type: string }
        type: { type: string, enum: [choice, multi, boolean, number, text, match, expression, order] }
        prompt: { type: string }
        options: { type: array, items: { $ref: "#/components/schemas/Option" } }
        left: { type: array, items: { type: string } }
        right: { type: array, items: { type: string } }
        unit: { type: string, description: What a bare number is taken to be in. }
        form: { type: string, enum: [simplified, expanded, factored], description: How an expression must be written. }
        items:
          {
            type: array,
            items: { type: string },
            description: "What is to be put in order, shuffled. The answer lists them all.",
          }
        labels: { $ref: "#/components/schemas/Labels" }
    Step:
      description: One step of a guided way through a question.
      type: object
      required: [id, prompt]
      properties:
        id: { type: string }
        type:
          description: A step with none is only read.
          type: string
          enum: [choice, multi, boolean, number, text, match, expression, order, parts]
        prompt: { type: string }
        options: { type: array, items: { $ref: "#/components/schemas/Option" } }
        left: { type: array, items: { type: string } }
        right: { type: array, items: { type: string } }
        unit: { type: string, description: What a bare number is taken to be in. }
        form: { type: string, enum: [simplified, expanded, factored], description: How an expression must be written. }
        items:
          {
            type: array,
            items: { type: string },
            description: "What is to be put in order, shuffled. The answer lists them all.",
          }
        parts: { type: array, items: { $ref: "#/components/schemas/Part" } }
        correct: { type: boolean, description: Absent until it is answered. }
        feedback: { type: string }
        labels: { $ref: "#/components/schemas/Labels" }
    Setting:
      type: object
      required: [scene]
      properties:
        scene: { type: string }
        example: { type: string }
    Deliverable:
      type: object
      required: [id, type]
      properties:
        id: { type: string }
        type: { type: string, enum: [url, text, file] }
        title: { type: string }
    Criterion:
      type: object
      required: [id, text, required]
      properties:
        id: { type: string }
        text: { type: string }
        required: { type: boolean }
        deliverable: { type: string, description: "If tests judge the criterion, the deliverable that they run." }
        <<: *suite
    Test:
      description: The program runs with `stdin`, and then `code`. Nothing may be raised, and `stdout` must be printed if it is set.
      type: object
      required: [id]
      properties:
        id: { type: string }
        code: { type: string }
        stdin: { type: string }
        stdout: { type: string }
        hidden: { type: boolean, description: Only staff are shown such a test. }
    TestResult:
      description: >-
        How a program did in one test. In a mark, only the first three that failed have details, and long texts are cut.
        Of a hidden test a learner gets only `hidden`, `passed` and `outcome`, which is then `failed` unless a limit was reached.
      type: object
      required: [passed, outcome]
      properties:
        id: { type: string }
        hidden: { type: boolean }
        passed: { type: boolean }
        outcome: { $ref: "#/components/schemas/RunOutcome" }
        call: { type: string, description: "The expression whose value was wrong, if the test compared two values." }
        expected: { type: string, description: "What should have been printed, or the value that was expected." }
        got: { type: string, description: "What was printed, or the value that came." }
        stdout: { type: string, description: "What was printed, if that is not in `got`." }
        error: { type: string, description: The error as the language prints it. }
        line: { type: integer, description: "The line of the program at which it failed, counted from 1." }
    RunOutcome:
      description: The four from `time` to `output` are limits. Once one is reached, the later tests are `skipped`.
      type: string
      enum: [ok, wrong_output, wrong_value, failed, error, exit, time, memory, stack, output, forbidden, crash, skipped]
    RunRequest:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        <<: &run
          questionId: { type: [string, "null"], description: It or criterionId is required. }
          criterionId: { type: [string, "null"], description: "A criterion that tests judge, of the project that taskId names." }
          code: { type: string, maxLength: 65536 }
          stdin: { type: [string, "null"], maxLength: 65536 }
          skipTests: { type: [boolean, "null"], description: "Run only the program, which an exam allows too." }
        taskId:
          { type: [string, "null"], description: "The task that asks the question. Without it, the question is looked for." }
    RunReply:
      description: The program runs once by itself with `stdin`, which gives all but `tests` and `advice`, and then in each test that is not hidden.
      type: object
      required: [stdout, error, outcome, tests]
      properties:
        stdout: { type: string }
        error:
          {
            type: [string, "null"],
            description: "Plain text: the error as the language prints it, or the limit that was reached.",
          }
        line: { type: integer, description: The line of the program at which the error arose. }
        outcome: { $ref: "#/components/schemas/RunOutcome" }
        tests: { type: array, items: { $ref: "#/components/schemas/TestResult" } }
        advice:
          { type: string, description: "Markdown in the learner's language on the first thing that went wrong, if anything did." }
    Model:
      type: object
      required: [version, indicators, gaps, misconceptions]
      properties:
        version: { type: integer }
        indicators: { type: object, additionalProperties: { $ref: "#/components/schemas/Mastery" } }
        gaps: { type: array, items: { $ref: "#/components/schemas/Gap" } }
        misconceptions: { type: array, items: { $ref: "#/components/schemas/Misconception" } }
    Mastery:
      type: object
      required: [level, estimate, confidence, trend]
      properties:
        level: { $ref: "#/components/schemas/Level" }
        estimate: { $ref: "#/components/schemas/Share" }
        confidence: { $ref: "#/components/schemas/Share" }
        trend: { $ref: "#/components/schemas/Trend" }
    Gap:
      type: object
      required: [indicator, level, target]
      properties:
        indicator: { type: string }
        level: { $ref: "#/components/schemas/Level" }
        target: { $ref: "#/components/schemas/Level" }
        prerequisite: { type: boolean }
    Misconception:
      type: object
      required: [id, status, indicator]
      properties:
        id: { type: string }
        status: { $ref: "#/components/schemas/MisconceptionStatus" }
        indicator: { type: string }
        title: { type: string }
    Evidence:
      type: object
      required: [id, eventId, indicator, kind, at, score, relevance, strength, evaluator, independent, supports]
      properties:
        id: { type: string }
        eventId: { type: string }
        evaluationId: { type: string }
        taskId: { type: string }
        questionId: { type: string }
        indicator: { type: string }
        kind: { type: string, enum: [observation, project, open, closed, skipped, reflection] }
        at: { $ref: "#/components/schemas/Time" }
        score: { $ref: "#/components/schemas/Share" }
        relevance: { $ref: "#/components/schemas/Share" }
        strength: { $ref: "#/components/schemas/Share" }
        evaluator: { $ref: "#/components/schemas/Evaluator" }
        independent: { type: boolean }
        supports: { type: boolean }
        novel: { type: boolean }
        source: { type: string, description: "The question, family, variant, project or mentor that it comes from." }
        guessChance: { type: number, minimum: 0, maximum: 1, description: "How often a blind guess would have been right." }
        contradicts: { type: string }
        supersedes: { type: string }
        note: { type: string, description: "For staff, and in an export." }
        clues: { $ref: "#/components/schemas/Clues" }
        withdrawn: { type: boolean, description: "The work was found to be copied, so the piece counts for nothing." }
    Clues:
      description: For staff.
      type: object
      properties:
        traps: { type: array, items: { type: string } }
        signs: { type: array, items: { type: string } }
        primary: { type: boolean }
        sure: { type: boolean }
        guessed: { type: boolean }
    Evaluator:
      type: object
      required: [kind, confidence]
      properties:
        kind: { type: string, enum: [rule, service, llm, mentor] }
        name: { type: string }
        model:
          type: string
          description: The model that answered, as its provider names it. It may differ from `name`, which is the one that was asked for.
        prompt: { type: string }
        confidence: { $ref: "#/components/schemas/Share" }
    Evaluation:
      type: object
      required: [id, eventId, taskId, attempt, courseVersion, at, late, status, outcome, score, marks, feedback]
      properties: &evaluation
        id: { type: string }
        title:
          type: string
          description: The task's title in the learner's language. It is in the list and the detail, and not in a receipt or an export.
        eventId: { type: string }
        taskId: { type: string }
        attempt: { type: integer }
        courseVersion: { type: integer }
        at: { $ref: "#/components/schemas/Time" }
        late: { type: boolean }
        status: { type: string, enum: [pending, graded] }
        withMentor: { type: boolean, description: Set while pending work waits for a mentor. }
        outcome: { type: [string, "null"], enum: [PASS, REVISE, REMEDIATE, null] }
        score: { type: [number, "null"], minimum: 0, maximum: 1 }
        marks: { type: array, items: { $ref: "#/components/schemas/Mark" } }
        feedback: { $ref: "#/components/schemas/Feedback" }
        appeal: { type: string }
        snapshots: { type: array, items: { $ref: "#/components/schemas/Snapshot" } }
        authorship: { $ref: "#/components/schemas/Authorship" }
        take: { type: integer, description: The take of the course that it belongs to. }
        copied: { type: boolean, description: "A mentor found it copied, so it scores 0 whatever its marks." }
        appealStatus: { type: string, enum: [open, upheld, refused], description: An appeal is upheld if the score rose. }
        appealReply: { $ref: "#/components/schemas/AppealReply" }
        revision: { type: integer, description: "For staff, to send as seenRevision. It rises with each ruling and each appeal." }
        ruling: { $ref: "#/components/schemas/Ruling" }
    EvaluationDetail:
      type: object
      required:
        [id, eventId, taskId, attempt, courseVersion, at, late, status, outcome, score, marks, feedback, title, questions, rubric]
      properties:
        <<: *evaluation
        title: { type: string }
        questions: { type: array, items: { $ref: "#/components/schemas/Question" } }
        rubric: { type: array, items: { $ref: "#/components/schemas/Criterion" } }
        keys: { type: object, additionalProperties: { $ref: "#/components/schemas/Key" } }
    Key:
      description: For staff.
      type: object
      required: [answer]
      properties:
        answer: { $ref: "#/components/schemas/Answer" }
        criteria: { type: array, items: { type: string } }
        tests:
          {
            type: array,
            items: { $ref: "#/components/schemas/Test" },
            description: "All of them, also for a criterion, whose `answer` is empty.",
          }
    Authorship:
      description: For staff.
      type: object
      required: [reasons]
      properties:
        reasons: { type: array, items: { type: string } }
        cleared: { type: boolean }
        signals: { type: array, items: { $ref: "#/components/schemas/Signal" } }
        verdict: { type: string, enum: [own, copied] }
        verdictBy: { type: string }
    Mark:
      type: object
      required: [id, score]
      properties:
        id: { type: string }
        score: { type: [number, "null"], minimum: 0, maximum: 1 }
        answer: { anyOf: [{ $ref: "#/components/schemas/Answer" }, { type: "null" }] }
        confidence: { $ref: "#/components/schemas/Share" }
        quote: { type: string }
        comment: { type: string }
        notes: { type: array, items: { $ref: "#/components/schemas/Note" } }
        evaluator: { $ref: "#/components/schemas/Evaluator" }
        advice: { $ref: "#/components/schemas/Advice" }
        tests:
          description: How a program did in each test of its question or criterion, in the author's order.
          type: array
          items: { $ref: "#/components/schemas/TestResult" }
        markerComment: { type: string, description: "For staff: what the LLM said, having seen the reference." }
        held:
          description: "For staff: why the LLM's mark was only suggested."
          type: string
          enum: [addresses_marker, unsure, policy, unproven, spot_check]
        suggested: { $ref: "#/components/schemas/Judgement" }
        overruled: { $ref: "#/components/schemas/Judgement" }
    Judgement:
      description: For staff.
      type: object
      required: [score, by]
      properties:
        score: { $ref: "#/components/schemas/Share" }
        by: { $ref: "#/components/schemas/Evaluator" }
        quote: { type: string }
        comment: { type: string }
        notes: { type: array, items: { $ref: "#/components/schemas/Note" } }
        markerComment: { type: string }
        found: { type: integer }
        signs: { type: array, items: { type: string } }
    Feedback:
      type: object
      required: [issues]
      properties:
        wentWell: { type: string }
        issues: { type: array, items: { $ref: "#/components/schemas/Issue" } }
        why: { type: string }
        next: { type: string }
        criteria: { type: array, items: { type: string }, description: "Absent for a made-up quiz, which has no revision." }
        earlier: { type: array, items: { $ref: "#/components/schemas/Followup" } }
        comment: { type: string }
        viewedAt: { $ref: "#/components/schemas/Time" }
    Issue:
      type: object
      required: [class, text]
      properties:
        class: { type: string, enum: [factual, process, misconception, missing_evidence] }
        text: { type: string }
        about: { type: string }
        source: { $ref: "#/components/schemas/AdviceSource" }
        lesson: { $ref: "#/components/schemas/LessonPlace" }
    Advice:
      description: What the learner is told of a wrong answer or an unmet criterion.
      type: object
      required: [source, text]
      properties:
        source: { $ref: "#/components/schemas/AdviceSource" }
        text: { type: string, description: "Markdown, which may hold a quoted passage with code." }
        lesson: { $ref: "#/components/schemas/LessonPlace" }
    AdviceSource: { type: string, enum: [author, diagnosis, grader, hint, lesson, stock] }
    LessonPlace:
      description: Where to reread the point.
      type: object
      required: [taskId]
      properties:
        taskId: { type: string }
        section: { type: string, description: "A heading of the lesson, as its Markdown has it." }
    Followup:
      type: object
      required: [about, mended]
      properties:
        about: { type: string }
        mended: { type: boolean }
    Snapshot:
      type: object
      required: [deliverable, mediaType, bytes, digest, at]
      properties: &snapshot
        deliverable: { type: string }
        url: { type: string }
        name: { type: string }
        mediaType: { type: string }
        bytes: { type: integer }
        digest: { type: string }
        at: { $ref: "#/components/schemas/Time" }
    SnapshotContent:
      type: object
      required: [deliverable, mediaType, bytes, digest, at, content]
      properties:
        <<: *snapshot
        content: { type: [string, "null"], description: "Null only in an export, where it is missing." }
        missing: { type: boolean, description: "In an export: a restore left the content out." }
        evaluationId: { type: string, description: "In an export." }
    Message:
      type: object
      required: [id, kind, text, at]
      properties:
        id: { type: string }
        kind:
          { type: string, enum: [assignment, feedback, reminder, hint, example, mentor, review, support, tutor, announcement] }
        text: { type: string }
        at: { $ref: "#/components/schemas/Time" }
        taskId: { type: string }
        from: { type: string }
        question: { type: string }
        supportId: { type: string, description: "From support: the id of the question, for SUPPORT_RATED." }
        related: { type: array, items: { $ref: "#/components/schemas/Related" } }
        ticketId: { type: string, description: "From support or the tutor: set if a mentor was asked." }
        source: { $ref: "#/components/schemas/TutorSource" }
        questionId: { type: string, description: "The question that a dialogue with the tutor, or a hint, is about." }
        attempt: { type: integer, description: "From the tutor: the attempt at the task that the dialogue belongs to." }
        ready: { type: boolean, description: "From the tutor: the learner can go back to the question." }
        review: { $ref: "#/components/schemas/DraftReview" }
        evaluationId:
          { type: string, description: "The work that a mentor's words, or feedback that came after the hand-in, are about." }
        about: { type: string, description: "With a mentor's words: the title of the task that they are about." }
    Decision:
      type: object
      required: [id, kind, at, learnerModelVersion]
      properties:
        id: { type: string }
        kind: { type: string, enum: [model, plan, nudge, retake] }
        at: { $ref: "#/components/schemas/Time" }
        learnerModelVersion: { type: integer }
        indicators: { type: array, items: { $ref: "#/components/schemas/IndicatorChange" } }
        misconceptions: { type: array, items: { $ref: "#/components/schemas/MisconceptionChange" } }
        action: { $ref: "#/components/schemas/Action" }
        winner: { $ref: "#/components/schemas/Candidate" }
        runnersUp: { type: array, items: { $ref: "#/components/schemas/Candidate" } }
        nudge: { $ref: "#/components/schemas/Nudge" }
    IndicatorChange:
      type: object
      required: [indicator, levelFrom, levelTo, estimateFrom, estimateTo, evidence]
      properties:
        indicator: { type: string }
        levelFrom: { $ref: "#/components/schemas/Level" }
        levelTo: { $ref: "#/components/schemas/Level" }
        estimateFrom: { $ref: "#/components/schemas/Share" }
        estimateTo: { $ref: "#/components/schemas/Share" }
        evidence: { type: array, items: { type: string } }
    MisconceptionChange:
      type: object
      required: [id, evidence]
      properties:
        id: { type: string }
        from: { $ref: "#/components/schemas/MisconceptionStatus" }
        to: { $ref: "#/components/schemas/MisconceptionStatus" }
        evidence: { type: array, items: { type: string } }
    Candidate:
      type: object
      required:
        [taskId, purpose, learningValue, goalRelevance, evidenceNeed, completionProbability, cognitiveLoad, repetitionCost, score]
      properties:
        taskId: { type: string }
        purpose: { type: string }
        indicator: { type: string }
        learningValue: { type: number }
        goalRelevance: { type: number }
        evidenceNeed: { type: number }
        completionProbability: { type: number }
        cognitiveLoad: { type: number }
        repetitionCost: { type: number }
        score: { type: number }
    Nudge:
      type: object
      required: [taskId, trigger, cause, rung]
      properties:
        taskId: { type: string }
        trigger: { type: string, enum: [idle, deadline, failures, hints, check-in] }
        cause: { type: string, enum: [prerequisite, environment, instructions, motivation] }
        rung: { type: string, enum: [reminder, hint, example, mentor] }
    Review:
      type: object
      required:
        [id, occasion, from, at, summary, competencies, goals, shortOfEvidence, tooEasy, tooHard, recommendations, steering]
      properties:
        id: { type: string }
        occasion: { type: string, enum: [period, checkpoint, milestone] }
        from: { $ref: "#/components/schemas/Time" }
        at: { $ref: "#/components/schemas/Time" }
        summary: { type: string }
        competencies: { type: array, items: { $ref: "#/components/schemas/CompetencyTrend" } }
        goals: { type: array, items: { $ref: "#/components/schemas/GoalPace" } }
        shortOfEvidence: { type: array, items: { type: string } }
        tooEasy: { type: array, items: { type: string } }
        tooHard: { type: array, items: { type: string } }
        recommendations: { type: array, items: { $ref: "#/components/schemas/Recommendation" } }
        steering: { $ref: "#/components/schemas/Steering" }
    CompetencyTrend:
      type: object
      required: [id, trend, series]
      properties:
        id: { type: string }
        trend: { $ref: "#/components/schemas/Trend" }
        series: { type: array, items: { $ref: "#/components/schemas/Point" } }
    Point:
      type: object
      required: [at, estimate]
      properties:
        at: { $ref: "#/components/schemas/Time" }
        estimate: { $ref: "#/components/schemas/Share" }
    GoalPace:
      type: object
      required: [id, progress, perWeek]
      properties:
        id: { type: string }
        progress: { $ref: "#/components/schemas/Share" }
        perWeek: { type: number }
        likelyAt: { $ref: "#/components/schemas/Time" }
    Recommendation:
      type: object
      required: [taskId, expected, actual]
      properties:
        taskId: { type: string }
        expected: { $ref: "#/components/schemas/Share" }
        actual: { $ref: "#/components/schemas/Share" }
    Steering:
      type: object
      required: [difficulty]
      properties:
        difficulty: { type: number }
        focus: { type: array, items: { type: string } }
    TutorTurn:
      type: object
      additionalProperties: false
      properties: &turn
        questionId: { type: [string, "null"], description: "Leave it out for a lesson, a project or a whole quiz." }
        evaluationId: { type: [string, "null"], description: Asks about work that has been handed in. }
        text: { type: [string, "null"], maxLength: 5000, description: It is required unless review is set. }
        draft: { description: "The answer so far, or for a project any of its deliverables by id." }
        review: { type: [boolean, "null"], description: "Asks for feedback on a project's draft against its rubric." }
    TutorRequest:
      type: object
      additionalProperties: false
      required: [taskId]
      properties:
        id: { type: [string, "null"], maxLength: 128, description: "Works as an event's." }
        taskId: { type: string }
        attempt: { type: [integer, "null"], description: "The attempt that the learner is looking at." }
        <<: *turn
    TutorReply:
      type: object
      required: [eventId, text, source, taskId, attempt]
      properties:
        eventId: { type: string }
        text: { type: string }
        source: { $ref: "#/components/schemas/TutorSource" }
        taskId: { type: string }
        questionId: { type: string }
        attempt: { type: integer }
        ready: { type: boolean, description: The learner can go back to the question. }
        review: { $ref: "#/components/schemas/DraftReview" }
        ticketId: { type: string, description: It is set if a mentor was asked. }
    TutorSource: { type: string, enum: [llm, rules], description: "Who wrote a reply of the tutor's." }
    DraftReview:
      description: Feedback on a draft. It is no mark, and gives no evidence.
      type: object
      required: [criteria, notes]
      properties:
        criteria:
          type: array
          items:
            type: object
            required: [id, met]
            properties:
              id: { type: string }
              met: { type: [boolean, "null"], description: It is null if neither a check nor the LLM could tell. }
              comment: { type: string }
        notes: { type: array, items: { $ref: "#/components/schemas/Note" } }
    Note:
      description: A remark in plain text, pinned to a passage of the work.
      type: object
      additionalProperties: false
      required: [quote, text]
      properties:
        quote: { type: string, minLength: 1, maxLength: 200 }
        text: { type: string, minLength: 1, maxLength: 400 }
    SupportRequest:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        id: { type: [string, "null"], maxLength: 128, description: "Works as an event's." }
        text: { type: string, minLength: 1, maxLength: 5000 }
    SupportReply:
      type: object
      required: [eventId, action, text]
      properties:
        eventId: { type: string }
        action: { type: string, enum: [answer, escalate] }
        text: { type: string }
        sources: { type: array, items: { type: string } }
        ticketId: { type: string }
        related: { type: array, maxItems: 3, items: { $ref: "#/components/schemas/Related" } }
        note: { type: string, description: "With an answer: a sentence that tells the learner that they can ask for a person." }
    Related:
      description: An entry of the knowledge base or a passage of a lesson that may bear on the question. It is not the answer.
      type: object
      required: [title, text]
      properties:
        title: { type: string }
        text: { type: string, description: Markdown. }
        taskId: { type: string, description: The lesson that it is from. }

    # Events
    Event:
      oneOf:
        - $ref: "#/components/schemas/ActivityEvent"
        - $ref: "#/components/schemas/QuizCompletedEvent"
        - $ref: "#/components/schemas/TaskSubmittedEvent"
        - $ref: "#/components/schemas/WebsitePublishedEvent"
        - $ref: "#/components/schemas/HintRequestedEvent"
        - $ref: "#/components/schemas/StepAnsweredEvent"
        - $ref: "#/components/schemas/SolutionRequestedEvent"
        - $ref: "#/components/schemas/FeedbackViewedEvent"
        - $ref: "#/components/schemas/AppealRequestedEvent"
        - $ref: "#/components/schemas/WordsEvent"
        - $ref: "#/components/schemas/SupportRatedEvent"
        - $ref: "#/components/schemas/TutorAskedEvent"
        - $ref: "#/components/schemas/RunRequestedEvent"
        - $ref: "#/components/schemas/ProfileUpdatedEvent"
        - $ref: "#/components/schemas/HoldEvent"
        - $ref: "#/components/schemas/MentorSignalEvent"
        - $ref: "#/components/schemas/TicketClaimedEvent"
        - $ref: "#/components/schemas/MentorGradedEvent"
        - $ref: "#/components/schemas/MentorObservedEvent"
        - $ref: "#/components/schemas/MentorRepliedEvent"
        - $ref: "#/components/schemas/DeadlineExtendedEvent"
        - $ref: "#/components/schemas/AnnouncedEvent"
        - $ref: "#/components/schemas/RetakeStartedEvent"
        - $ref: "#/components/schemas/CourseClosedEvent"
        - $ref: "#/components/schemas/MailChosenEvent"
        - $ref: "#/components/schemas/InvitedEvent"
    ActivityEvent:
      description: >-
        From the learner. Any data is kept. In WORK_SAVED, draft replaces the attempt's draft and stays out of the list of events.
        With baseVersion, which is the task's draftVersion or 0, a draft that was saved meanwhile gives a 409 stale_draft.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: &envelope
          id: { type: [string, "null"], maxLength: 128, description: "Make one, and reuse it on every retry." }
          taskId: { type: [string, "null"], description: The current task if left out. }
          attempt: { type: [integer, "null"], description: "As the task showed it, to have a stale tab refused." }
          courseVersion:
            { type: [integer, "null"], description: "Likewise. If left out, the version that the learner last read." }
          occurredAt: { type: [string, "null"], format: date-time, description: Kept and never acted on. }
        type: { type: string, enum: [TASK_STARTED, TASK_ABANDONED, WORK_SAVED] }
        data: {}
    QuizCompletedEvent:
      description: From the learner. A question left out or left empty is skipped.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [QUIZ_COMPLETED] }
        data:
          type: object
          additionalProperties: false
          required: [answers]
          properties:
            answers: { type: array, items: { $ref: "#/components/schemas/GivenAnswer" } }
    TaskSubmittedEvent:
      description: From the learner. A lesson takes no deliverables.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [TASK_SUBMITTED] }
        data:
          type: [object, "null"]
          additionalProperties: false
          properties:
            deliverables: { type: [object, "null"], additionalProperties: { $ref: "#/components/schemas/Handed" } }
    WebsitePublishedEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [WEBSITE_PUBLISHED] }
        data:
          type: object
          additionalProperties: false
          required: [url]
          properties:
            url: { type: string }
    HintRequestedEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [HINT_REQUESTED] }
        data:
          type: [object, "null"]
          additionalProperties: false
          properties:
            questionId: { type: [string, "null"] }
            evaluationId:
              &helpedWork { type: [string, "null"], description: "The work that the question is in, once it is handed in." }
    StepAnsweredEvent:
      description: From the learner. It uses no attempt.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [STEP_ANSWERED] }
        data:
          type: object
          additionalProperties: false
          required: [questionId, stepId, answer]
          properties:
            questionId: { type: string }
            stepId: { type: string }
            answer: { $ref: "#/components/schemas/Answer" }
            evaluationId: *helpedWork
    SolutionRequestedEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [SOLUTION_REQUESTED] }
        data:
          type: object
          additionalProperties: false
          required: [questionId]
          properties:
            questionId: { type: string }
            evaluationId: *helpedWork
    FeedbackViewedEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [FEEDBACK_VIEWED] }
        data:
          type: object
          additionalProperties: false
          required: [evaluationId]
          properties:
            evaluationId: { type: string }
    AppealRequestedEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [APPEAL_REQUESTED] }
        data:
          type: object
          additionalProperties: false
          required: [evaluationId, text]
          properties:
            evaluationId: { type: string }
            text: { type: string, minLength: 1, maxLength: 5000 }
    WordsEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [REFLECTION_SUBMITTED, SUPPORT_ASKED] }
        data:
          type: object
          additionalProperties: false
          required: [text]
          properties:
            text: { type: string, minLength: 1, maxLength: 5000 }
    RunRequestedEvent:
      description: From the learner. It is what POST L/runs records, and only that route gives its result.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [RUN_REQUESTED] }
        data: { type: object, additionalProperties: false, required: [code], properties: *run }
    TutorAskedEvent:
      description: From the learner. It is what POST L/tutor records. Sent as an event, its reply comes as a message.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [TUTOR_ASKED] }
        data: { $ref: "#/components/schemas/TutorTurn" }
    SupportRatedEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [SUPPORT_RATED] }
        data:
          type: object
          additionalProperties: false
          required: [supportId, helpful]
          properties:
            supportId: { type: string, description: The id that the question was sent with. }
            helpful: { type: boolean, description: False brings the question to a mentor. }
    ProfileUpdatedEvent:
      description: From the learner or a mentor. Only a mentor may change the group or the start, or take a goal away.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [PROFILE_UPDATED] }
        data:
          type: [object, "null"]
          additionalProperties: false
          properties:
            name: { type: [string, "null"], minLength: 1, maxLength: 200 }
            email: { type: [string, "null"], maxLength: 254, description: "One bare address, or empty to remove it." }
            locale: { type: [string, "null"] }
            timeZone: { type: [string, "null"] }
            interests: { type: [array, "null"], items: { type: string, minLength: 1, maxLength: 200 } }
            goals: { type: [array, "null"], items: { type: string } }
            group: { type: [string, "null"], maxLength: 200 }
            startsAt: { type: [string, "null"], format: date-time }
    HoldEvent:
      description: From the learner or a mentor.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [PAUSED, RESUMED] }
        data:
          type: [object, "null"]
          additionalProperties: false
          properties:
            until: { type: [string, "null"], format: date-time }
    MentorSignalEvent:
      description: From a mentor.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [WITHDRAWN, DEADLINE_MISSED, COURSE_CHECKPOINT] }
        data: {}
    TicketClaimedEvent:
      description: From a mentor.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [TICKET_CLAIMED] }
        data:
          type: object
          additionalProperties: false
          required: [ticketId]
          properties:
            ticketId: { type: string }
            release: { type: [boolean, "null"] }
            takeOver: { type: [boolean, "null"] }
    MentorGradedEvent:
      description: From a mentor.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [MENTOR_GRADED] }
        data:
          type: object
          additionalProperties: false
          required: [evaluationId, marks]
          properties:
            evaluationId: { type: string }
            marks: { type: array, items: { $ref: "#/components/schemas/GivenMark" } }
            comment: { type: [string, "null"], maxLength: 5000 }
            expectedVersion: { type: [integer, "null"] }
            seenRevision:
              type: [integer, "null"]
              description: The evaluation's revision as it was read. If that has risen, this is a 409 already_settled or learner_wrote.
    MentorObservedEvent:
      description: From a mentor.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [MENTOR_OBSERVED] }
        data:
          type: object
          additionalProperties: false
          required: [indicator, score, note]
          properties:
            indicator: { type: string }
            score: { $ref: "#/components/schemas/Share" }
            note: { type: string, minLength: 1, maxLength: 5000 }
            expectedVersion: { type: [integer, "null"] }
    MentorRepliedEvent:
      description: From a mentor.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [MENTOR_REPLIED] }
        data:
          type: object
          additionalProperties: false
          properties:
            text: { type: [string, "null"], maxLength: 5000, description: It is required unless there is a verdict. }
            ticketId: { type: [string, "null"] }
            resolve: { type: [boolean, "null"] }
            verdict:
              type: [string, "null"]
              enum: [own, copied, null]
              description: It resolves an authorship ticket. Without one, the doubt stays.
            seenRevision:
              type: [integer, "null"]
              description: The ticket's revision as it was read. If that has risen, this is a 409 ticket_resolved or learner_wrote.
    GivenAnswer:
      type: object
      additionalProperties: false
      required: [questionId]
      properties:
        questionId: { type: string }
        answer: { anyOf: [{ $ref: "#/components/schemas/Answer" }, { type: "null" }] }
        confidence: { type: [number, "null"], minimum: 0, maximum: 1 }
    GivenMark:
      type: object
      additionalProperties: false
      required: [id, score]
      properties:
        id: { type: string }
        score: { $ref: "#/components/schemas/Share" }
        comment: { type: [string, "null"], maxLength: 600 }
        quote: { type: [string, "null"], maxLength: 600 }
        misconception: { type: [string, "null"] }
        notes:
          description: They replace the mark's notes, which stay if this is left out. One whose quote is not in the work is dropped.
          type: [array, "null"]
          maxItems: 100
          items: { $ref: "#/components/schemas/Note" }
    Handed:
      description: A text or a link, or a file.
      anyOf:
        - { type: [string, "null"] }
        - type: object
          additionalProperties: false
          required: [name, content]
          properties: { name: { type: string }, content: { type: string } }
    EventReply:
      type: object
      required: [eventId, duplicate, learnerModelVersion, currentTaskId]
      properties:
        eventId: { type: string }
        duplicate: { type: boolean }
        learnerModelVersion: { type: integer }
        currentTaskId: { type: [string, "null"] }
        evaluation: { $ref: "#/components/schemas/Evaluation" }
        hint: { type: string }
        step: { $ref: "#/components/schemas/Step" }
        solution: { type: string }
        draftVersion: { type: integer, description: The version of the draft that the event saved. }
        revision: { type: integer, description: The learner's revision after a draft was saved. }
        quietRevisions:
          type: array
          items: { type: integer }
          description: The revisions that a WORK_SAVED or a FEEDBACK_VIEWED made, if it changed nothing else that the learner can read.
    RecordedEvent:
      type: object
      required: [id, type, actor, at]
      properties:
        id: { type: string }
        type: { type: string }
        taskId: { type: string }
        attempt: { type: integer }
        courseVersion: { type: integer }
        occurredAt: { $ref: "#/components/schemas/Time" }
        data: { description: As it was sent. }
        actor: { $ref: "#/components/schemas/Actor" }
        at: { $ref: "#/components/schemas/Time" }
        fromRoster: { type: boolean, description: "Marks a PROFILE_UPDATED that a roster made." }
    Actor:
      type: object
      required: [role]
      properties:
        role: { type: string, enum: [learner, mentor, owner, admin] }
        subject: { type: string }

    # A learner in all their courses
    People:
      type: object
      required: [learnerId, people]
      properties:
        learnerId: { type: string }
        people: { type: array, items: { $ref: "#/components/schemas/Person" } }
    Person:
      type: object
      required: [name, courses]
      properties:
        name: { type: string }
        email: { type: string }
        courses: { type: array, items: { type: string } }
    Erasure:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [erased, erasing] }
    Export:
      type: object
      required: [learnerId, exportedAt, courses]
      properties:
        learnerId: { type: string }
        exportedAt: { $ref: "#/components/schemas/Time" }
        courses: { type: array, items: { $ref: "#/components/schemas/ExportedCourse" } }
    ExportedCourse:
      type: object
      required:
        [
          courseId,
          enrolledAt,
          learner,
          model,
          tickets,
          llmUsage,
          events,
          evaluations,
          evidence,
          messages,
          decisions,
          reviews,
          snapshots,
        ]
      properties:
        courseId: { type: string }
        enrolledAt: { $ref: "#/components/schemas/Time" }
        learner: { $ref: "#/components/schemas/Learner" }
        model: { $ref: "#/components/schemas/Model" }
        tickets: { type: array, items: { $ref: "#/components/schemas/TicketRecord" } }
        llmUsage: { type: array, items: { $ref: "#/components/schemas/Usage" } }
        events: { type: array, items: { $ref: "#/components/schemas/RecordedEvent" } }
        evaluations: { type: array, items: { $ref: "#/components/schemas/Evaluation" } }
        evidence: { type: array, items: { $ref: "#/components/schemas/Evidence" } }
        messages: { type: array, items: { $ref: "#/components/schemas/Message" } }
        decisions: { type: array, items: { $ref: "#/components/schemas/Decision" } }
        reviews: { type: array, items: { $ref: "#/components/schemas/Review" } }
        snapshots: { type: array, items: { $ref: "#/components/schemas/SnapshotContent" } }
        drafts:
          type: array
          items:
            type: object
            required: [taskId, attempt, savedAt, draft]
            properties:
              taskId: { type: string }
              attempt: { type: integer }
              savedAt: { $ref: "#/components/schemas/Time" }
              draft: {}
        messagesReadUntil: { $ref: "#/components/schemas/Time" }
        lti:
          type: object
          description: Who the learner is on the platform that they came from, and where their grades go.
          required: [platformId, issuer, userId]
          properties:
            platformId: { type: string }
            issuer: { type: string }
            userId: { type: string }
            columns: { type: array, items: { type: object, additionalProperties: true } }
            branch: { type: string }
    Backup:
      type: object
      required: [format, learnerId, takenAt, courses, rows]
      properties:
        format: { type: integer }
        learnerId: { type: string }
        takenAt: { $ref: "#/components/schemas/Time" }
        courses: { type: array, items: { $ref: "#/components/schemas/BackupCourse" } }
        rows: { type: string, contentEncoding: base64, contentMediaType: application/gzip }
        part: { $ref: "#/components/schemas/BackupPart" }
        next: { type: string, description: "If set, ask again with this as after." }
    BackupPart:
      type: object
      description: Places a part in a backup that is too long for one request.
      required: [id, number]
      properties:
        id: { type: string }
        number: { type: integer, description: It counts from 0. }
        last: { type: boolean }
    PartTaken:
      type: object
      required: [status]
      properties:
        status: { type: string, enum: [awaiting_parts] }
    BackupCourse:
      type: object
      required: [id, versions]
      properties:
        id: { type: string }
        versions:
          description: "A digest of each version that the records rest on."
          type: object
          additionalProperties: { type: string }
    Restored:
      type: object
      required: [learnerId, takenAt, courses]
      properties:
        learnerId: { type: string }
        takenAt: { $ref: "#/components/schemas/Time" }
        courses: { type: array, items: { type: string } }
        duplicate: { type: boolean, description: "The backup was restored already, and later work is kept." }

    # The whole school
    School:
      type: object
      required: [id, format, now, tables]
      properties:
        id: { type: string, description: "Tells this school from others, on any deployment. It is empty with no course." }
        format: { type: integer }
        now: { $ref: "#/components/schemas/Time" }
        tables: { type: array, items: { type: string }, description: In the order in which they are restored. }
    SchoolRestoreRequest:
      type: object
      additionalProperties: false
      required: [id, format]
      properties:
        id: { $ref: "#/components/schemas/Id" }
        format: { type: integer, description: As the school had it when it was backed up. }
        done: { type: [integer, "null"], description: "The caller's own count of its steps." }
        finished: { type: [boolean, "null"] }
    SchoolRestore:
      type: object
      required: [id, begunAt, done, finished]
      properties:
        id: { type: string }
        begunAt: { $ref: "#/components/schemas/Time" }
        done: { type: integer }
        finished: { type: boolean }
    TablePage:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Document" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    LearnerPart:
      description: The first part has the record. Any others have the snapshots that did not fit in it.
      type: object
      properties:
        guards: { $ref: "#/components/schemas/Document" }
        named: { type: array, items: { type: string }, description: The other learners whom the record names. }
        backup: { $ref: "#/components/schemas/Backup" }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    RestoredPart:
      type: object
      required: [leftOut]
      properties:
        leftOut: { type: boolean, description: "The learner has been erased, or given a record, since the restore began." }

    # Webhooks
    MessageNotice:
      type: object
      required: [type, timestamp, data]
      properties:
        type: { type: string, enum: [message.created] }
        timestamp: { $ref: "#/components/schemas/Time" }
        data: { $ref: "#/components/schemas/MessageNoticeData" }
    MessageNoticeData:
      type: object
      required: [courseId, learnerId, locale, message]
      properties:
        courseId: { type: string }
        learnerId: { type: string }
        locale: { type: string }
        message: { $ref: "#/components/schemas/Message" }
    TicketNotice:
      type: object
      required: [type, timestamp, data]
      properties:
        type: { type: string, enum: [ticket.opened, ticket.updated, ticket.resolved] }
        timestamp: { $ref: "#/components/schemas/Time" }
        data: { $ref: "#/components/schemas/TicketNoticeData" }
    TicketNoticeData:
      type: object
      required: [courseId, learnerId, locale, ticket]
      properties:
        courseId: { type: string }
        learnerId: { type: string }
        locale: { type: string }
        ticket: { $ref: "#/components/schemas/TicketRecord" }
    PingNotice:
      type: object
      required: [type, timestamp, data]
      properties:
        type: { type: string, enum: [ping] }
        timestamp: { $ref: "#/components/schemas/Time" }
        data: { type: object }

    # Pages of lists, oldest first
    CohortPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/CohortRow" } }
        next: &next { type: [string, "null"], description: "If set, ask again with this as after." }
    TicketPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Ticket" } }
        next: *next
    KnowledgePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Knowledge" } }
        next: *next
    UsagePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Usage" } }
        next: *next
    TaskPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Task" } }
        next: *next
    EventPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/RecordedEvent" } }
        next: *next
    EvidencePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Evidence" } }
        next: *next
    EvaluationPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Evaluation" } }
        next: *next
    FilePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/File" } }
        next: *next
    MessagePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Message" } }
        next: *next
    DecisionPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Decision" } }
        next: *next
    ReviewPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Review" } }
        next: *next
    Labels:
      description: What to show for a text in `left` or `right`, where it has a translation. An answer still names the text itself.
      type: object
      additionalProperties: { type: string }
    StaffRole: { type: string, enum: [owner, mentor] }
    ListedCourse:
      type: object
      required: [id, title, archived]
      properties:
        id: { type: string }
        title: { type: string }
        archived: { type: boolean }
        unpublished: { type: boolean, description: "Set if the course is only a draft." }
    Access:
      type: object
      required: [role, groups, archived, mail]
      properties:
        role: { type: string, enum: [admin, owner, mentor] }
        subject: { type: string }
        groups: { type: array, items: { type: string }, description: "Empty for the whole course." }
        archived: { type: boolean }
        mail: { type: boolean, description: "Whether invitations can be mailed." }
    Groups:
      type: object
      required: [items, learners]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Group" } }
        learners:
          { type: integer, description: "All whom the caller reaches, with a group or not. Withdrawn learners are not counted." }
    Group:
      type: object
      required: [name, learners]
      properties:
        name: { type: string }
        learners: { type: integer }
        startsAt: { $ref: "#/components/schemas/Time" }
    Overview:
      type: object
      required: [learners, tickets, beforeUnits, units, behindCount, behind]
      properties:
        learners: { $ref: "#/components/schemas/Headcount" }
        tickets: { type: array, items: { $ref: "#/components/schemas/Waiting" } }
        beforeUnits: { type: integer, description: "Learners who have reached no unit yet." }
        units: { type: array, items: { $ref: "#/components/schemas/UnitCount" } }
        behindCount: { type: integer }
        behind: { type: array, maxItems: 20, items: { $ref: "#/components/schemas/Behind" } }
    Headcount:
      description: Active, notStarted, paused, withdrawn and finished add up to the total.
      type: object
      required: [total, active, notStarted, paused, withdrawn, finished, mailRefused]
      properties:
        total: { type: integer }
        active: { type: integer }
        notStarted: { type: integer }
        paused: { type: integer }
        withdrawn: { type: integer }
        finished: { type: integer }
        mailRefused: { type: integer }
    Waiting:
      description: The open tickets of one kind.
      type: object
      required: [kind, count, more, oldestAt]
      properties:
        kind: { type: string, enum: [stuck, support, grading, appeal, authorship] }
        count: { type: integer, maximum: 99 }
        more: { type: boolean, description: "Whether there are more than were counted." }
        oldestAt: { $ref: "#/components/schemas/Time" }
    UnitCount:
      type: object
      required: [id, title, current, done]
      properties:
        id: { type: string }
        title: { type: string }
        current: { type: integer, description: "Learners who are in it." }
        done: { type: integer, description: "Learners who are past it." }
    Behind:
      type: object
      required: [learnerId, name, unitsDone, why]
      properties:
        learnerId: { type: string }
        name: { type: string }
        group: { type: string }
        unitsDone: { type: integer }
        lastActiveAt: { $ref: "#/components/schemas/Time" }
        why: { type: array, items: { type: string, enum: [overdue, idle, pace] } }
    StaffMember:
      type: object
      required: [id, role, groups, invitedAt]
      properties:
        id: { type: string }
        role: { $ref: "#/components/schemas/StaffRole" }
        name: { type: string }
        email: { type: string }
        locale: { type: string }
        groups: { type: array, items: { type: string }, description: "Empty for the whole course." }
        invitedAt: { $ref: "#/components/schemas/Time" }
    StaffRequest:
      type: object
      additionalProperties: false
      required: [role]
      properties:
        role: { $ref: "#/components/schemas/StaffRole" }
        name: { type: [string, "null"], maxLength: 200 }
        email: { type: [string, "null"], maxLength: 254 }
        locale: { type: [string, "null"] }
        groups: { type: [array, "null"], maxItems: 50, items: { type: string, minLength: 1, maxLength: 200 } }
        mail: { type: [boolean, "null"], description: "Whether to mail the link. By default it goes to an address that is new." }
    Link:
      type: object
      required: [token, expiresAt, link, mailed]
      properties: &link
        token: { type: string }
        expiresAt: { $ref: "#/components/schemas/Time" }
        link: { type: string }
        mailed: { type: boolean }
    StaffInvited:
      type: object
      required: [id, role, groups, invitedAt, token, expiresAt, link, mailed]
      properties:
        id: { type: string }
        role: { $ref: "#/components/schemas/StaffRole" }
        name: { type: string }
        email: { type: string }
        locale: { type: string }
        groups: { type: array, items: { type: string } }
        invitedAt: { $ref: "#/components/schemas/Time" }
        <<: *link
    LinkRequest:
      type: object
      additionalProperties: false
      properties:
        revoke: { type: [boolean, "null"], description: "Whether the learner's earlier tokens stop opening this course." }
        mail: { type: [boolean, "null"] }
    AnnouncementRequest:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        id: { type: [string, "null"], description: "Of the job, which makes a repeat harmless." }
        text: { type: string, minLength: 1, maxLength: 5000 }
        group: { type: [string, "null"] }
    JobRequest:
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        id: { type: [string, "null"], description: "It makes a repeat harmless." }
        kind: { type: string, enum: [enrol, event, invite, regrade] }
        group: { type: [string, "null"], description: "With neither this nor learners, all whom the caller reaches." }
        learners: { type: [array, "null"], maxItems: 10000, items: { type: string } }
        dryRun: { type: [boolean, "null"], description: "For enrol and regrade." }
        rows: { type: [array, "null"], maxItems: 10000, items: { $ref: "#/components/schemas/JobRow" } }
        invite: { type: [boolean, "null"], description: "For enrol, whether each new learner is mailed a link." }
        rename: { type: [boolean, "null"], description: "For enrol, whether another name or address is still that learner's." }
        event: { $ref: "#/components/schemas/JobEvent" }
        regrade: { $ref: "#/components/schemas/JobRegrade" }
    JobRow:
      type: object
      additionalProperties: false
      required: [enrolment]
      properties:
        line: { type: [integer, "null"], description: "Where the row is in its file." }
        enrolment: { $ref: "#/components/schemas/Enrolment" }
    JobEvent:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { type: string }
        taskId: { type: [string, "null"] }
        data: { $ref: "#/components/schemas/Document" }
    JobRegrade:
      type: object
      additionalProperties: false
      required: [questionId]
      properties:
        questionId: { type: string }
        credit: { type: [boolean, "null"] }
    Job:
      type: object
      required: [id, kind, dryRun, by, createdAt, status, total, done, failed, counts]
      properties:
        id: { type: string }
        kind: { type: string, enum: [enrol, event, invite, regrade, archive, unarchive] }
        eventType: { type: string }
        group: { type: string }
        dryRun: { type: boolean }
        by: { type: string }
        createdAt: { $ref: "#/components/schemas/Time" }
        finishedAt: { $ref: "#/components/schemas/Time" }
        status: { type: string, enum: [running, done, stopped] }
        total: { type: integer }
        done: { type: integer, description: "Those who failed are included." }
        failed: { type: integer }
        counts:
          description: >-
            By outcome. Enrolling adds mailed and dueBeforeStart, and a regrade marks, passesGained, passesLost, spared,
            openAttempts and unreadable. A count of 0 is left out.
          type: object
          additionalProperties: { type: integer }
        regrade:
          type: object
          required: [questionId, version]
          properties:
            questionId: { type: string }
            credit: { type: boolean }
            version: { type: integer, description: "Of the course." }
    JobOutcome: { type: string, enum: [pending, created, changed, unchanged, failed] }
    JobItem:
      type: object
      required: [learnerId, outcome]
      properties:
        learnerId: { type: string }
        name: { type: string }
        line: { type: integer }
        outcome: { $ref: "#/components/schemas/JobOutcome" }
        code: { type: string }
        detail: { type: string }
        result: { $ref: "#/components/schemas/JobResult" }
    JobResult:
      type: object
      properties:
        changed: { type: array, items: { type: string }, description: "The fields that a roster's row changed." }
        items: { type: array, items: { $ref: "#/components/schemas/MarkChange" } }
        unreadable: { type: array, items: { $ref: "#/components/schemas/Misfit" } }
    ListedCoursePage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ListedCourse" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    LtiTerms:
      type: object
      required: [courses]
      properties:
        name: { type: string, maxLength: 255 }
        courses:
          {
            type: array,
            minItems: 1,
            maxItems: 200,
            items: { $ref: "#/components/schemas/Id" },
            description: Those that it may launch.,
          }
        origins:
          {
            type: array,
            maxItems: 20,
            items: { type: string },
            description: "They may frame the pages, as may those of its issuer and authUrl.",
          }
    LtiInvitation:
      type: object
      required: [url, expiresAt]
      properties:
        url: { type: string }
        expiresAt: { $ref: "#/components/schemas/Time" }
    LtiPlatform:
      type: object
      required: [issuer, clientId, deploymentIds, authUrl, tokenUrl, jwksUrl, courses]
      properties:
        id: { type: string, description: "Every reply has it, and in a request it is ignored." }
        issuer: { type: string }
        clientId: { type: string, maxLength: 255 }
        deploymentIds:
          {
            type: array,
            maxItems: 100,
            items: { type: string },
            description: "A new platform needs one. With none, the next launch's is adopted.",
          }
        authUrl: { type: string }
        tokenUrl: { type: string }
        jwksUrl: { type: string }
        name: { type: string, maxLength: 255 }
        courses:
          {
            type: array,
            minItems: 1,
            maxItems: 200,
            items: { $ref: "#/components/schemas/Id" },
            description: Those that it may launch.,
          }
        origins:
          {
            type: array,
            maxItems: 20,
            items: { type: string },
            description: "They may frame the pages, as may those of its issuer and authUrl.",
          }
    LtiPlatformPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/LtiPlatform" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    LtiKeySet:
      type: object
      required: [keys]
      properties:
        keys:
          {
            type: array,
            items: { type: object, additionalProperties: { type: string } },
            description: The first is the one that signs.,
          }
    LtiClass:
      type: object
      required: [id, title, platformId]
      properties:
        id: { type: string }
        title: { type: string }
        platformId: { type: string }
    LtiClassPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/LtiClass" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    LtiRefusal:
      type: object
      required: [learnerId, name, platformId, scoredAt, retrying, reason]
      properties:
        learnerId: { $ref: "#/components/schemas/Id" }
        name: { type: string }
        platformId: { type: string }
        taskId: { type: string, description: It is absent from a grade for the whole course. }
        scoredAt: { $ref: "#/components/schemas/Time" }
        retrying: { type: boolean, description: Whether the grade is still being tried. }
        reason: { type: string, description: "In English, with the platform's own words." }
    LtiRefusalPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/LtiRefusal" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    LtiResent:
      type: object
      required: [count, more]
      properties:
        count: { type: integer }
        more: { type: boolean, description: Whether some were left for another request. }
    StaffPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/StaffMember" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    JobPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Job" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    JobItemPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/JobItem" } }
        next: { type: [string, "null"], description: "If set, ask again with this as after." }
    StartedCourse:
      type: object
      required: [id, warnings]
      properties:
        id: { type: string }
        version: { type: integer, description: It is absent for a draft. }
        warnings: { type: array, items: { $ref: "#/components/schemas/FieldError" } }
        unserved: { type: array, items: { $ref: "#/components/schemas/FieldError" } }
        token: { type: string, description: "An owner's token that opens the new course. The admin gets none." }
    CourseDraft:
      type: object
      required: [version, revision, changes, machineDrafted, conflicts]
      properties:
        version: { type: integer, description: "The newest version, which it lies over, or 0 if there is none." }
        editedVersion: { type: integer, description: "The newest version that was published from a draft, if any was." }
        revision: { type: string, description: It changes with the version and with anything that would be published. }
        changes: { type: integer, description: The items that publishing would change. }
        machineDrafted: { type: integer, description: The items that wait for a person. }
        conflicts: { type: integer }
    ItemKind:
      description: >-
        One of the course's lists. An item of settings is any other top-level key, which is its id. An item of order is the ids
        of the list that its id names, and those that it leaves out come last.
      type: string
      enum: [settings, competencies, goals, misconceptions, tasks, questions, order]
    ItemSummary:
      type: object
      required: [kind, id, title, state]
      properties: &itemSummary
        kind: { $ref: "#/components/schemas/ItemKind" }
        id: { type: string }
        title: { type: string, description: "The start of its title or prompt, as Markdown." }
        type: { type: string }
        state: { type: string, enum: [published, added, changed, removed, absent] }
        machineDrafted: { type: boolean, description: Its content waits for a person to accept it. }
        conflict: { type: boolean, description: A version that was published since it was edited has changed it too. }
        editedBy: { type: string }
        editedAt: { $ref: "#/components/schemas/Time" }
    Item:
      type: object
      required: [kind, id, title, state, revision, publishedRevision]
      properties:
        <<: *itemSummary
        content: { description: "As a course file has it. It is absent if the item is removed or absent." }
        revision: { type: string, description: It is empty if there is no content. }
        accepted: { description: "Under machine-drafted content: what would be published, if anything." }
        published: { description: As the newest version has it. }
        publishedRevision: { type: string }
    ItemPage:
      type: object
      required: [items, next, total]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ItemSummary" } }
        next: { type: [string, "null"] }
        total: { type: integer, description: "How many items match, on all the pages." }
    ItemEdit:
      type: object
      additionalProperties: false
      required: [content]
      properties:
        content: { description: As a course file has it. }
        revision: { type: [string, "null"], description: The revision that was edited. Leave it out for a new item. }
        machineDrafted: { type: [boolean, "null"], description: "To accept an item, put it again without this." }
        overrides:
          {
            type: [string, "null"],
            description: "The publishedRevision of an item in conflict, to keep this content all the same.",
          }
    ItemViewRequest:
      type: object
      additionalProperties: false
      required: [kind, content]
      properties:
        kind: { type: string, enum: [tasks, questions] }
        content: { $ref: "#/components/schemas/Document" }
        locale: { type: [string, "null"] }
        seed: { type: [integer, "null"], description: "Another gives another variant, and another order of options." }
        answer: { description: An answer to mark. }
    ItemView:
      description: With errors it has no view. A view shows every hint and step, and the solution.
      type: object
      required: [errors, warnings]
      properties:
        errors: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        warnings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        question: { $ref: "#/components/schemas/Question" }
        task: { $ref: "#/components/schemas/Task" }
        pool: { type: array, items: { $ref: "#/components/schemas/Named" }, description: The questions that a quiz draws on. }
        mark:
          description: What the key makes of the answer. It is absent for an open question.
          type: object
          required: [score, feedback]
          properties:
            score: { $ref: "#/components/schemas/Share" }
            feedback: { type: array, items: { type: string }, description: "The author's words on this answer." }
            unreadable: { type: string, description: Why the answer cannot be read. }
    Named:
      type: object
      required: [id, title]
      properties:
        id: { type: string }
        title: { type: string }
        machineDrafted: { type: boolean }
    DraftOutline:
      type: object
      required: [language, indicators, misconceptions, tasks, llm]
      properties:
        language: { type: string }
        indicators: { type: array, items: { $ref: "#/components/schemas/Named" } }
        misconceptions: { type: array, items: { $ref: "#/components/schemas/Named" } }
        tasks: { type: array, items: { $ref: "#/components/schemas/Named" } }
        llm: { type: boolean, description: Whether an LLM is set up to make proposals. }
    ProposalRequest:
      type: object
      additionalProperties: false
      required: [kind, id]
      properties:
        kind: { type: string, enum: [tasks, questions] }
        id: { type: string }
    Proposals:
      type: object
      required: [items]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/ItemSummary" } }
    Amendment:
      type: object
      additionalProperties: false
      required: [questionId, answer, verdict]
      properties:
        questionId: { type: string }
        answer: { $ref: "#/components/schemas/Answer" }
        verdict:
          description: The answer earns full marks beside the key, takes the key's place, or only gets feedback or a misconception.
          type: string
          enum: [accepted, key, foreseen]
        feedback: { type: [string, "null"] }
        misconception: { type: [string, "null"], description: The id of one that the course has. }
        newMisconception:
          type: [object, "null"]
          additionalProperties: false
          required: [title, explanation]
          properties:
            title: { type: string }
            explanation: { type: string }
    Finding:
      type: object
      required: [kind, id, field, code, message]
      properties:
        kind: { $ref: "#/components/schemas/ItemKind" }
        id: { type: string, description: It is empty if the finding is about a whole list or the whole course. }
        field: { type: string, description: "A path within the item, such as options[1].text. It is empty for the whole item." }
        code: { type: string, description: As in a FieldError. }
        message: { type: string }
        limit: { type: integer }
    CourseReview:
      type: object
      required: [version, revision, errors, warnings, changes, regrades]
      properties:
        version: { type: integer }
        revision: { type: string, description: "Send it with the publishing, so that only what was reviewed is published." }
        errors: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        warnings:
          { type: array, items: { $ref: "#/components/schemas/Finding" }, description: There are none while there are errors. }
        changes:
          description: What publishing would change.
          type: array
          items:
            type: object
            required: [kind, id, title, state]
            properties:
              <<: *itemSummary
              fields: { type: array, items: { type: string }, description: The keys of a changed item that differ. }
        regrades: &draftRegrades
          description: Each is a body for POST regrades, to send once it is published.
          type: array
          items: { $ref: "#/components/schemas/RegradeRequest" }
    PublishedDraft:
      type: object
      required: [id, version, warnings, regrades]
      properties:
        id: { type: string }
        version: { type: integer }
        warnings: { type: array, items: { $ref: "#/components/schemas/Finding" } }
        regrades: *draftRegrades
    Preview:
      description: "Open the learner's page at /#course=ID&token=TOKEN."
      type: object
      required: [id, token, expiresAt]
      properties:
        id: { type: string, description: It is the id both of the preview's course and of its one learner. }
        token: { type: string }
        expiresAt: { $ref: "#/components/schemas/Time" }
    TicketDetail:
      type: object
      required: [ticket, dialogue]
      properties:
        ticket: { $ref: "#/components/schemas/Ticket" }
        dialogue:
          description: What led to the ticket, and all that the learner and staff have said while it was open, up to the last 200 messages.
          type: array
          items: { $ref: "#/components/schemas/Turn" }
        examples: { type: array, items: { type: string }, description: The course's worked examples that the work overlaps with. }
        explanation: { $ref: "#/components/schemas/Explanation" }
    Explanation:
      description: What a learner said of a passage of their doubted work.
      type: object
      required: [evaluationId, passage, text, at]
      properties:
        evaluationId: { type: string }
        passage: { type: string }
        text: { type: string }
        at: { $ref: "#/components/schemas/Time" }
    Signal:
      description: One reason to doubt whose work a project is. It has either share or skill.
      type: object
      properties:
        share: { type: number, description: How much of the text is also in the source. }
        source: { type: string, enum: [learner, erased, example] }
        learnerId: { type: string, description: Whose earlier work on the same task it is. }
        skill:
          { type: string, description: "The title of a skill that the project is good on, while answers on it keep failing." }
    Resolution:
      description: How something was settled. A ticket is replaced by one on a later draft.
      type: string
      enum: [replied, marked, own, copied, progress, withdrawn, replaced, retake]
    StuckReason:
      type: string
      enum: [idle, deadline, failures, hints, exhausted, struggling, untaught, stalled]
    StuckCause:
      type: string
      enum: [prerequisite, environment, instructions, motivation]
    Ruling:
      description: For staff. A mentor's last decision on some work, unless the learner has appealed since.
      type: object
      required: [by, at, how]
      properties:
        by: { type: string }
        at: { $ref: "#/components/schemas/Time" }
        how: { $ref: "#/components/schemas/Resolution" }
    AppealReply:
      type: object
      required: [text, from, at]
      properties:
        text: { type: string }
        from: { type: string }
        at: { $ref: "#/components/schemas/Time" }
    DeadlineExtendedEvent:
      description: From a mentor. It sets the deadline of the task in taskId for this learner alone.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [DEADLINE_EXTENDED] }
        data:
          type: object
          additionalProperties: false
          required: [due]
          properties:
            due: { type: string, description: "An instant, a date or time on the learner's clock, or like start+21d." }
    AnnouncedEvent:
      description: From a mentor. The learner gets one message, unless they are withdrawn.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [ANNOUNCED] }
        data:
          type: object
          additionalProperties: false
          required: [text]
          properties:
            text: { type: string, minLength: 1, maxLength: 5000 }
    RetakeStartedEvent:
      description: From an owner. The learner starts afresh, and their earlier record is kept. Unsettled work is a 409 work_unsettled.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [RETAKE_STARTED] }
        data:
          type: [object, "null"]
          additionalProperties: false
          properties:
            startsAt: { type: [string, "null"], format: date-time, description: Now if left out. }
            group: { type: [string, "null"], maxLength: 200 }
    CourseClosedEvent:
      description: From an owner. While a course is put away, no clock runs, and the learner's work is a 409 course_archived.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [COURSE_CLOSED, COURSE_REOPENED] }
        data: {}
    SignInWays:
      type: object
      required: [mail]
      properties:
        mail: { type: boolean, description: False if the operator has set up no mail. }
    SignInRequest:
      type: object
      additionalProperties: false
      required: [email]
      properties:
        email: { type: string, maxLength: 254 }
    RedeemRequest:
      type: object
      additionalProperties: false
      required: [code]
      properties:
        code: { type: string }
        id: { type: [string, "null"], description: "Make a random one, and reuse it if the reply is lost." }
    SignedIn:
      description: The first four are those of the first choice's holder. An address may be held under several ids or roles.
      type: object
      required: [token, role, subject, courses, choices]
      properties:
        token: { type: string }
        role: { type: string, enum: [learner, mentor, owner] }
        subject: { type: string }
        courses: { type: array, items: { type: string } }
        choices: { type: array, items: { $ref: "#/components/schemas/SignInChoice" } }
    SignInChoice:
      type: object
      required: [token, role, subject, name, course, title]
      properties:
        token: { type: string }
        role: { type: string, enum: [learner, mentor, owner] }
        subject: { type: string }
        name: { type: string }
        course: { type: string }
        title: { type: string }
    ReadMark:
      type: object
      properties:
        until: { $ref: "#/components/schemas/Time" }
    ReadMarkRequest:
      type: object
      additionalProperties: false
      required: [until]
      properties:
        until: { $ref: "#/components/schemas/Time" }
    MailChosenEvent:
      description: From the learner.
      type: object
      additionalProperties: false
      required: [type, data]
      properties:
        <<: *envelope
        type: { type: string, enum: [MAIL_CHOSEN] }
        data:
          type: object
          additionalProperties: false
          required: [wanted]
          properties:
            wanted: { type: boolean }
    InvitedEvent:
      description: From a mentor. It mails the learner a link that signs them in.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        <<: *envelope
        type: { type: string, enum: [INVITED] }
        data: {}
    GradedNotice:
      type: object
      required: [type, timestamp, data]
      properties:
        type: { type: string, enum: [evaluation.graded] }
        timestamp: { $ref: "#/components/schemas/Time" }
        data:
          type: object
          required: [courseId, learnerId, locale, evaluation]
          properties:
            courseId: { type: string }
            learnerId: { type: string }
            locale: { type: string }
            evaluation:
              type: object
              required: [id, taskId, attempt, outcome, score]
              properties:
                id: { type: string }
                taskId: { type: string }
                attempt: { type: integer }
                outcome: { type: string, enum: [PASS, REVISE, REMEDIATE] }
                score: { $ref: "#/components/schemas/Share" }
    GoalNotice:
      type: object
      required: [type, timestamp, data]
      properties:
        type: { type: string, enum: [goal.met] }
        timestamp: { $ref: "#/components/schemas/Time" }
        data:
          type: object
          required: [courseId, learnerId, locale, goal]
          properties:
            courseId: { type: string }
            learnerId: { type: string }
            locale: { type: string }
            goal:
              type: object
              required: [id, title]
              properties:
                id: { type: string }
                title: { type: string }
    CompletedNotice:
      type: object
      required: [type, timestamp, data]
      properties:
        type: { type: string, enum: [course.completed] }
        timestamp: { $ref: "#/components/schemas/Time" }
        data:
          type: object
          required: [courseId, learnerId, locale, completion]
          properties:
            courseId: { type: string }
            learnerId: { type: string }
            locale: { type: string }
            completion:
              type: object
              required: [learnerName, courseTitle, at]
              properties:
                learnerName: { type: string }
                courseTitle: { type: string }
                at: { $ref: "#/components/schemas/Time" }
    Spread:
      description: A question with its key, and the answers that learners gave when they first met it.
      type: object
      required: [question, key, template, answers, skips, meanScore, likelyWrongKey, rows, others]
      properties:
        question: { $ref: "#/components/schemas/Question" }
        key: { description: "As an author writes it." }
        template: { type: boolean, description: "Each learner has other numbers than the question shown." }
        answers: { type: integer }
        skips: { type: integer }
        meanScore: { type: number }
        likelyWrongKey: { type: boolean }
        rows: { type: array, items: { $ref: "#/components/schemas/SpreadRow" } }
        others: { type: integer, description: "The answers that no row has." }
    SpreadRow:
      type: object
      required: [answer, score, count, scoreNow, listed]
      properties:
        answer: { $ref: "#/components/schemas/Answer" }
        score: { type: number, description: "What it got." }
        count: { type: integer }
        scoreNow: { type: [number, "null"], description: "What the newest version would give it, if that can read it." }
        listed: { type: boolean, description: "The question names it: as its key, an option or an alternative." }
        misconception: { type: string }
    Gradebook:
      type: object
      required: [tasks, items, next]
      properties:
        tasks: { type: array, items: { $ref: "#/components/schemas/GradedTask" } }
        items: { type: array, items: { $ref: "#/components/schemas/GradedLearner" } }
        next: { type: [string, "null"] }
    GradedTask:
      type: object
      required: [id, type, title]
      properties:
        id: { type: string }
        type: { type: string, enum: [quiz, project] }
        title: { type: string }
    GradedLearner:
      type: object
      required: [learnerId, name, scores]
      properties:
        learnerId: { type: string }
        name: { type: string }
        email: { type: string }
        group: { type: string }
        scores: { type: object, description: "From 0 to 100, by task.", additionalProperties: { type: number } }
    HolderPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/MisconceptionHolder" } }
        next: { type: [string, "null"] }
    Unanswered:
      type: object
      required: [questions, learners, lastAskedAt]
      properties:
        questions: { type: array, description: "Up to five wordings, the shortest first.", items: { type: string } }
        learners: { type: integer }
        lastAskedAt: { $ref: "#/components/schemas/Time" }
    UnansweredPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/Unanswered" } }
        next: { type: "null" }
    SimilarEntry:
      type: object
      required: [question, answer, twin]
      properties:
        id: { type: string, description: "An entry of the course's file has none." }
        question: { type: string }
        answer: { type: string }
        twin: { type: boolean, description: "It asks the very same, so a new entry would be given in its place." }
    SimilarPage:
      type: object
      required: [items, next]
      properties:
        items: { type: array, items: { $ref: "#/components/schemas/SimilarEntry" } }
        next: { type: "null" }
    OutlinedTask:
      type: object
      required: [id, type, title]
      properties:
        id: { type: string }
        type: { type: string, enum: [lesson, quiz, project] }
        title: { type: string }
        opens: { type: string, description: "As the author wrote it, such as 2026-10-12 or start+14d." }
        due: { type: string, description: "As the author wrote it." }
    MisconceptionHolder:
      type: object
      required: [learnerId, name]
      properties:
        learnerId: { type: string }
        name: { type: string }
        group: { type: string }
