package effect

import "fmt"

// Health says whether an outside service works, as the operator's checks found it.
type Health string

// The outcomes of a check.
const (
	Sound    Health = "ok"
	Doubtful Health = "warning"
	Broken   Health = "failed"
	Off      Health = "off"
)

// Finding is what a check showed, for the operator. It holds no secret.
type Finding struct {
	Status Health `json:"status"`
	Detail string `json:"detail"`
}

// Because returns a finding with this health and its reason.
func (h Health) Because(format string, args ...any) Finding {
	return Finding{Status: h, Detail: fmt.Sprintf(format, args...)}
}
