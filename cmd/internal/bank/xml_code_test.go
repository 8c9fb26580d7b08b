package bank

import "fmt"

func tested(attributes, code, stdin, expected, display string) string {
	const format = `<testcase %s><testcode><text>%s</text></testcode><stdin><text>%s</text></stdin>` +
		`<expected><text>%s</text></expected><display><text>%s</text></display></testcase>`
	return fmt.Sprintf(format, attributes, code, stdin, expected, display)
}

// coded writes a CodeRunner question that has an answer and one test, and then whatever else is given.
func coded(prototype, settings, moreTests string) string {
	inner := "<coderunnertype>" + prototype + "</coderunnertype><answer>def f():\n    return 1 &lt; 2</answer>" + settings +
		"<testcases>" + tested("", "print(f())", "", "True", "SHOW") + moreTests + "</testcases>"
	return quiz(asked("coderunner", "Write f.", "", inner))
}

const copiedTemplate = `<template><![CDATA[{{ STUDENT_ANSWER }}

SEPARATOR = "#<ab@17943918#@>#"
{% for TEST in TESTCASES %}
{{ TEST.testcode }}
{% if not loop.last %}
print(SEPARATOR)
{% endif %}
{% endfor %}]]></template>`

var codeExamples = []example{
	{coded("python3", "<answerpreload>def f():</answerpreload>", ""), 1,
		`type:code…language:python,starter:def f():,tests:[{id:1,code:print(f()),stdout:True}]…answer:def f():\n    return 1 < 2`},
	{coded("nodejs", "<allornothing>0</allornothing>", ""), 1, "language:javascript…note…right only if all pass"},
	{coded("python3", "", tested("", "", " a\nb", "", "HIDE")+tested(`useasexample="1"`, "f()", "", " x", "HIDE")), 1,
		`{id:2,stdin: a\nb,stdout:,hidden:true},{id:3,code:f(),stdout: x}]`},
	{coded("python3", "", tested(`testtype="1"`, "f()", "", "", "SHOW")), 1, "stdout:True}]…precheck alone are dropped"},
	{coded("python3", copiedTemplate+"<grader>EqualityGrader</grader>", ""), 1, "type:code"},

	{coded("c_function", "", ""), 0, `2 out…of the type "c_function"`},
	{coded("python3", "<prototypetype>2</prototypetype>", ""), 0, "is a CodeRunner prototype"},
	{coded("python3", "<template>{{ STUDENT_ANSWER }}\nprint({{ TEST.testcode }})</template>", ""), 0, "a template of its own"},
	{coded("python3", "<language>python2</language>", ""), 0, `run as "python2"`},
	{coded("python3", "<grader>RegexGrader</grader>", ""), 0, `marked by "RegexGrader"`},
	{coded("python3", "<uiplugin>gapfiller</uiplugin>", ""), 0, `answered in "gapfiller"`},
	{coded("python3", "<twigall>1</twigall>", ""), 0, "filled in by Twig"},
	{coded("python3", "", `<file name="data.txt">YQ==</file>`), 0, `need the file "data.txt"`},
	{coded("python3", "", tested("", "print('for' in __student_answer__)", "", "False", "SHOW")), 0, "reads the text"},
	{quiz(asked("coderunner", "Q", "", "<coderunnertype>python3</coderunnertype><answer></answer>")), 0, "no sample answer"},
}
