package answer

import "stepwell/domain/pattern"

const (
	// anyCurrency stands for each of Unicode's currency signs once plainNumerals has read them.
	anyCurrency = "¤"
	// currencySign also matches those that name their country, such as R$, and those that are written in letters.
	currencySign = `(?:[A-Z]{0,3}` + anyCurrency + `(?: ?[A-Z]{2})?|` +
		`(?:zł|[kK]r|Kč|Ft|lei|Fr|CHF|TL|Rs|Rp|RM|KSh|đ|руб|р|грн|лв|дин|円|元|원|บาท)\.?)`
)

var (
	currencyBefore = pattern.Lazy(`^([-+]?) ?(?:` + currencySign + `|R|S/) ?(.+)$`)
	currencyAfter  = pattern.Lazy(`^(.+?) ?` + currencySign + `$`)
)

// withoutCurrency drops one currency sign from before or after a number in plain numerals.
func withoutCurrency(text string) string {
	if parts := currencyBefore().FindStringSubmatch(text); parts != nil {
		return parts[1] + parts[2]
	}
	if parts := currencyAfter().FindStringSubmatch(text); parts != nil {
		return parts[1]
	}
	return text
}
