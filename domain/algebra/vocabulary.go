package algebra

import (
	"strings"
	"sync"
)

// keyboards turns the signs of phones, word processors and other alphabets into the ones that are read.
// The Cyrillic letters are those that look Latin, which a Russian keyboard makes easy to type instead.
var keyboards = strings.NewReplacer(
	"−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-",
	"×", "*", "·", "*", "⋅", "*", "∙", "*", "•", "*", "∗", "*",
	"⁄", "/", "∕", "/", "**", "^", "ˆ", "^",
	"<=", "≤", "=<", "≤", "⩽", "≤", "≦", "≤", ">=", "≥", "⩾", "≥", "≧", "≥",
	"=/=", "≠", "<>", "≠", "+/-", "±",
	"′", "'", "’", "'", "∣", "|", "〈", "⟨", "〉", "⟩", "ϕ", "φ",
	`^{\prime}`, "'", `^\prime`, "'", "x\u0304", `\bar{x}`, "p\u0302", `\hat{p}`, `\overline`, `\bar`,
	"no solutions", emptySet, "no solution", emptySet, "No solutions", emptySet, "No solution", emptySet,
	"all real numbers", allReals, "All real numbers", allReals,
	"или", " or ", "и", " and ", "hoặc", " or ", "và", " and ",
	"х", "x", "Х", "X", "у", "y", "У", "Y", "а", "a", "А", "A", "с", "c", "С", "C", "е", "e", "р", "p",
)

// signs are the characters that are tokens by themselves.
const signs = "+-±∓*/÷:^_!%°=<>≤≥≠()[]{}⟨⟩|,;∪∈&"

// greek holds the name of each Greek letter, as LaTeX spells it.
var greek = map[string]string{
	"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "zeta": "ζ", "eta": "η", "theta": "θ",
	"kappa": "κ", "lambda": "λ", "mu": "μ", "nu": "ν", "xi": "ξ", "pi": "π", "rho": "ρ", "sigma": "σ", "tau": "τ",
	"phi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω",
	"Gamma": "Γ", "Delta": "Δ", "Theta": "Θ", "Lambda": "Λ", "Sigma": "Σ", "Phi": "Φ", "Omega": "Ω",
}

// inverses holds the function that sin^-1 and its like stand for.
var inverses = map[string]string{
	"sin": "arcsin", "cos": "arccos", "tan": "arctan", "cot": "arccot", "sec": "arcsec", "csc": "arccsc",
}

// names holds what may be typed among letters with no space around it, as in 2pir and xsinx.
var names = sync.OnceValue(func() map[string]token {
	all := map[string]token{}
	for name := range strings.FieldsSeq(`sin cos tan cot sec csc arcsin arccos arctan arccot arcsec arccsc
		sinh cosh tanh ln log exp abs sqrt cbrt root`) {
		all[name] = functionOf(name)
	}
	for other, name := range map[string]string{"cosec": "csc", "arctg": "arctan", "arcctg": "arccot"} {
		all[other] = all[name]
	}
	for name, letter := range greek {
		// These four are likelier to be products of Latin letters.
		if !isOneOf(name, "eta", "nu", "xi", "mu") {
			all[name] = symbolOf(letter)
		}
	}
	return all
})

// words holds what is read only as a whole word, since its letters could also be part of a product.
var words = sync.OnceValue(func() map[string]token {
	return map[string]token{
		"or": signOf("or"), "and": signOf("and"),
		"asin": functionOf("arcsin"), "acos": functionOf("arccos"), "atan": functionOf("arctan"),
		"tg": functionOf("tan"), "ctg": functionOf("cot"), "lg": functionOf("log"),
		"mu": symbolOf("μ"), "inf": symbolOf(infinity), "infty": symbolOf(infinity), "infinity": symbolOf(infinity),
		"xbar": symbolOf(`\bar{x}`), "ybar": symbolOf(`\bar{y}`), "phat": symbolOf(`\hat{p}`),
		"oo": symbolOf(infinity), "dne": symbolOf(noValue), "undefined": symbolOf(noValue),
	}
})

// commands holds the LaTeX commands that are neither names nor words.
var commands = sync.OnceValue(func() map[string]token {
	return map[string]token{
		"frac": signOf("frac"), "dfrac": signOf("frac"), "tfrac": signOf("frac"), "binom": signOf("binom"),
		"times": signOf("*"), "cdot": signOf("*"), "ast": signOf("*"), "div": signOf("÷"),
		"pm": signOf("±"), "mp": signOf("∓"), "cup": signOf("∪"), "in": signOf("∈"), "circ": signOf("°"), "degree": signOf("°"),
		"lt": signOf("<"), "le": signOf("≤"), "leq": signOf("≤"), "leqslant": signOf("≤"), "ne": signOf("≠"),
		"gt": signOf(">"), "ge": signOf("≥"), "geq": signOf("≥"), "geqslant": signOf("≥"), "neq": signOf("≠"),
		"vert": signOf("|"), "lvert": signOf("|"), "rvert": signOf("|"), "langle": signOf("⟨"), "rangle": signOf("⟩"),
		"{": signOf("{"), "}": signOf("}"), "%": signOf("%"), `\`: signOf("row"), "lor": signOf("or"), "land": signOf("and"),
		"varphi": symbolOf("φ"), "varepsilon": symbolOf("ε"), "emptyset": symbolOf(emptySet), "varnothing": symbolOf(emptySet),
	}
})

// isLayout reports whether a LaTeX command changes only how things look.
func isLayout(command string) bool {
	return isOneOf(command, "left", "right", "big", "Big", "bigl", "bigr", "Bigl", "Bigr", "displaystyle",
		"quad", "qquad", ",", ";", ":", "!", " ", "(", ")", "[", "]", "$")
}

// isTypeface reports whether a LaTeX command changes only how its argument looks.
func isTypeface(command string) bool {
	return isOneOf(command, "operatorname", "text", "textrm", "mathrm", "mathit", "mathbf", "vec")
}

func signOf(text string) token { return token{kind: signToken, text: text} }

func symbolOf(name string) token { return token{kind: symbolToken, text: name} }

func functionOf(name string) token { return token{kind: functionToken, text: name} }
