package bank

import (
	"maps"
	"slices"

	"stepwell/domain/course"
)

// context is the descriptions that stand above a run of questions. A quiz picks and shuffles its questions, so each must carry them.
type context struct {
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
	c := &b.context
	if !c.reaches(it) || c.followers > 0 || len(c.descriptions) == descriptionsMax {
		b.endContext()
	}
	w := b.newWriter(it)
	c.text = w.converter.Join(c.text, w.paragraphs(it.prompt))
	maps.Copy(w.files, c.files)
	c.files = w.files
	c.descriptions = append(c.descriptions, it)
	if it.isRefused() && c.damaged == nil {
		c.damaged = it
	}
}

// reaches reports whether the descriptions are in the same category as an item.
func (c *context) reaches(it *item) bool {
	return len(c.descriptions) > 0 && c.descriptions[0].category == it.category
}

// putContextAbove starts a question's prompt with the descriptions before it.
func (b *Bank) putContextAbove(q *course.Question, w *writer) {
	c := &b.context
	if !c.reaches(w.item) {
		b.endContext()
		return
	}
	c.followers++
	if c.damaged != nil {
		w.refuseAsDamaged("it needs the description at %s, which is left out", c.damaged.position())
	}
	for _, translation := range c.text {
		b.repeatedBytes += len(translation.Words)
	}
	if b.repeatedBytes > bytesMax {
		w.refuse("the descriptions that the questions repeat come to more than %d MB; split the file", bytesMax>>20)
		return
	}
	above := slices.Clone(c.text)
	if q.IsTemplate() {
		for i := range above {
			above[i].Words = partBraces(above[i].Words)
		}
	}
	q.Prompt = w.converter.Join(above, q.Prompt)
	maps.Copy(w.files, c.files)
}

// endContext tells what became of the descriptions.
func (b *Bank) endContext() {
	for _, it := range b.context.descriptions {
		switch followers := b.context.followers; followers {
		case 0:
			it.refuse("is a description, and no question of its category follows it")
		case 1:
			it.note("is a description, and now starts the question that follows it")
		default:
			it.note("is a description, and now starts each of the %d questions that follow it", followers)
		}
		b.report(it)
	}
	b.context = context{}
}
