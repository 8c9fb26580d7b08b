package course

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Locale is a BCP 47 language tag in its usual spelling, such as vi or pt-BR.
type Locale string

// ParseLocale reads a tag in any letter case, with hyphens or underscores.
func ParseLocale(text string) (Locale, error) {
	const bytesMax = 35
	if len(text) <= bytesMax {
		tag, err := language.Parse(strings.TrimSpace(text))
		if err == nil && tag != language.Und {
			return Locale(tag.String()), nil
		}
	}
	return "", fmt.Errorf("%s is not a language tag like en, vi or pt-BR", fault.Quote(text))
}

// DecodeFrom implements document.Decodable.
func (l *Locale) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	locale, err := ParseLocale(document.Scalar(value))
	if err != nil {
		d.AddError(path, err)
	}
	*l = locale
}

// Language returns the locale without its script or region.
func (l Locale) Language() Locale {
	base, _, _ := strings.Cut(string(l), "-")
	return Locale(base)
}

// HasDecimalComma reports whether people in the locale write a half as 0,5.
func (l Locale) HasDecimalComma() bool { return l != "" && strings.Contains(l.sample(0.5), ",") }

// GroupsWith reports whether people in the locale put a mark between thousands.
func (l Locale) GroupsWith(mark string) bool {
	return l != "" && strings.Contains(l.sample(1_000_000), mark)
}

// sample writes a number by the locale's rules in the Unicode CLDR, which has no other way to be asked for them.
func (l Locale) sample(n float64) string {
	return message.NewPrinter(language.Make(string(l))).Sprint(number.Decimal(n))
}
