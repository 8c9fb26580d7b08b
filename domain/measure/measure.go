// Package measure reads units of measurement, and converts between them exactly.
package measure

import (
	"math/big"
	"strconv"
	"strings"

	"stepwell/domain/pattern"
)

// quantity is what a base unit measures.
type quantity int

const (
	length quantity = iota
	mass
	duration
	current
	temperature
	substance
	angle
	information
	share
	dollars
	euros
	pounds
	dong
	roubles
	quantities // This counts them.
)

// dimension holds the power of each base unit.
type dimension [quantities]int

// Unit is a unit of measurement, simple or compound.
type Unit struct {
	dimension dimension
	size      *big.Rat // in base units
	// zero is where its scale starts, in base units. It is nil but for a temperature in degrees.
	zero *big.Rat
}

// factorsMax is more than any unit in use has.
const factorsMax = 8

var (
	// nameWithPower matches a name with its power, as in s^-2, s^(-2) and cm3.
	nameWithPower = pattern.Lazy(`^(.+?)(?:\^?\(?(-?[1-4])\)?)?$`)
	// spelledOut turns the words that build compound units into signs.
	spelledOut = strings.NewReplacer(
		" per ", "/", " squared", "^2", " cubed", "^3",
		"²", "^2", "³", "^3", "⁻¹", "^-1", "⁻²", "^-2", "⁻³", "^-3", "−", "-",
		"° ", "°", "degrees ", "°", "degree ", "°", "º", "°", "℃", "°C", "℉", "°F",
		"µ", "μ", "\u2126", "Ω", // Unicode has these two letters twice.
	)
	// powerBefore matches "square feet" and "cu. in".
	powerBefore = pattern.Lazy(`\b(?:(square|sq)|cubic|cu)\.? ([^ /.]+)`)
)

// Parse reads a unit such as km, kilometres, m/s², square feet or J/(kg·K). All that follows a slash divides.
func Parse(text string) (Unit, bool) {
	text = powerBefore().ReplaceAllStringFunc(spelledOut.Replace(text), func(written string) string {
		parts := powerBefore().FindStringSubmatch(written)
		if parts[1] != "" {
			return parts[2] + "^2"
		}
		return parts[2] + "^3"
	})
	if simple, known := named(strings.Trim(text, " .")); known {
		return simple, true
	}
	return compound(text, named)
}

func compound(text string, lookUp func(name string) (Unit, bool)) (Unit, bool) {
	product := Unit{size: big.NewRat(1, 1)}
	count := 0
	for i, side := range strings.Split(text, "/") {
		for _, written := range strings.FieldsFunc(side, func(r rune) bool { return strings.ContainsRune(" .*·⋅×", r) }) {
			if i == 0 && written == "1" {
				continue
			}
			unit, power, known := readFactor(written, lookUp)
			count++
			if !known || count > factorsMax {
				return Unit{}, false
			}
			if i > 0 {
				power = -power
			}
			product.multiply(unit, power)
		}
	}
	return product, count > 0
}

func readFactor(written string, lookUp func(name string) (Unit, bool)) (unit Unit, power int, known bool) {
	parts := nameWithPower().FindStringSubmatch(strings.Trim(written, "()"))
	if parts == nil {
		return Unit{}, 0, false
	}
	power, err := strconv.Atoi(parts[2])
	if err != nil {
		power = 1
	}
	unit, known = lookUp(parts[1])
	return unit, power, known
}

func (u *Unit) multiply(by Unit, power int) {
	for q := range u.dimension {
		u.dimension[q] += power * by.dimension[q]
	}
	for range power {
		u.size.Mul(u.size, by.size)
	}
	for range -power {
		u.size.Quo(u.size, by.size)
	}
}

// Measures reports whether two units measure the same thing.
func (u Unit) Measures(other Unit) bool { return u.dimension == other.dimension }

// Convert returns an amount of this unit in another that measures the same thing.
func (u Unit) Convert(amount *big.Rat, to Unit) *big.Rat {
	inBase := new(big.Rat).Mul(amount, u.size)
	if u.zero != nil {
		inBase.Add(inBase, u.zero)
	}
	if to.zero != nil {
		inBase.Sub(inBase, to.zero)
	}
	return inBase.Quo(inBase, to.size)
}

// ConvertGap is Convert for the difference between two amounts, on which the start of a scale has no bearing.
func (u Unit) ConvertGap(gap *big.Rat, to Unit) *big.Rat {
	inBase := new(big.Rat).Mul(gap, u.size)
	return inBase.Quo(inBase, to.size)
}
