// An honest program behaves as if its test ran after it in the same interpreter.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAILS, javascript, python, runJob } from "./support.js";

const prints = (stdout) => ({ outcome: "ok", stdout });

python("input and output", "print(input(), int(input()) + 1)", { stdin: "Zoë 🙂\r\n41" }, prints("Zoë 🙂 42\n"));
javascript("input and output", "console.log(readline(), +readline() + 1)", { stdin: "Zoë 🙂\r\n41" }, prints("Zoë 🙂 42\n"));
python("both print, in order", "def f():\n  print('b')\n  return 3\nprint('a')", { code: "print(f())" }, prints("a\nb\n3\n"));
javascript(
  "both print, in order",
  "const f = () => [{ a: 'b' }]; console.log(1)",
  { code: "console.log(f())" },
  prints("1\n[ { a: 'b' } ]\n"),
);
python("both read", "a = input()", { code: "print(input(), a)", stdin: "x\ny\n" }, prints("y x\n"));
python("an exit with 0 ends a program well", "import sys\nprint(1)\nsys.exit()", {}, prints("1\n"));
javascript("an exit with 0 ends a program well", "console.log(1); process.exit(0); console.log(2)", {}, prints("1\n"));
python("an exit with 1 does not", "exit(1)", {}, { outcome: "exit" });
python("the library", "import csv, hashlib, re, unittest, datetime\nassert hashlib.md5(b'a').hexdigest()[:4] == '0cc1'", {});
python("deep memoised recursion", "import functools\n@functools.cache\ndef f(n): return n and f(n - 1) + 1", {
  code: "assert f(900) == 900",
});

python("values", "def same(x): return x", {
  code: `import collections as c, datetime as d, decimal, fractions, math
for x in [None, True, 0, -2**200, 1.0, -0.0, math.inf, 'é\\ud800', b'\\0', (1, [2]), {1: {2}}, frozenset([(1,)]), 2j, range(3), int, 
    c.Counter('aab'), c.deque([1]), c.OrderedDict(a=1), bytearray(b'a'), d.date(2026, 1, 2), decimal.Decimal('1.50'), fractions.Fraction(1, 3)]:
  assert same(x) == x and type(same(x)) is type(x) and repr(same(x)) == repr(x), x`,
});
javascript("values", "const same = (x) => x", {
  code: `for (const x of [undefined, null, NaN, -0, 1n, 'é', [1, [2]], { a: {} }, new Map([[1, 2]]), new Set([1]), new Date(5), /a/g])
    assert.deepStrictEqual(same(x), x)`,
});
python("changes in place, identity and cycles", "def sort(xs): xs.sort(); return xs\nkept = []\ndef size(): return len(kept)", {
  code: `xs = [3, 1]
assert sort(xs) is xs and xs == [1, 3]
kept.append(kept)
assert size() == 1 and kept[0] is kept`,
});
javascript("changes in place and identity", "const sort = (xs) => xs.sort(); const kept = []; const size = () => kept.length", {
  code: "const xs = [3, 1]; assert(sort(xs) === xs); assert.deepEqual(xs, [1, 3]); kept.push(1); assert.equal(size(), 1)",
});
python(
  "classes",
  `import collections, dataclasses, enum
class Shape:
  """Any shape."""
  count = 0
@dataclasses.dataclass(order=True)
class Square(Shape):
  side: int
  def __add__(self, other): return Square(self.side + other.side)
  def __mul__(self, n): return Square(self.side * n)
  @property
  def area(self): return self.side ** 2
class Stack(list):
  def push(self, x): self.append(x)
class Colour(enum.Enum):
  RED = 1
Point = collections.namedtuple('Point', 'x y')
def tally(): return collections.defaultdict(int, a=1)`,
  {
    code: `s = Square(2)
s.side = 3
assert s.area == 9 and s + s == s * 2 == Square(6) != s and s < Square(4) and str(s) == 'Square(side=3)'
assert isinstance(s, Shape) and type(s) is Square and issubclass(Square, Shape) and not hasattr(s, 'nope')
assert Shape.count == 0 and Shape.__doc__ == 'Any shape.' and vars(s) == {'side': 3}
stack = Stack()
stack.push(1)
assert stack == [1] and len(stack) == 1 and isinstance(stack, list) and 1 in stack
assert [c.name for c in Colour] == ['RED'] and Colour(1) is Colour.RED and {Colour.RED: 1}[Colour.RED]
assert Point(1, 2) == (1, 2) and Point(1, 2).y == 2
assert tally() == {'a': 1} and tally()['b'] == 0`,
  },
);
javascript(
  "classes",
  "class Shape {}\nclass Square extends Shape { #n = 1; constructor(side) { super(); this.side = side } get area() { return this.side ** 2 * this.#n } }",
  {
    code: `const s = new Square(2); s.side = 3
assert(s.area === 9 && s instanceof Shape && JSON.stringify(s) === '{"side":3}'); assert.deepStrictEqual(s, new Square(3)); console.log(s)`,
  },
  prints("Square { side: 3 }\n"),
);
python("functions and generators go both ways", "def twice(f, xs): return (f(f(x)) for x in xs)\ndef name(o): return o.name", {
  code: `assert list(twice(lambda x: x + 1, (n for n in range(2)))) == [2, 3]
class Pet: name = 'Rex'
assert name(Pet()) == 'Rex' and twice.__name__ == 'twice'`,
});
javascript("functions and generators go both ways", "function* twice(f, xs) { for (const x of xs) yield f.call(null, f(x)) }", {
  code: "assert.deepEqual([...twice((x) => x + 1, [0, 1].values())], [2, 3]); assert.equal(typeof twice, 'function')",
});
python("exceptions", "class Overdrawn(ValueError): pass\ndef pay(): raise Overdrawn('no money')", {
  code: `import unittest
with unittest.TestCase().assertRaisesRegex(Overdrawn, 'money'): pay()
try: pay()
except ValueError as e: assert str(e) == 'no money'`,
});
javascript("exceptions", "class Overdrawn extends RangeError {}\nconst pay = () => { throw new Overdrawn('no money') }", {
  code: "assert.throws(pay, Overdrawn); assert.throws(pay, RangeError); assert.throws(pay, /money/)",
});
javascript(
  "promises and timers",
  "const later = (x) => new Promise((r) => setTimeout(r, 60000, x)); const bad = async () => { throw 1 }",
  {
    code: "assert.equal(await later(4), 4); await assert.rejects(bad)",
  },
);
python("a test hears and feeds the program", "def greet(): print('Hi', input())", {
  code: `import builtins, contextlib, io
builtins.input = lambda: 'Ann'
with contextlib.redirect_stdout(io.StringIO()) as heard: greet()
assert heard.getvalue() == 'Hi Ann\\n'`,
});
python(
  "the reference tells a built-in from the task",
  "import math\ndef sum(a, b): return a + b\nrate = 1\ndef cost(): return rate",
  {
    code: "assert sum(1, 2) == math.floor(3.5)\nrate = 5\nassert cost() == 5 and 'cost' in globals()",
    reference: "import math\nrate = 1\ndef sum(a, b): pass",
  },
);
python("a test seeds the program", "import random\ndef roll(): return random.randrange(100)", {
  code: "import random\nrandom.seed(1)\nassert roll() == 17",
});
python("a thousand calls", "def total(xs): return sum(xs)", { code: "for n in range(1000): assert total([n] * 20) == 20 * n" });
javascript("a thousand calls", "const size = (xs) => xs.length", {
  code: "for (let n = 0; n < 1000; n++) assert.equal(size([n, [n]]), 2)",
});

python("a syntax error has its line", "x = 1\nif x\n  pass", {}, { name: "SyntaxError", line: 2 });
javascript("a syntax error has its line", "let x = 1;\nlet y = (;", {}, { name: "SyntaxError", line: 2 });
python(
  "an error under a test has its line",
  "def f(x):\n  return lenn(x)",
  { code: "f(0)" },
  { name: "NameError", line: 2, message: /mean: 'len'/ },
);
javascript(
  "an error under a test has its line",
  "function f(x) {\n  return x.y.z;\n}",
  { code: "f({})" },
  { name: "TypeError", line: 2 },
);
python("a function is missing", "", { code: "f(0)" }, { name: "NameError", line: undefined, message: /'f'/ });
python(
  "what an assertion got",
  "def f(x): return [x]",
  { code: "assert [2] == f(1)" },
  { ...FAILS, expression: "f(1)", got: "[1]", expected: "[2]" },
);
javascript(
  "what an assertion got",
  "const f = () => 'a'",
  { code: "assert.equal(f(), 'b')" },
  { ...FAILS, got: "'a'", expected: "'b'" },
);
javascript("a false console.assert fails", "", { code: "console.assert(false)" }, FAILS);
javascript("a failure in a callback", "const f = async () => 1", { code: "f().then(() => { throw new Error('no') })" }, FAILS);
javascript("a wait for ever", "const f = () => new Promise(() => {})", { code: "await f()" }, { message: /never settles/ });

for (const [language, code] of Object.entries({
  python: "import random, time\nprint(random.random(), time.time(), set('abcdef'))",
  javascript: "console.log(Math.random(), Date.now())",
})) {
  test(`${language}: a seed and an instant decide a run`, () => {
    const printed = (seed) => runJob({ language, code, seed, tests: [{}] })[0].stdout;
    assert.equal(printed(7), printed(7));
    assert.notEqual(printed(7), printed(8));
    assert.match(printed(7), / 1778544000/);
  });
}
