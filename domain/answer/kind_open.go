package answer

import (
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/validate"
	"stepwell/domain/wording"
)

// openKind is a question that is answered in the learner's own words, which a grader compares with
// the author's reference answer.
type openKind struct{}

func (openKind) traits() Traits {
	return Traits{Keys: []string{"criteria"}, NeedsGrader: true, Approach: wording.ApproachOwnWords}
}

func (openKind) readKey(d *document.Decoder, path string, item course.Item, written gjson.Result) {
	d.Decode(path+".answer", written, &item.Key.Reference)
}

func (openKind) writeKey(item course.Item) any { return item.Key.Reference }

func (openKind) check(r *validate.Report, path string, item course.Item) {
	r.Text(path+".answer", item.Key.Reference)
	r.Texts(path+".criteria", item.Criteria)
}

func (openKind) show(course.Item, string) Shown { return Shown{} }

func (openKind) mark(_ course.Item, given gjson.Result, _ []course.Locale) (Result, error) {
	_, err := typedText(given, openRunesMax)
	return Result{NeedsGrader: true}, err
}

// diagnose leaves an answer in the learner's own words to its grader.
func (openKind) diagnose(wrongAnswer) saying { return saying{} }

func (openKind) suggest(wrongAnswer) saying { return saying{} }

func (openKind) guessChance(course.Item) float64 { return 0 }

// leaks looks for a quotation or a paraphrase of the reference. What the prompt says is no secret.
func (openKind) leaks(item course.Item, said remark) bool {
	return slices.ContainsFunc(item.Key.Reference, func(translation course.Translation) bool {
		reference := wordsOf(translation.Words)
		prompt := wordsOf(item.Prompt.In(translation.Locale))
		return quotes(said.words, reference, prompt) || paraphrases(said.words, reference, prompt)
	})
}

func quotes(said, reference, prompt words) bool {
	// So many words in a row from a reference answer are a quotation of it.
	const quotationWords = 6
	size := min(quotationWords, len(reference))
	public := prompt.runs(size)
	spoken := said.runs(size)
	for run := range reference.runs(size) {
		if spoken[run] && !public[run] {
			return true
		}
	}
	return false
}

func paraphrases(said, reference, prompt words) bool {
	// This share of a reference answer's own words is a paraphrase of it.
	const paraphraseShare = 0.7
	public := prompt.stems()
	spoken := said.stems()
	var secret, told float64
	for stem := range reference.stems() {
		if public[stem] {
			continue
		}
		secret++
		if spoken[stem] {
			told++
		}
	}
	return secret > 0 && told/secret >= paraphraseShare
}
