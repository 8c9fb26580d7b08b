// A small course that has maths, code, files and every kind of question that the sample course lacks.

const tex = String.raw;
const indicator = "unknowns";

const LESSON = tex`A pen costs $5 and a book $6. Inline: \(\sqrt{x}\), $\mathbf{u}_{1} + \mathbf{v}_{2} = a*b*c$ and $$\frac{1}{2}$$.

$$
a
- b
$$

\[ \frac{1+2+3+4+5+6+7+8+9+10+11+12+13+14+15+16+17+18+19+20+21+22+23+24+25+26+27+28}{2} \]

Water is \(\ce{H2O}\), and \(50% of 80\) is 40. In code, ${"`$x$`"} stays.

These are refused: \(\frac{1}{\), \(\href{https://example.invalid}{a}\), \(\includegraphics{https://example.invalid/a.png}\) and \(\def\a#1{\a{#1#1}}\a x\).

| Size | Second column | Third column | Fourth column | Fifth column | Sixth column |
| --: | --- | --- | --- | --- | --- |
| $|x|$ | 2 | 3 | 4 | 5 | 6 |

~~~python
def price(): return "$a$ <b>"
~~~

![A square](files/my%20square.svg) ![A lost picture](files/lost.png) ![A tone](files/tone.wav) [The sheet](files/sheet.pdf)`;

const QUESTIONS = [
  {
    id: "factor",
    type: "expression",
    prompt: "Factor $x^2 - 9$.",
    answer: "(x-3)(x+3)",
    form: "factored",
  },
  { id: "speed", type: "number", prompt: "A cyclist covers 90 m in 9 s. How fast is that?", answer: 10, unit: "m/s" },
  { id: "sort", type: "order", prompt: "Start with the least.", answer: [tex`$\frac{1}{4}$`, tex`$\frac{1}{2}$`, "$1$"] },
  {
    id: "table",
    type: "parts",
    prompt: "The line $y = 2x$ [[slope]].\n\n| $x$ | $y$ |\n| --- | --- |\n| 3 | [[y]] |\n\nIts inverse is [[inverse]].",
    parts: [
      { id: "slope", type: "choice", options: options("rises", "falls"), answer: "a" },
      { id: "y", type: "number", answer: 6 },
      { id: "inverse", type: "choice", options: options(tex`$\frac{x}{2}$`, "$x^2$"), answer: "a" },
      { id: "origin", type: "boolean", prompt: "It passes through $(0, 0)$.", answer: true },
    ],
  },
  { id: "pairs", type: "match", prompt: "Match each to its derivative.", answer: { "$x^2$": "$2x$", "$x^3$": "$3x^2$" } },
  {
    id: "prints",
    type: "choice",
    prompt: "Which has two lines?",
    options: options("~~~\n1\n2\n~~~", "~~~\n1 2\n~~~"),
    answer: "a",
  },
];

const GUIDED = {
  id: "guided",
  type: "number",
  prompt: "Solve $2(x + 1) = 8$.",
  answer: 3,
  steps: [
    { id: "open", type: "expression", prompt: "Multiply out $2(x + 1)$.", answer: "2x+2" },
    { id: "fill", type: "parts", prompt: "So $2x$ is [[a]].", parts: [{ id: "a", type: "number", answer: 6 }] },
    { id: "plan", type: "order", prompt: "What did you do?", answer: ["Multiply out", "Subtract"] },
  ],
};

function options(...texts) {
  return texts.map((text, index) => ({ id: "abcd"[index], text }));
}

export const SUBJECTS = {
  title: "Subjects",
  language: "en",
  goals: [{ id: "basics", title: "Solve for $x$", targets: { [indicator]: 2 } }],
  credit: "Made from [an open book](https://example.invalid/book), and changed.",
  competencies: [{ id: "algebra", title: "Algebra", indicators: [{ id: indicator, title: "Working with $x$" }] }],
  tasks: [
    { id: "read", type: "lesson", title: "Reading $x^2$", indicators: [indicator], body: LESSON },
    { id: "kinds", type: "quiz", title: "Every kind", questions: QUESTIONS.map(({ id }) => id) },
    { id: "steps", type: "quiz", title: "Step by step", questions: [GUIDED.id] },
  ],
  questions: [...QUESTIONS, GUIDED].map((question) => ({ ...question, indicators: [indicator] })),
};

export const FILES = {
  "my square.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="60">
    <rect width="80" height="60" fill="teal"/><script>document.documentElement.setAttribute("data-ran", "")</script></svg>`,
  "tone.wav": silence(),
  "sheet.pdf": "%PDF-1.4\n%%EOF\n",
};

/** Returns a second of silence as a WAV file, in 8 bits at 8 kHz. */
function silence() {
  const header = "52494646641f000057415645666d74201000000001000100401f0000401f00000100080064617461401f0000";
  return Buffer.concat([Buffer.from(header, "hex"), Buffer.alloc(8000, 128)]);
}
