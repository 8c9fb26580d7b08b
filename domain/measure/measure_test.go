package measure_test

import (
	"math/big"
	"testing"

	"stepwell/domain/measure"
)

func TestAmountsAreConvertedExactly(t *testing.T) {
	for _, c := range [][4]string{
		{"1.5", "km", "1500", "m"},
		{"1", "KM", "1000", "metres"},
		{"1", "Mm", "1000000000", "mm"},
		{"90", "km/h", "25", "m s^-1"},
		{"60", "miles per hour", "88", "ft/s"},
		{"1", "m/s²", "100", "cm/s/s"},
		{"1", "square foot", "144", "sq. in."},
		{"2", "L", "2000", "cm3"},
		{"1", "kWh", "3.6", "MJ"},
		{"1", "J/(g·°C)", "1000", "J/kg/K"},
		{"1", "g/mL", "1000", "kg·m⁻³"},
		{"2", "lbs", "32", "ounces"},
		{"24", "inches", "2", "feet"},
		{"1500", "ms", "1/40", "mins"},
		{"100", "°C", "212", "degrees Fahrenheit"},
		{"25", "℃", "298.15", "K"},
		{"36", "км/ч", "10", "м/с"},
		{"2", "giờ", "120", "phút"},
		{"179", "¢", "1.79", "$"},
		{"1", "kΩ", "1000", "V/A"},
	} {
		from, knowsFrom := measure.Parse(c[1])
		to, knowsTo := measure.Parse(c[3])
		if !knowsFrom || !knowsTo || !from.Measures(to) {
			t.Errorf("%v: known are %v and %v, or they measure different things", c, knowsFrom, knowsTo)
			continue
		}
		amount, _ := new(big.Rat).SetString(c[0])
		want, _ := new(big.Rat).SetString(c[2])
		if got := from.Convert(amount, to); got.Cmp(want) != 0 {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func TestOtherThingsAreNotConverted(t *testing.T) {
	for _, c := range [][2]string{{"m", "m²"}, {"kg", "N"}, {"$", "€"}, {"m/s", "m s"}, {"°", "°C"}} {
		from, _ := measure.Parse(c[0])
		to, _ := measure.Parse(c[1])
		if from.Measures(to) {
			t.Errorf("%v measure the same", c)
		}
	}
	for _, text := range []string{"", "/", "apples", "m+", "m^9", "m m m m m m m m m", "m or more"} {
		if _, known := measure.Parse(text); known {
			t.Errorf("%q is taken for a unit", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("square km/(kg·°C^-2)")
	f.Fuzz(func(t *testing.T, text string) {
		if unit, known := measure.Parse(text); known && unit.Convert(big.NewRat(7, 1), unit).Cmp(big.NewRat(7, 1)) != 0 {
			t.Fatal("a unit differs from itself")
		}
	})
}
