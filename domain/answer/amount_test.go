package answer_test

import (
	"strconv"
	"testing"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/wording"
)

func measured(key course.Decimal, unit string) *course.Question {
	q := question(course.Number, course.Key{Number: key})
	q.Unit = unit
	return q
}

func checkTyped(t *testing.T, q *course.Question, locale course.Locale, outcomes map[string]string) {
	t.Helper()
	for typed, want := range outcomes {
		if got := outcome(q, strconv.Quote(typed), locale); got != want {
			t.Errorf("%s for %s %s: got %s, want %s", typed, q.Key.Number, q.Unit, got, want)
		}
	}
}

func TestAmountsAreConverted(t *testing.T) {
	checkTyped(t, measured("1500", "m"), "en", map[string]string{
		"1500": "1", "1,500 m": "1", "1500m.": "1", "1.5 km": "1", "1½ kilometres": "1", "1.5e5 cm": "1", "3/2 KM": "1",
		`$1.5\,\text{km}$`: "1", "1.5": "0", "1500 km": "0",
		"1500 kg": "refused", "1500 m²": "refused", "1500 mtrs": "refused", "$1500": "refused", "km": "refused",
	})
	checkTyped(t, measured("100", "km/h"), "ru", map[string]string{"100 км/ч": "1", "27,78 м/с": "1", "27,7 m/s": "0"})
	checkTyped(t, measured("-1.79", "$"), "en", map[string]string{
		"-$1.79": "1", "$-1.79": "1", "-1.79 dollars": "1", "USD -1.79": "1", "-179¢": "1", "-1.79 €": "refused",
	})
	checkTyped(t, measured("5", "CAD"), "en", map[string]string{"$5": "1", "5 cad": "1"})
	checkTyped(t, measured("25", "°C"), "en", map[string]string{"25 C": "1", "77°F": "1", "298.15 K": "1", "25 K": "0"})
	checkTyped(t, measured("12", "apples"), "en", map[string]string{"12 Apples": "1", "1 apple": "0", "12 pears": "refused"})
	checkTyped(t, measured("35", "%"), "en", map[string]string{"35%": "1", "35 percent": "1", "0.35": "0"})
	checkTyped(t, measured("5", "mW"), "en", map[string]string{"5 mw": "1", "5 MW": "0"})
}

func TestANumberMayBeTypedInLaTeX(t *testing.T) {
	checkTyped(t, measured("-1.5", ""), "en", map[string]string{
		`$$\frac{-3}{2}$$`: "1", `-1\frac12`: "1", `\(-15\times10^{-1}\)`: "1", `-\$1.50`: "1", `\frac{3}{2}`: "0", `\sqrt{2}`: "refused",
	})
}

func TestAConversionCannotBeHandedBack(t *testing.T) {
	q := measured("2500", "m")
	q.Prompt = course.Plain(`How many metres are $2.5\text{ km}$?`)
	checkTyped(t, q, "en", map[string]string{"2.5 km": "refused", "2,50 kilometers": "refused", "2500 metres": "1"})
}

func TestTheWiderToleranceCounts(t *testing.T) {
	q := measured("-200", "cm")
	q.RelativeTolerance = "0.01"
	q.Alternatives = []course.Alternative{{Answer: "400", Score: 0.5}, {Answer: "100", Tolerance: "0", Score: 0.2}}
	checkTyped(t, q, "en", map[string]string{
		"-202": "1", "-202.01": "0", "-1.98 m": "1", "-1.979 m": "0", "4.04 m": "0.5", "404.1": "0", "1 m": "0.2", "1.001 m": "0",
	})
	q.Tolerance = "3"
	checkTyped(t, q, "en", map[string]string{"-2.03 m": "1", "-2.031 m": "0", "404": "0.5"})
}

func TestAmountsAreDiagnosedInTheirOwnUnit(t *testing.T) {
	q := measured("1500", "m")
	checkDiagnosis(t, q, "1500 km", wording.UnitMisnamed)
	checkDiagnosis(t, q, "-1.5 km", wording.WrongSign)
}

func TestKeysLeakInLaTeXAndInOtherUnits(t *testing.T) {
	formulas := withOptions(course.Choice, []string{"o0"}, `$$\frac{x+1}{2}$$`, "$$x$$")
	for _, c := range []struct {
		q     *course.Question
		said  string
		leaks bool
	}{
		{measured("0.75", ""), `You get $\dfrac{3}{4}$.`, true},
		{measured("-2/3", ""), `So \(x=-\frac23\).`, true},
		{measured("1.5", ""), `It is $1\frac{1}{2}$.`, true},
		{measured("1250.5", ""), `Das ist $1\,250{,}5$.`, true},
		{measured("0.75", ""), `Start from $\frac{1}{4}$.`, false},
		{measured("1500", "m"), "That makes 1.5 km in all.", true},
		{measured("1500", "m"), "That takes 1.5 hours.", false},
		{formulas, "It is (x + 1)/2.", true},
		{formulas, `It is \(\dfrac{x + 1}2\).`, true},
		{formulas, `Halve $x+1$.`, false},
		{textQuestion("alpha"), `Call it $\alpha$.`, true},
	} {
		if got := answer.Leaks(c.said, c.q); got != c.leaks {
			t.Errorf("%s: leaks = %v", c.said, got)
		}
	}
}

func TestOptionsThatAreTypesetAlikeAreTwins(t *testing.T) {
	q := withOptions(course.Choice, []string{"o0"}, `$x^{2} + 1$`, `\(x^2+1\)`, `$x^{2+1}$`)
	checkTyped(t, q, "en", map[string]string{"o1": "1", "o2": "0"})
}

func FuzzAmount(f *testing.F) {
	f.Add("km/h", `-1\frac12 m s⁻¹`)
	f.Fuzz(func(t *testing.T, unit, typed string) {
		q := measured("10/3", unit)
		q.Prompt = course.Plain(typed)
		sent := encode.JSON(typed)
		if diagnosis := answer.Diagnose(q.Item(), sent, wording.Voice{}); diagnosis != "" && answer.Leaks(diagnosis, q) {
			t.Fatalf("%q states the key", diagnosis)
		}
		answer.Leaks(typed, q)
	})
}
