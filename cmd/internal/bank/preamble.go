package bank

import (
	"maps"
	"slices"

	"stepwell/domain/course"
)

// preamble is the descriptions that stand above a run of questions. A quiz picks and shuffles its questions, so each must carry them.
type preamble struct {
	descriptions []*item
	text         course.Text
	files        map[string][]byte
	// damaged is the first of them that cannot be carried over.
	damaged   *item
	followers int
}

// descriptionsMax bounds the descriptions that stand together. A longer run is hardly meant for the questions after it.
const descriptionsMax = 10

func (b *Bank) addDescription(it *item) {
	if it.isRefused() {
		b.report(it)
		return
	}
	p := &b.preamble
	if !p.reaches(it) || p.followers > 0 || len(p.descriptions) == descriptionsMax {
		b.endPreamble()
	}
	w := b.newWriter(it)
	p.text = w.converter.Join(p.text, w.paragraphs(it.prompt))
	maps.Copy(w.files, p.files)
	p.files = w.files
	p.descriptions = append(p.descriptions, it)
	if it.isRefused() && p.damaged == nil {
		p.damaged = it
	}
}

// reaches reports whether the descriptions are in the same category as an item.
func (p *preamble) reaches(it *item) bool {
	return len(p.descriptions) > 0 && p.descriptions[0].category == it.category
}

// putPreambleAbove starts a question's prompt with the descriptions before it.
func (b *Bank) putPreambleAbove(q *course.Question, w *writer) {
	p := &b.preamble
	if !p.reaches(w.item) {
		b.endPreamble()
		return
	}
	p.followers++
	if p.damaged != nil {
		w.refuseAsDamaged("it needs the description at %s, which is left out", p.damaged.position())
	}
	for _, translation := range p.text {
		b.repeatedBytes += len(translation.Words)
	}
	if b.repeatedBytes > bytesMax {
		w.refuse("the descriptions that the questions repeat come to more than %d MB; split the file", bytesMax>>20)
		return
	}
	above := slices.Clone(p.text)
	if q.IsTemplate() {
		for i := range above {
			above[i].Words = partBraces(above[i].Words)
		}
	}
	q.Prompt = w.converter.Join(above, q.Prompt)
	maps.Copy(w.files, p.files)
}

// endPreamble tells what became of the descriptions.
func (b *Bank) endPreamble() {
	for _, it := range b.preamble.descriptions {
		switch followers := b.preamble.followers; followers {
		case 0:
			it.refuse("is a description, and no question of its category follows it")
		case 1:
			it.note("is a description, and now starts the question that follows it")
		default:
			it.note("is a description, and now starts each of the %d questions that follow it", followers)
		}
		b.report(it)
	}
	b.preamble = preamble{}
}
