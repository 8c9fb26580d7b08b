package effect

import "fmt"

// Health is how a trial of something went.
type Health string

// The outcomes of a trial.
const (
	Sound    Health = "ok"
	Doubtful Health = "warning"
	Broken   Health = "failed"
	Off      Health = "off"
)

// Finding is what a trial showed, for the operator. It holds no secret.
type Finding struct {
	Status Health `json:"status"`
	Detail string `json:"detail"`
}

// Because words a finding.
func (h Health) Because(format string, args ...any) Finding {
	return Finding{h, fmt.Sprintf(format, args...)}
}
