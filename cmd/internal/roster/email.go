package roster

import (
	"fmt"
	"net/mail"
	"regexp"
	"strings"

	"stepwell/domain/fault"
)

// noAddress matches a cell that says that someone has no address.
var noAddress = regexp.MustCompile(`(?i)^([-–—?]*|n/?a|none|null|no e-?mail)$`)

// readEmail returns the one address in a cell, which may be pasted from a mail program, as in "Ann Lee <ann@example.org>".
func readEmail(cell string) (string, error) {
	if noAddress.MatchString(cell) {
		return "", nil
	}
	address, err := mail.ParseAddress(strings.Trim(strings.TrimPrefix(cell, "mailto:"), ";, "))
	if err != nil {
		return "", fmt.Errorf("%s is not one address like ann@example.org", fault.Quote(cell))
	}
	return address.Address, nil
}
