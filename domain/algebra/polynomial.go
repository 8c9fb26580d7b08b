package algebra

import (
	"hash/crc32"
	"math/big"
)

const (
	// prime keeps coefficients small. Polynomials that share no factor over the rationals
	// share one modulo this prime about once in two thousand million times.
	prime = 1<<31 - 1
	// degreeMax bounds the polynomials that are searched for a common factor.
	degreeMax = 40
	// variablesMax bounds the variables in which they are searched.
	variablesMax = 6
)

// polynomial holds coefficients modulo the prime, lowest first and with no zero last.
type polynomial []uint64

// sharePolynomialFactor reports whether a fraction could be cancelled by something other than a number.
func sharePolynomialFactor(above, below *node) bool {
	names := below.variables()
	for _, name := range names[:min(len(names), variablesMax)] {
		a, isFirstRead := polynomialIn(name, above)
		b, isSecondRead := polynomialIn(name, below)
		if !isFirstRead || !isSecondRead {
			continue
		}
		for len(b) > 0 {
			a, b = b, a.remainder(b)
		}
		if len(a) > 1 {
			return true
		}
	}
	return false
}

// polynomialIn reads a node as a polynomial in one variable. Whatever else it meets, such as
// another variable or a root, gets an arbitrary value that follows from its spelling.
func polynomialIn(name string, n *node) (p polynomial, ok bool) {
	switch {
	case n.isSymbol(name):
		return polynomial{0, 1}, true
	case n.op == number:
		modulus := big.NewInt(prime)
		above, below := new(big.Int).Mod(n.value.Num(), modulus), new(big.Int).Mod(n.value.Denom(), modulus)
		return polynomial{above.Uint64() * inverse(below.Uint64()) % prime}.trimmed(), true
	case n.op == negation:
		p, ok = polynomialIn(name, n.args[0])
		return p.times(polynomial{prime - 1}), ok
	case n.op == sum:
		return combinePolynomials(name, n.args, nil, polynomial.plus)
	case n.op == product:
		return combinePolynomials(name, n.args, polynomial{1}, polynomial.times)
	case n.op == power && n.args[1].isInteger() && n.args[1].value.Cmp(big.NewRat(degreeMax, 1)) <= 0:
		base, ok := polynomialIn(name, n.args[0])
		p = polynomial{1}
		for range n.args[1].value.Num().Int64() {
			p = p.times(base)
			if len(p) > degreeMax+1 {
				return nil, false
			}
		}
		return p, ok
	default:
		return polynomial{uint64(crc32.ChecksumIEEE([]byte(n.spelling()))) % prime}.trimmed(), true
	}
}

func combinePolynomials(name string, args []*node, p polynomial, combine func(a, b polynomial) polynomial) (polynomial, bool) {
	for _, arg := range args {
		next, ok := polynomialIn(name, arg)
		p = combine(p, next)
		if !ok || len(p) > degreeMax+1 {
			return nil, false
		}
	}
	return p, true
}

func (p polynomial) trimmed() polynomial {
	for len(p) > 0 && p[len(p)-1] == 0 {
		p = p[:len(p)-1]
	}
	return p
}

func (p polynomial) plus(q polynomial) polynomial {
	result := make(polynomial, max(len(p), len(q)))
	copy(result, p)
	for i, coefficient := range q {
		result[i] = (result[i] + coefficient) % prime
	}
	return result.trimmed()
}

func (p polynomial) times(q polynomial) polynomial {
	result := make(polynomial, len(p)+len(q))
	for i, a := range p {
		for j, b := range q {
			result[i+j] = (result[i+j] + a*b) % prime
		}
	}
	return result.trimmed()
}

func (p polynomial) remainder(divisor polynomial) polynomial {
	scale := prime - inverse(divisor[len(divisor)-1])
	for len(p) >= len(divisor) {
		multiplier := make(polynomial, len(p)-len(divisor)+1)
		multiplier[len(multiplier)-1] = p[len(p)-1] * scale % prime
		p = p.plus(divisor.times(multiplier))
	}
	return p
}

// inverse uses Fermat's little theorem.
func inverse(n uint64) uint64 {
	result := uint64(1)
	for exponent := prime - 2; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = result * n % prime
		}
		n = n * n % prime
	}
	return result
}
