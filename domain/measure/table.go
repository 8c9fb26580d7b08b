package measure

import (
	"math/big"
	"strings"
	"sync"
)

// definition gives a unit its names. One that ends in + also takes the metric prefixes.
type definition struct {
	names string
	// size is how many it is of a unit that is defined before it.
	size, of string
}

var baseUnits = [quantities]string{
	length:      "m+ metre+ meter+ м+ mét метр метра метров",
	mass:        "g+ gram+ gramme+ г+ gam грамм грамма граммов",
	duration:    "s+ sec second+ с+ сек giây секунда секунды секунд",
	current:     "A+ amp+ ampere+ А+",
	temperature: "K kelvin К",
	substance:   "mol+ mole+ моль+",
	angle:       "° deg degree độ град градус градуса градусов",
	information: "bit+ бит+",
	share:       "% percent",
	dollars:     "$ US$ USD dollar",
	euros:       "€ EUR euro",
	pounds:      "£ GBP",
	dong:        "₫ đ VND VNĐ đồng",
	roubles:     "₽ RUB руб р",
}

var definitions = []definition{
	{`in inch "`, "2.54", "cm"},
	{"ft foot feet '", "12", "in"},
	{"yd yard", "3", "ft"},
	{"mi mile", "5280", "ft"},
	{"Å angstrom", "1e-10", "m"},
	{"ha hectare га", "10000", "m^2"},
	{"acre", "43560", "ft^2"},
	{"L+ l+ litre+ liter+ л+ lít литр литра литров", "1", "dm^3"},
	{"cc", "1", "cm^3"},
	{"gal gallon", "231", "in^3"},
	{"qt quart", "1/4", "gal"},
	{"pt pint", "1/8", "gal"},
	{"cup", "1/16", "gal"},

	{"t tonne т tấn", "1000", "kg"},
	{"lb pound", "0.45359237", "kg"},
	{"oz ounce", "1/16", "lb"},

	{"min minute мин phút минута минуты минут", "60", "s"},
	{"h hr hour ч giờ час часа часов", "60", "min"},
	{"d day сут ngày день дня дней", "24", "h"},
	{"wk week tuần", "7", "d"},
	{"yr year năm год года лет", "365.25", "d"},
	{"mo month tháng мес", "1/12", "yr"},
	{"Hz+ hertz+ Гц+", "1", "1/s"},
	{"mph", "1", "mi/h"},
	{"kph kmh", "1", "km/h"},

	{"N+ newton+ Н+", "1", "kg m/s^2"},
	{"Pa+ pascal+ Па+", "1", "N/m^2"},
	{"bar+", "100", "kPa"},
	{"atm атм", "101325", "Pa"},
	{"mmHg", "133.322387415", "Pa"},
	{"J+ joule+ Дж+", "1", "N m"},
	{"Nm", "1", "N m"},
	{"cal+ calorie+ кал+", "4.184", "J"},
	{"eV+ эВ+", "1.602176634e-19", "J"},
	{"W+ watt+ Вт+", "1", "J/s"},
	{"Wh+", "1", "W h"},
	{"C+ coulomb+ Кл+", "1", "A s"},
	{"Ah+", "1", "A h"},
	{"V+ volt+ В+", "1", "W/A"},
	{"Ω+ ohm+ Ом+", "1", "V/A"},
	{"F+ farad+ Ф+", "1", "C/V"},
	{"T+ tesla+ Тл+", "1", "V s/m^2"},
	{"H+ henry+ Гн+", "1", "V s/A"},

	{"°C °С celsius °celsius", "1", "K"},
	{"°F fahrenheit °fahrenheit", "5/9", "K"},
	{"rad radian рад", "57.29577951308232087680", "°"},

	{"B+ byte+ Б+ байт+", "8", "bit"},
	{"KB КБ", "1", "kB"},
	{"KiB", "1024", "B"},
	{"MiB", "1024", "KiB"},
	{"GiB", "1024", "MiB"},
	{"TiB", "1024", "GiB"},
	{"bps+", "1", "bit/s"},
	{"¢ cent", "1/100", "$"},
}

// zeros holds where the scales of temperature start, in kelvins.
var zeros = map[string]string{"°C": "273.15", "°F": "45967/180"}

var prefixes = []struct{ size, spellings string }{
	{"1e12", "T tera Т"},
	{"1e9", "G giga Г"},
	{"1e6", "M mega М"},
	{"1e3", "k kilo к"},
	{"1e2", "h hecto г"},
	{"1e-1", "d deci д"},
	{"1e-2", "c centi с"},
	{"1e-3", "m milli м"},
	{"1e-6", "μ u micro мк"},
	{"1e-9", "n nano н"},
	{"1e-12", "p pico п"},
}

// table holds the units by name. A name that takes prefixes is there a second time, with its +.
type table map[string]Unit

// units is built on first use, since most courses never need it.
var units = sync.OnceValue(func() table {
	t := table{}
	for q, names := range baseUnits {
		base := Unit{size: big.NewRat(1, 1)}
		base.dimension[q] = 1
		t.add(names, base)
	}
	for _, d := range definitions {
		unit, known := compound(d.of, t.exactly)
		if !known {
			panic("measure: " + d.of + " is used before it is defined")
		}
		unit.size.Mul(unit.size, exact(d.size))
		symbol, _, _ := strings.Cut(d.names, " ")
		if zero, hasZero := zeros[symbol]; hasZero {
			unit.zero = exact(zero)
		}
		t.add(d.names, unit)
	}
	return t
})

func (t table) add(names string, unit Unit) {
	for name := range strings.FieldsSeq(names) {
		t[name] = unit
		t[strings.TrimSuffix(name, "+")] = unit
	}
}

// exactly finds a name as it is spelt, with or without a prefix.
func (t table) exactly(name string) (Unit, bool) {
	if unit, known := t[name]; known {
		return unit, !strings.HasSuffix(name, "+")
	}
	for _, prefix := range prefixes {
		for spelling := range strings.FieldsSeq(prefix.spellings) {
			rest, prefixed := strings.CutPrefix(name, spelling)
			if unit, known := t[rest+"+"]; prefixed && known {
				unit.size = new(big.Rat).Mul(unit.size, exact(prefix.size))
				return unit, true
			}
		}
	}
	return Unit{}, false
}

// named also knows a name in capitals, as in KM, and an English plural.
func named(name string) (Unit, bool) {
	lower := strings.ToLower(name)
	for _, form := range []string{name, lower, singular(lower, "s"), singular(lower, "es")} {
		if unit, known := units().exactly(form); known {
			return unit, true
		}
	}
	return Unit{}, false
}

// singular leaves a single letter alone, since ms and ks are no plurals.
func singular(name, ending string) string {
	if stem := strings.TrimSuffix(name, ending); len(stem) > 1 {
		return stem
	}
	return name
}

func exact(number string) *big.Rat {
	value, _ := new(big.Rat).SetString(number)
	return value
}
