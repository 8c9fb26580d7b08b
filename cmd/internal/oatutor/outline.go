package oatutor

import (
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

const (
	// A quiz asks quizMin questions, or one on each skill up to quizMax.
	quizMin = 5
	quizMax = 8
	// targetLevel is what a learner is to reach in each skill that has enough questions to show it.
	targetLevel = 2
	// goalsMax is as many as a course may have.
	goalsMax = 100
)

// assemble makes a unit of each lesson: its skills, a reading of worked examples and a quiz. Each chapter is a goal.
func assemble(lessons []*lesson) *coursefile.Source {
	source := &coursefile.Source{Outline: course.Outline{Policy: course.DefaultPolicy()}}
	source.Policy.Solutions = course.AfterAttempts
	lessonIDs, skillIDs := idSet{}, idSet{}
	for _, l := range lessons {
		id := lessonIDs.take(l.title())
		title := paragraph(l.title())
		joinTwins(l.exercises)
		skills := skillsOf(l, skillIDs)
		tasks := tasksOf(id, title, skills, l.exercises)
		source.Tasks = append(source.Tasks, tasks...)

		competency := course.Competency{ID: id, Title: course.Plain(title)}
		for _, s := range skills {
			competency.Indicators = append(competency.Indicators, s.Indicator)
		}
		source.Competencies = append(source.Competencies, competency)
		aimAt(goalOf(&source.Outline, l), skills, tasks)
		for _, e := range l.exercises {
			source.Questions = append(source.Questions, e.Question)
		}
	}
	return source
}

// joinTwins makes a family of the exercises that ask the same, so that they are one piece of evidence.
func joinTwins(exercises []*exercise) {
	first := map[string]*exercise{}
	for _, e := range exercises {
		e.Uncounted = e.doubted
		content := e.asked + string(encode.JSON(e.Key))
		if twin := first[content]; twin != nil {
			twin.Family, e.Family = twin.ID, twin.ID
		} else {
			first[content] = e
		}
	}
}

// tasksOf returns a lesson's reading, if there is anything to read, and its quiz.
func tasksOf(id, title string, skills []*skill, exercises []*exercise) []course.Task {
	reading := course.Task{ID: "read-" + id, Type: course.Lesson, Title: course.Plain(title)}
	var body string
	for _, s := range skills {
		reading.Indicators = append(reading.Indicators, s.ID)
		if section := s.section(); len(body)+len(section) < course.TextBytesMax-len("\n\n") {
			body = paragraphs(body, section)
		}
	}
	reading.Body = course.Plain(body)

	quiz := course.Task{ID: "quiz-" + id, Type: course.Quiz, Title: course.Plain("Quiz: " + title)}
	counted := 0
	for _, e := range exercises {
		quiz.Questions = append(quiz.Questions, e.ID)
		if !e.Uncounted {
			counted++
		}
	}
	quiz.Pick = min(max(quizMin, len(skills)), quizMax, max(1, counted))
	if body == "" {
		return []course.Task{quiz}
	}
	return []course.Task{reading, quiz}
}

// goalOf returns the goal of a lesson's chapter, and adds it if it is new. Lesson 3.2 is in chapter 3.
func goalOf(outline *course.Outline, l *lesson) *course.Goal {
	goal := course.Goal{ID: "book", Title: course.Plain("The lessons"), Targets: map[string]int{}}
	if chapter, _, found := strings.Cut(l.number(), "."); found && chapter != "" && len(outline.Goals) < goalsMax-1 {
		goal.ID = "chapter-" + slug(chapter)
		goal.Title = course.Plain("Chapter " + escape(chapter))
	}
	if outline.Goal(goal.ID) == nil {
		outline.Goals = append(outline.Goals, goal)
	}
	return outline.Goal(goal.ID)
}

// aimAt adds a lesson to a goal. If none of its skills has enough questions for a level, its tasks are to be passed.
func aimAt(goal *course.Goal, skills []*skill, tasks []course.Task) {
	targets := len(goal.Targets)
	for _, s := range skills {
		if s.pieces() >= course.PiecesPerRise {
			goal.Targets[s.ID] = targetLevel
		}
	}
	if len(goal.Targets) == targets {
		for _, task := range tasks {
			goal.Tasks = append(goal.Tasks, task.ID)
		}
	}
}
