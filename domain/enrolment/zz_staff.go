package enrolment

import "stepwell/domain/validate"

// CheckEmail takes one bare address, or none.
func CheckEmail(r *validate.Report, path, email string) { checkEmail(r, path, email) }
