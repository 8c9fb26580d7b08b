package answer

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/wording"
)

// unitFactors turn one common unit into another, where that is no power of ten:
// minutes, seconds and days into hours, bytes into their multiples, and radians into degrees.
var unitFactors = []float64{60, 3600, 24, 1024, 180 / math.Pi}

// miss is a wrong number beside the key. Floats serve here, since no mark rests on them.
type miss struct {
	typed, key float64
	// slack is how far from the key a number may be and still be taken for it.
	slack float64
	// inPercent is set if the question speaks of percentages.
	inPercent bool
	// hasUnit is set if the number is an amount of something, and so no share.
	hasUnit bool
	// isFraction is set if the number was typed as one, so that it has no digits to round or to mistake.
	isFraction bool
}

func missOf(n typedNumber, key, tolerance float64, prompt string) miss {
	// A rounded decimal is allowed half of its last place, up to this share of its size.
	const roundingMax = 0.02
	const floatError = 1e-9
	typed, _ := n.value.Float64()
	rounding := floatError
	if n.digits >= significantDigitsMin {
		place, _ := n.lastPlace.Float64()
		rounding = min(roundingMax, place/2/math.Abs(typed))
	}
	// A tolerance that is wide beside the key would make any small number look like it.
	tolerance = min(tolerance, math.Abs(key)/10)
	return miss{typed: typed, key: key, slack: max(tolerance, rounding*math.Abs(key)), inPercent: strings.Contains(prompt, "%")}
}

// isKey reports whether a number that was worked out from the answer is the key.
func (m miss) isKey(n float64) bool { return m.key != 0 && math.Abs(n-m.key) <= m.slack }

func (m miss) isOffBy(factor float64) bool { return m.isKey(m.typed*factor) || m.isKey(m.typed/factor) }

// diagnose looks for a mistake of method, and then for a slip of the pen.
func (m miss) diagnose() saying {
	if method := m.diagnoseMethod(); method.phrase != "" {
		return method
	}
	// Small whole numbers are related in all of these ways by mere chance.
	isTelling := math.Abs(m.key) > 5 || !isWhole(m.key)
	if m.isFraction {
		return firstShown(symptom{isTelling && m.isOffBy(2), wording.FactorMissed}, symptom{m.isNear(), wording.NearMiss})
	}
	typed, key := digitsOf(m.typed), digitsOf(m.key)
	sameSign := m.typed*m.key > 0
	return firstShown(
		symptom{isWhole(m.key) && math.Abs(m.typed-m.key) == 1, wording.OffByOne},
		symptom{m.isRoundedKey(), wording.RoundedTooFar},
		symptom{sameSign && neighboursSwapped(typed, key), wording.DigitsSwapped},
		symptom{!isWhole(m.key) && m.isNear(), wording.RoundedTooEarly},
		symptom{isTelling && m.isOffBy(2), wording.FactorMissed},
		symptom{isTelling && (m.isKey(m.typed*m.typed) || m.isKey(math.Sqrt(m.typed))), wording.PowerMissed},
		symptom{len(key) >= 3 && len(typed) == len(key) && editsBetween(typed, key) == 1 && sameSign, wording.OneDigitOff},
		symptom{m.isNear(), wording.NearMiss},
	)
}

// diagnoseMethod finds the mistakes that an author might also have written a wrong option for.
func (m miss) diagnoseMethod() saying {
	isShare := 0 < m.key && m.key < 1 && !m.hasUnit
	isRestOfWhole := isShare && m.isKey(1-m.typed) || m.inPercent && m.key > 0 && m.isKey(100-m.typed)
	powerOfTen := math.Pow(10, math.Round(math.Log10(m.typed/m.key)))
	return firstShown(
		symptom{m.isKey(-m.typed), wording.WrongSign},
		symptom{isShare && m.isKey(m.typed/100) && m.typed > 1, wording.PercentForShare},
		symptom{m.inPercent && m.isKey(m.typed*100) && m.typed < 1, wording.ShareForPercent},
		symptom{!m.isNear() && m.isKey(1/m.typed), wording.UpsideDown},
		symptom{powerOfTen != 1 && m.isKey(m.typed/powerOfTen), wording.PowerOfTenOff},
		symptom{slices.ContainsFunc(unitFactors, m.isOffBy), wording.UnitOff},
		symptom{!m.isNear() && isRestOfWhole, wording.OtherPart},
	)
}

func (m miss) isNear() bool {
	const share = 0.03
	return math.Abs(m.typed-m.key) <= share*math.Abs(m.key)
}

// isRoundedKey reports whether the answer is the key with its last decimals rounded or cut off.
func (m miss) isRoundedKey() bool {
	_, decimals, _ := strings.Cut(digitsOf(m.typed), ".")
	scale := math.Pow10(len(decimals))
	return m.typed != 0 && (math.Round(m.key*scale)/scale == m.typed || math.Trunc(m.key*scale)/scale == m.typed)
}

func isWhole(n float64) bool { return n == math.Trunc(n) }

func digitsOf(n float64) string { return strconv.FormatFloat(math.Abs(n), 'f', -1, 64) }
