package algebra

import (
	"strings"
	"testing"
)

func mustReadKey(tb testing.TB, text string) Expression {
	tb.Helper()
	key, err := ReadKey(text)
	if err != nil {
		tb.Fatalf("the key %s: %v", text, err)
	}
	return key
}

// expect marks each of some answers, which have " ¦ " between them.
func expect(t *testing.T, q Question, want Verdict, answers string) {
	t.Helper()
	for text := range strings.SplitSeq(answers, " ¦ ") {
		if text == "" {
			continue
		}
		answer, err := q.Read(text, Notation{})
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := q.Mark(answer); got != want {
			t.Errorf("%s for the key %s: verdict %d, want %d", text, q.Key.Plain(), got, want)
		}
	}
}

func TestMeaning(t *testing.T) {
	for _, c := range []struct{ key, right, wrong string }{
		{`(x+1)^2`, `x^2+2x+1 ¦ X²+2X+1 ¦ x**2 + 2*x + 1 ¦ (1+x)(x+1) ¦ y = x^2+2x+1 ¦ =х^2+2х+1 ¦ (x+1)^2=x^2+2x+1`, `x^2+1 ¦ (y+1)^2 ¦ x^2+2x+1=0`},
		{`x`, `(x^3)^(1/3) ¦ ∛(x³) ¦ e^(ln x) ¦ x^2/x`, `sqrt(x^2) ¦ |x| ¦ x+10^-30 ¦ x + 10^99 - 10^99 + 1 ¦ x/0`},
		{`|x|`, `sqrt(x^2) ¦ abs(-x) ¦ ||x||`, `x ¦ sqrt(x)^2`},
		{`|x-500|`, `|500-x|`, `500-x ¦ x-500`},
		{`|xy|`, `|x||y|`, `xy ¦ x|y|`},
		{`\sqrt{x-50}`, `(x-50)^0.5`, `sqrt(x-51) ¦ sqrt(50-x)`},
		{`\sqrt{4-x^2-y^2}`, `(4-y^2-x^2)^(1/2)`, `sqrt(4-x^2+y^2)`},
		{`7v^4 \sqrt{v}`, `sqrt(49v^9) ¦ 7v^(9/2) ¦ 7v⁴√v`, `7v^4`},
		{`x^{\frac{2}{3}}`, `root(3,x^2) ¦ cbrt(x)^2 ¦ \sqrt[3]{x^2}`, `x^2/3 ¦ x^(3/2)`},
		{`\frac{21y}{15{xy}^2}`, `7/(5xy)`, `7/5xy`},
		{`\operatorname{10}\left(x+1\right)`, `10x+10`, `10x+1`},
		{`\frac{7}{2}`, `3.5 ¦ 3 1/2 ¦ 3½ ¦ 3\frac{1}{2} ¦ \frac72 ¦ 7÷2 ¦ 3,5 ¦ 350% ¦ 7/4 ÷ 1/2 ¦ 2*1 3/4 ¦ 5 1/4 ÷ 1 1/2`, `3.49 ¦ 31/2`},
		{`1200`, `1,200 ¦ 1 200 ¦ $1,200.00 ¦ 1.2e3 ¦ 1.2 x 10^3 ¦ 1{,}200`, `1.200`},
		{`5.2\times{10}^{\left(-300\right)}`, `5.2E-300 ¦ 52×10⁻³⁰¹`, `0 ¦ 5.3e-300 ¦ 5.2e-301`},
		{`2^{100}`, `1267650600228229401496703205376`, `1267650600228229401496703205377 ¦ 9^9^9^9`},
		{`0`, `sin(pi) ¦ x-x ¦ sqrt(2)^2-2 ¦ ln 1 ¦ cos 90°`, `1e-90 ¦ 0/0 ¦ 0^0 ¦ 10^99+1-10^99`},
		{`\frac{1}{3}`, `2/6 ¦ 3^-1`, `0.3333333333333333`},
		{`$2e-1$`, `2e-1 ¦ 2exp(1)-1`, `0.2`},
		{`2\ln x`, `ln(x^2) ¦ Ln x + lnx`, `2 log x ¦ ln(2x)`},
		{`\ln|x|+C`, `ln(abs(x))+c`, `ln(x)+C ¦ ln|x|`},
		{`\log_2 x`, `ln x/ln 2 ¦ log2(x) ¦ log₂x ¦ log(x)/log(2)`, `log x ¦ log_3(x)`},
		{`3\cdot 2^{n-1}`, `1.5*2^n`, `6^(n-1) ¦ 3*2^n-1`},
		{`100e^{-0.05t}`, `100/e^(t/20)`, `100e^(-0.051t)`},
		{`(-1)^n n!`, `n(n-1)!(-1)^(n+2)`, `n! ¦ (-1)^(n+1) n!`},
		{`\binom{5}{2}`, `10 ¦ 5!/(2!3!)`, `20`},
		{`\sin 2\theta`, `2sinθcosθ ¦ 2 sin theta cos theta`, `2 sin θ ¦ sin(2)θ`},
		{`\sec^2 x`, `1+tan(x)^2 ¦ 1/cos²x`, `sec(x^2)`},
		{`1`, `sin^2 x+cos^2 x ¦ cosh(x)^2-sinh(x)^2 ¦ -e^(i pi)`, `sin x^2+cos x^2`},
		{`\frac{\pi}{6}`, `sin^-1(1/2) ¦ arccos(√3/2) ¦ atan(1/sqrt3)`, `30° ¦ 0.5236`},
		{`30^\circ`, `30° ¦ 30`, `pi/6`},
		{`\arcsin x`, `pi/2-acos(x)`, `1/sin x`},
		{`3+2i`, `3+sqrt(-4) ¦ 13/(3-2i) ¦ sqrt(5+12i)`, `3-2i ¦ 5`},
		{`a_1+(n-1)d`, `a₁+nd-d ¦ a_{1}+d(n-1)`, `a_2+(n-1)d`},
		{`y=2x+1`, `2x-y+1=0 ¦ 2x+1=y ¦ y-3=2(x-1) ¦ f(x)=2x+1`, `2x+1 ¦ y=2x-1 ¦ y<2x+1 ¦ 0=0 ¦ y=y ¦ xy=2x^2+x`},
		{`f^{-1}(x)=\frac{x-1}{2}`, `(x-1)/2 ¦ y=(x-1)/2 ¦ f^-1(x)=x/2-1/2`, `2x+1`},
		{`2x`, `dy/dx=2x ¦ f'(x)=2x`, `x=2x`},
		{`t=\frac{1000}{r}`, `rt=1000`, `t=1000r`},
		{`x=3`, `3 ¦ 3=x ¦ x=6/2=3`, `y=3 ¦ x=5=3 ¦ x=-3 ¦ x=±3 ¦ x^2=9`},
		{`a/x=b/y=c/z`, `c/z=b/y=a/x`, `a/x=y/b=c/z`},
		{`[1,3)`, `x∈[1;3)`, `(1,3)`},
		{`\emptyset`, `No solution ¦ \{\}`, `0`},
		{`x^2-3x`, `x^2+-3x`, `x^2±3x`},
		{`x=-3`, `-3`, `x=+-3 ¦ 0+-3`},
		{`{\sin}^2\left(x\right)`, `1-cos^2 x`, `sin(x^2)`},
		{`g{\left(x\right)}=6^x`, `g(x)=2^x3^x ¦ 6^x`, `6x`},
		{`\bar{x}-\mu`, `xbar - mu ¦ x̄-μ`, `x-mu`},
		{`\langle 3,4\rangle`, `<3,4> ¦ (3,4)`, `<4,3>`},
		{`2+3=5`, `5=3+2`, `1=1`},
		{`x<3`, `3>x`, `x<=3 ¦ x>3 ¦ x=3 ¦ 3`},
		{`y\geq 2x-1`, `2x-y≤1`, `2x-y>=1`},
		{`-1<x\le 3`, `3>=x>-1 ¦ x>-1 and x<=3`, `-1<=x<3 ¦ x>-1 or x<=3 ¦ x<=3`},
		{`x<1 \text{ or } x>3`, `x>3 or 1>x`, `x<1 and x>3 ¦ 3<x<1`},
		{`x=-3, x=2`, `2,-3 ¦ x=2 or x=-3 ¦ x=2;-3 ¦ {-3,2} ¦ x={2,-3}`, `2 ¦ 2,2 ¦ 2,-3,0`},
		{`x=2, y=3`, `y=3, x=2`, `2,3 ¦ x=3, y=2`},
		{`100, 200`, `200,100`, `100200`},
		{`\frac{5\pm \sqrt{61}}{2}`, `(5+-sqrt61)/2 ¦ (5-√61)/2, (5+√61)/2 ¦ x=5/2+/-√61/2`, `(5+√61)/2`},
		{`(0,6), (-6,0)`, `(-6, 0),(0, 6)`, `(6,0),(0,-6)`},
		{`(-\infty,2)\cup[3,\infty)`, `[3,inf)U(-inf,2) ¦ (-∞,2) u [3,+∞)`, `(-inf,2]U[3,inf)`},
		{`\begin{bmatrix} 1 & 2 \\ 3 & \frac{1}{2} \end{bmatrix}`, `[[1,2],[3,0.5]]`, `[[1,3],[2,0.5]]`},
		{`(0,13), DNE`, `(0,13), dne`, `(0,13)`},
	} {
		q := Question{Key: mustReadKey(t, c.key)}
		expect(t, q, Right, c.right+" ¦ "+c.key)
		expect(t, q, Wrong, c.wrong)
	}
}

func TestForms(t *testing.T) {
	for _, c := range []struct {
		form                   Form
		key, right, unfinished string
	}{
		{Factored, `(k-2)(k+2)(k^2+4)`, `(k^2+4)(2+k)(k-2) ¦ -(2-k)(k+2)(k^2+4)`, `(k^2-4)(k^2+4) ¦ k^4-16 ¦ 1(k^4-16) ¦ (k-k+1)(k^2-4)(k^2+4) ¦ k^4(1-16/k^4)`},
		{Factored, `4u(u-1)(u+5)`, `4(u-1)(u+5)u`, `u(4u-4)(u+5) ¦ 2u(2u-2)(u+5) ¦ 4u(u^2+4u-5) ¦ 4(u^2-u)(u+5)`},
		{Factored, `(2x+3)^2`, `(2x+3)(2x+3) ¦ (-2x-3)^2`, `4x^2+12x+9 ¦ 2x(2x+3)+3(2x+3)`},
		{Factored, `9b^5(5b+3)`, `9(3+5b)b^5`, `9b^4(5b^2+3b) ¦ 3b^5(15b+9)`},
		{Factored, `4(x^2-4)`, `4(x-2)(x+2)`, `4x^2-16 ¦ 2(2x^2-8)`},
		{Factored, `-(x+2)`, `-1(x+2)`, `-x-2`},
		{Factored, `x^2+1`, `1+x^2`, ``},
		{Factored, `(n+7)(n-3)=0`, `0=(n-3)(n+7)`, `n^2+4n-21=0`},
		{Factored, `2^3\cdot 3`, `2*2*2*3`, `24 ¦ 8*3 ¦ 1*2*2*6`},
		{Expanded, `x^2+2x+1`, `1+2x+x^2`, `(x+1)^2 ¦ x(x+2)+1 ¦ x^2+x+x+1 ¦ x*x+2x+1`},
		{Expanded, `\frac{1}{25}x^2-\frac{2}{35}xy`, `x^2/25-2xy/35 ¦ 0.04x^2-(2/35)yx`, `x(x/25-2y/35)`},
		{Expanded, `2\ln x+\ln y`, `ln y+2ln x`, `ln(x^2 y) ¦ ln(x^2)+ln y`},
		{Simplified, `3^8`, `6561`, `3^10/3^2 ¦ 3^(10-2) ¦ 3^4*3^4`},
		{Simplified, `8`, `8.0 ¦ x=8`, `2^3 ¦ 16/2 ¦ 5+3 ¦ sqrt(64) ¦ 8/1 ¦ 2*4 ¦ |-8| ¦ --8 ¦ 64^(1/2)`},
		{Simplified, `\frac{7}{\left(-4\right)}`, `-7/4 ¦ -1.75 ¦ -1 3/4 ¦ -(7/4)`, `-14/8 ¦ -1 6/8 ¦ -3.5/2`},
		{Simplified, `5x+6`, `6+5x`, `2x+3x+6 ¦ 5(x+1)+1 ¦ 5x+6+0`},
		{Simplified, `\frac{x+5}{x}`, `1+5/x`, `(x^2+5x)/x^2 ¦ (2x+10)/(2x) ¦ (x^2-25)/(x(x-5))`},
		{Simplified, `\frac{a-b}{2}`, `a/2-b/2 ¦ (1/2)(a-b) ¦ 0.5a-0.5b`, `(a^2-b^2)/(2a+2b)`},
		{Simplified, `\frac{x+y}{xy}`, `(y+x)/(yx)`, `1/x+1/y ¦ (1+y/x)/y`},
		{Simplified, `\frac{2(x+3)+5}{x-2}`, `(2x+11)/(x-2)`, ``},
		{Simplified, `\frac{8x^6}{y^2}`, `8(x^6/y^2)`, `8x^6y^-2 ¦ (2x^2)^3/y^2 ¦ 8x^7/(xy^2)`},
		{Simplified, `6\sqrt{2}`, `√2*6`, `sqrt72 ¦ 3√8 ¦ 12/√2 ¦ 2√3√6 ¦ √2+5√2`},
		{Simplified, `b^2\sqrt{b}`, `b^(5/2)`, `sqrt(b^5) ¦ b sqrt(b^3)`},
		{Simplified, `2-\sqrt{3}`, `-√3+2`, `(10-5√3)/5 ¦ 1/(2+√3)`},
		{Simplified, `8\times 10^{-2}`, `0.08 ¦ 8e-2`, `80*10^-3`},
		{Simplified, `\tan x`, `tan(x)`, `sin x/cos x`},
		{Simplified, `-1+2i`, `2i-1`, `i^2+2i ¦ -1+sqrt(-4)`},
		{Simplified, `x=\frac{2}{3}`, `2/3`, `x=4/6 ¦ 1-1/3`},
		{Simplified, `\frac{-1}{3}\pm \frac{\sqrt{13}}{3}`, `(-1±√13)/3`, `(-2±√52)/6`},
	} {
		q := Question{Key: mustReadKey(t, c.key), Form: c.form}
		expect(t, q, Right, c.right+" ¦ "+c.key)
		expect(t, q, OutOfForm, c.unfinished)
	}
}

func TestWhatThePromptSays(t *testing.T) {
	for _, c := range []struct {
		prompt, key, right string
		verdict            Verdict
		others             string
	}{
		{`Multiply: $$\left(x+1\right)^2$$`, `x^2+2x+1`, `(x+1)(x+1)`, HandedBack, `(x+1)^2 ¦ (1+x)² ¦ 1(x+1)^2+0 ¦ y=(x+1)^2`},
		{`Expand (x + 1)^2.`, `x^2+2x+1`, ``, HandedBack, `(x+1)^2`},
		{"Simplify `2x + 3x`", `5x`, ``, HandedBack, `3x+2x`},
		{`\(2(x+1) = ?\)`, `2x+2`, ``, HandedBack, `2(x+1)`},
		{`Let $f(x)=2(x+1)$. Expand it.`, `2x+2`, `f(x)=2x+2`, HandedBack, `2(x+1)`},
		{`Add $$\frac{1}{x}$$ + $$\frac{2}{x}$$`, `3/x`, ``, HandedBack, `1/x+2/x`},
		{`Write 96,000 in scientific notation.`, `9.6\times 10^4`, `9.6e4`, HandedBack, `96000`},
		{`Write as a radical: $$z^{\frac{1}{4}}$$`, `\sqrt[4]{z}`, `root(4,z)`, HandedBack, `z^(1/4)`},
		{`Simplify $$7\sqrt{p}-6\sqrt{q}$$`, `7\sqrt{p}-6\sqrt{q}`, `-6√q+7√p`, Wrong, `√p`},
		{`A 0.5 kg share of 1 kg is what part?`, `1/2`, `0.5`, Wrong, `1`},
		{`Simplify $-(-5)$ when $x=2$.`, `5`, ``, HandedBack, `-(-5)`},
		{`Write $-19$ as a ratio.`, `\frac{-19}{1}`, `-19/1`, HandedBack, `-19`},
		{`Solve $2x=6$.`, `x=3`, `3`, HandedBack, `2x=6 ¦ 6=2x`},
		{`Solve it.`, `x=3`, `3`, Unsolved, `2x=6 ¦ x-3=0 ¦ x=2x-3`},
		{`Solve it.`, `1<x<3`, `3>x>1`, Unsolved, `2<2x<6`},
		{`Solve $2x+y=5$ for $y$.`, `y=5-2x`, `-2x+5`, Unsolved, `y+2x-5=0`},
		{`Solve $\frac{A}{L}=W$ for L.`, `L=\frac{A}{W}`, `A/W`, Unsolved, `LW=A`},
		{`Simplify $\sqrt{25x^2}$`, `5x`, `5|x|`, HandedBack, `sqrt(25x^2)`},
		{`Simplify $\sqrt{25x^2}$`, `5|x|`, ``, Wrong, `5x`},
		{`A cone has radii $r$ and $R$.`, `2r`, ``, Wrong, `2R`},
	} {
		q := Question{Key: mustReadKey(t, c.key), Prompt: c.prompt}
		expect(t, q, Right, c.right+" ¦ "+c.key)
		expect(t, q, c.verdict, c.others)
	}
}

func TestDiagnoses(t *testing.T) {
	for _, c := range []struct {
		key, answer string
		want        Slip
	}{
		{`2x+1`, `2y+1`, OtherVariable},
		{`2x+1`, `2x+1=0`, NeedsValue},
		{`2x+y=1`, `2x+y`, NeedsEquation},
		{`x<3`, `3`, NeedsInequality},
		{`(1,2)`, `1`, NeedsTuple},
		{`x=\pm 2`, `2`, TooFew},
		{`x=2`, `2, 5`, TooMany},
		{`(1,2)`, `(2,1)`, Swapped},
		{`x<3`, `x>3`, Reversed},
		{`x<3`, `3>=x`, Strictness},
		{`1<x<3`, `1<x<=3`, Strictness},
		{`[1,2)`, `(1,2)`, Strictness},
		{`x=3`, `-3`, Sign},
		{`x-2`, `2-x`, Sign},
		{`x/3`, `3/x`, UpsideDown},
		{`\sqrt2`, `1.41`, Rounded},
		{`|x|`, `x`, PositiveOnly},
		{`(x-2)(x+3)`, `(x+2)(x+3)`, TermSign},
		{`6x+2`, `3x+1`, FactorOff},
		{`x^6`, `x^5`, ExponentOff},
		{`x^2+2x+1`, `x^2+1`, TermOff},
		{`1/(2x)`, `1/2x`, Brackets},
		{`x^2+2x+1`, `7x^3`, 0},
		{`5`, `7`, 0},
	} {
		if got := (Question{Key: mustReadKey(t, c.key)}).Diagnose(c.answer, Notation{}); got != c.want {
			t.Errorf("%s for the key %s: slip %d, want %d", c.answer, c.key, got, c.want)
		}
	}
}

func TestFindingTheKeyInAText(t *testing.T) {
	for _, c := range []struct {
		key, text string
		want      bool
	}{
		{`x^2+2x+1`, `You should get 1 + 2x + x², as the pattern shows.`, true},
		{`x^2+2x+1`, `So \((x+1)^2 = x^2+2x+1\).`, true},
		{`x^2+2x+1`, `The result is **x^2+2x+1**!`, true},
		{`x^2+2x+1`, `The result (x^2+2x+1) has three terms.`, true},
		{`x^2+2x+1`, `Write $(x+1)^2$ as a product first.`, false},
		{`x=-3, x=2`, `One root is -3.`, true},
		{`x=3`, `Divide both sides by 2.`, false},
		{`x<3`, `It holds when 3 > x.`, true},
		{`7xy`, `It is 7xy`, true},
	} {
		q := Question{Key: mustReadKey(t, c.key), Prompt: `Expand $(x+1)^2$`}
		if got := q.IsStatedIn(c.text); got != c.want {
			t.Errorf("%q states %s: %t, want %t", c.text, c.key, got, c.want)
		}
	}
}

func TestToSimplifyABracketIsToMultiplyItOut(t *testing.T) {
	q := Question{Key: mustReadKey(t, `32y+72`), Form: Simplified, Prompt: `Simplify $8(4y+9)$.`}
	expect(t, q, Right, `72+32y`)
	expect(t, q, OutOfForm, `4(8y+18)`)
}
