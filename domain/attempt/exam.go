package attempt

import "stepwell/domain/fault"

// ExamRefusal returns the refusal of help with an exam, or with one of its questions.
func ExamRefusal(id string) error {
	return fault.New(fault.Conflict, "exam_in_progress", "%q is part of an exam, which comes with no help until it is passed", id)
}
