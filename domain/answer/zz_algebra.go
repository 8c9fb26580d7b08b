package answer

import "stepwell/domain/course"

func init() {
	kinds[course.Expression] = expressionKind{}
	course.QuestionTypes = append(course.QuestionTypes, course.Expression)
}
