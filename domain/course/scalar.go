package course

import (
	"math/big"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

// Scalar is a text or a number, as it was typed.
type Scalar string

// DecodeFrom implements document.Decodable.
func (s *Scalar) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	if !document.IsScalar(value) {
		d.Add(path, fault.WrongType, "must be text or a number, not %s", document.Describe(value))
		return
	}
	*s = Scalar(strings.Clone(document.Scalar(value)))
}

// Decimal is a number kept as text, so that binary rounding never decides a mark.
type Decimal string

var decimalSyntax = pattern.Lazy(`^[-+]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})([eE][-+]?\d{1,3})?$`)

// DecodeFrom implements document.Decodable.
func (n *Decimal) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	text := strings.TrimSpace(document.Scalar(value))
	if !decimalSyntax().MatchString(text) {
		d.Add(path, fault.Malformed, "must be a number with a decimal point and no grouping, like 1250.5, not %s", document.Describe(value))
		return
	}
	exact := Decimal(text).Rat()
	digits, _ := exact.FloatPrec()
	*n = Decimal(exact.FloatString(digits))
}

// Rat returns the exact value, which is 0 for an empty Decimal.
func (n Decimal) Rat() *big.Rat {
	if exact, ok := new(big.Rat).SetString(string(n)); ok {
		return exact
	}
	return new(big.Rat)
}
