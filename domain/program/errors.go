package program

import (
	"regexp"
	"strings"
	"sync"

	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// commonError is an error that beginners often meet, in Python's words or in QuickJS's.
type commonError struct {
	// pattern is matched against "Name: message". Its groups are the phrase's arguments.
	pattern *regexp.Regexp
	phrase  wording.Phrase
}

// commonErrors are tried in order. They are compiled on first use, so that a school with no code never pays for them.
var commonErrors = sync.OnceValue(func() []commonError {
	known := func(pattern string, phrase wording.Phrase) commonError {
		return commonError{regexp.MustCompile(pattern), phrase}
	}
	return []commonError{
		known(`^SyntaxError: expected ':'`, wording.MissingColon),
		known(`^IndentationError: expected an indented block`, wording.MissingIndent),
		known(`^(?:Indentation|Tab)Error`, wording.UnevenIndent),
		known(`^SyntaxError: (?:.* was never closed|unmatched|closing parenthesis)`, wording.UnpairedBracket),
		known(`^SyntaxError: (?:Unexpected end of input|unexpected token in expression: '}?')`, wording.UnpairedBracket),
		known(`^SyntaxError: (?:unterminated|unexpected end of string)`, wording.UnclosedQuote),
		known(`^SyntaxError: (?:invalid (?:non-printable )?character|unexpected character)`, wording.StrangeCharacter),
		known(`^SyntaxError: (?:.*Maybe you meant '=='|cannot assign to|invalid assignment left-hand side)`, wording.AssignsToCompare),
		known(`^SyntaxError: Missing parentheses in call to 'print'`, wording.PrintNeedsBrackets),
		known(`^SyntaxError: (?:'return' outside|return not in a function)`, wording.ReturnOutside),
		known(`^SyntaxError: (?:invalid redefinition|redeclaration)`, wording.DeclaredTwice),
		known(`^SyntaxError`, wording.BadSyntax),

		known(`^NameError: .*id you forget to import '(.+?)'`, wording.NotImported),
		known(`^NameError: name '(.+?)' is not defined\. Did you mean: '(.+?)'`, wording.MisspeltName),
		known(`^(?:Name|Reference)Error: (?:name )?'?(.+?)'? is not defined`, wording.UnknownName),
		known(`^UnboundLocalError: .*?'(.+?)'`, wording.UsedBeforeSet),
		known(`^ReferenceError: '?(.+?)'? is not initialized`, wording.UsedBeforeSet),
		known(`^TypeError: '(.+?)' is read-only`, wording.ConstChanged),

		known(`^(?:Type|Attribute)Error: .*(None)Type`, wording.NothingUsed),
		known(`^TypeError: cannot (?:read|set) property .*of (undefined|null)$`, wording.NothingUsed),
		known(`^TypeError: (?:can only concatenate str \(not "(?:int|float)|can't multiply sequence by non-int of type 'str'|`+
			`not all arguments converted|'str' object cannot be interpreted as an integer|must be real number, not str)`, wording.TextAndNumber),
		known(`^TypeError: .*(?:'str' and '(?:int|float|str)'|'(?:int|float)' and 'str')`, wording.TextAndNumber),
		known(`^TypeError: (?:'float' object cannot be interpreted as an integer|.* indices must be integers.* not '?float)`,
			wording.NeedsWholeNumber),
		known(`^ValueError: (?:invalid literal for int\(\) with base 10|could not convert string to float): (.+)`, wording.NotANumber),
		known(`^ZeroDivisionError`, wording.DividedByZero),
		known(`^IndexError`, wording.IndexTooLarge),
		known(`^KeyError: (.+)`, wording.MissingKey),
		known(`^AttributeError: .* has no attribute '(.+?)'`, wording.NoSuchMember),
		known(`^TypeError: .*(?:is not callable|not a function)`, wording.NotAFunction),
		known(`^TypeError: .*(?:missing \d+ required positional|takes .* positional arguments? but)`, wording.WrongArguments),
		known(`^TypeError: .*(?:is not (?:iterable|subscriptable)|has no len\(\))`, wording.NotASequence),
		known(`^TypeError: '(?:str|tuple)' object does not support item assignment`, wording.TextIsFixed),

		known(`^ModuleNotFoundError: No module named '(.+?)'`, wording.NoSuchModule),
		known(`^Error: Cannot find module '(.+?)'`, wording.NoSuchModule),
		known(`^(?:FileNotFoundError|PermissionError|OSError|Error: there are no files here)`, wording.NotAvailable),
	}
})

// isSlip reports whether an error is one of spelling or punctuation, which says nothing of how the learner thinks.
func isSlip(e *record.ProgramError) bool {
	if e == nil {
		return false
	}
	switch e.Name {
	case "SyntaxError", "IndentationError", "TabError", "NameError", "ReferenceError":
		return true
	default:
		return false
	}
}

// explainError puts an error into plain words, and quotes one that it does not know.
func explainError(e *record.ProgramError, voice wording.Voice) string {
	raised := e.Name
	if e.Message != "" {
		raised += ": " + e.Message
	}
	for _, common := range commonErrors() {
		groups := common.pattern.FindStringSubmatch(raised)
		if groups == nil {
			continue
		}
		isName := common.phrase == wording.UnknownName || common.phrase == wording.MisspeltName
		if isName && e.Line == 0 {
			// No line of the program's used the name, so it was the test.
			return voice.Say(wording.NameForTest, quoted(groups[1]))
		}
		if common.phrase == wording.MissingColon && givesElseACondition(e.Trace) {
			return voice.Say(wording.ElseIf)
		}
		var args []any
		for _, group := range groups[1:] {
			args = append(args, quoted(group))
		}
		return voice.Say(common.phrase, args...)
	}
	return voice.Say(wording.OtherError, quoted(raised))
}

// givesElseACondition reports whether the line that a trace quotes goes on after its else, where Python only misses a colon.
func givesElseACondition(trace string) bool {
	for line := range strings.Lines(trace) {
		if strings.HasPrefix(strings.TrimSpace(line), "else ") {
			return true
		}
	}
	return false
}
