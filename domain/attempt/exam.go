package attempt

import "stepwell/domain/fault"

// ExamRefusal returns the refusal of help with an exam, or with one of its questions.
func ExamRefusal(id string) error {
	return fault.New(fault.Conflict, "exam_in_progress", "there is no help with %q until the exam is passed", id)
}
