package coursefile

import "stepwell/domain/course"

// Question decodes the question at a place in Questions.
func (p *Packed) Question(i int) *course.Question { return p.packer.Question(i) }
