package calculator

import (
	"math"
	"slices"
	"strconv"
)

type operator struct {
	sign  string
	apply func(a, b float64) float64
}

// levels lists the operators from the loosest to the tightest. A sign is listed before any shorter one that it starts with.
var levels = [][]operator{
	{{"||", func(a, b float64) float64 { return truth(a != 0 || b != 0) }}},
	{{"&&", func(a, b float64) float64 { return truth(a != 0 && b != 0) }}},
	{
		{"==", func(a, b float64) float64 { return truth(a == b) }},
		{"!=", func(a, b float64) float64 { return truth(a != b) }},
	},
	{
		{"<=", func(a, b float64) float64 { return truth(a <= b) }},
		{">=", func(a, b float64) float64 { return truth(a >= b) }},
		{"<", func(a, b float64) float64 { return truth(a < b) }},
		{">", func(a, b float64) float64 { return truth(a > b) }},
	},
	{
		{"+", func(a, b float64) float64 { return a + b }},
		{"-", subtract},
	},
	{
		{"*", func(a, b float64) float64 { return a * b }},
		{"/", func(a, b float64) float64 { return a / b }},
		{"%", func(a, b float64) float64 { return math.Mod(math.Trunc(a), math.Trunc(b)) }},
	},
}

func subtract(a, b float64) float64 { return a - b }

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// function takes from least to most numbers.
type function struct {
	least, most int
	apply       func(numbers []float64) float64
}

func ofOne(f func(float64) float64) function {
	return function{1, 1, func(n []float64) float64 { return f(n[0]) }}
}

func ofTwo(f func(a, b float64) float64) function {
	return function{2, 2, func(n []float64) float64 { return f(n[0], n[1]) }}
}

// withDefault makes a function whose second number may be left out.
func withDefault(f func(a, b float64) float64, second float64) function {
	return function{1, 2, func(n []float64) float64 { return f(n[0], append(n, second)[1]) }}
}

var functions = map[string]function{
	"pi":      {0, 0, func([]float64) float64 { return math.Pi }},
	"abs":     ofOne(math.Abs),
	"ceil":    ofOne(math.Ceil),
	"floor":   ofOne(math.Floor),
	"round":   withDefault(Round, 0),
	"min":     {1, bytesMax, slices.Min[[]float64]},
	"max":     {1, bytesMax, slices.Max[[]float64]},
	"fmod":    ofTwo(math.Mod),
	"pow":     ofTwo(math.Pow),
	"sqrt":    ofOne(math.Sqrt),
	"exp":     ofOne(math.Exp),
	"expm1":   ofOne(math.Expm1),
	"log":     withDefault(func(n, base float64) float64 { return math.Log(n) / math.Log(base) }, math.E),
	"log10":   ofOne(math.Log10),
	"log1p":   ofOne(math.Log1p),
	"sin":     ofOne(math.Sin),
	"cos":     ofOne(math.Cos),
	"tan":     ofOne(math.Tan),
	"asin":    ofOne(math.Asin),
	"acos":    ofOne(math.Acos),
	"atan":    ofOne(math.Atan),
	"atan2":   ofTwo(math.Atan2),
	"sinh":    ofOne(math.Sinh),
	"cosh":    ofOne(math.Cosh),
	"tanh":    ofOne(math.Tanh),
	"asinh":   ofOne(math.Asinh),
	"acosh":   ofOne(math.Acosh),
	"atanh":   ofOne(math.Atanh),
	"deg2rad": ofOne(func(degrees float64) float64 { return degrees / 180 * math.Pi }),
	"rad2deg": ofOne(func(radians float64) float64 { return radians / math.Pi * 180 }),
	"decbin":  ofOne(func(n float64) float64 { return rebase(n, 10, 2) }),
	"decoct":  ofOne(func(n float64) float64 { return rebase(n, 10, 8) }),
	"bindec":  ofOne(func(n float64) float64 { return rebase(n, 2, 10) }),
	"octdec":  ofOne(func(n float64) float64 { return rebase(n, 8, 10) }),
}

// Round keeps so many digits after the point. It takes 1.005 up to 1.01, though the nearest binary number is a little less.
func Round(n, digits float64) float64 {
	const trusted = 15
	scale := math.Pow(10, math.Trunc(digits))
	return math.Round(Significant(n*scale, trusted)) / scale
}

// Significant keeps so many significant digits.
func Significant(n float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', digits, 64), 64)
	return rounded
}

// rebase reads the digits of a whole number in one base, and returns the number whose digits write it in another.
func rebase(n float64, from, to int) float64 {
	const digitsMax = 14 // Past these, a digit could be lost to rounding.
	value, err := strconv.ParseUint(strconv.FormatFloat(math.Trunc(n), 'f', 0, 64), from, 64)
	digits := strconv.FormatUint(value, to)
	if err != nil || len(digits) > digitsMax {
		return math.NaN()
	}
	written, _ := strconv.ParseFloat(digits, 64)
	return written
}
