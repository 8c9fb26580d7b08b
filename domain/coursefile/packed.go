package coursefile

import (
	"iter"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// Packed is an upload that has passed every check, in the form in which it is stored.
type Packed struct {
	course.Outline
	Questions []course.Metadata
	Warnings  []fault.Problem

	packer *course.Packer
}

// Pieces yields what [Source.Pack] returns.
func (p *Packed) Pieces() iter.Seq[[]byte] { return p.packer.Pieces(p.Outline) }

// Question decodes the question at a place in Questions.
func (p *Packed) Question(i int) *course.Question { return p.packer.Question(i) }

// LoadPacked reads what Load does, in a fraction of the memory, since it packs each question and lets it go.
func LoadPacked(data []byte) (*Packed, error) {
	if err := CheckUpload(data); err != nil {
		return nil, err
	}
	packer := new(course.Packer)
	r, err := read([]document.File{{Data: data}}, func(q *course.Question) error {
		packer.Add(q)
		return checkPacked(packer.Bytes())
	})
	if err != nil {
		return nil, err
	}
	if err := checkPacked(packer.Bytes() + len(r.Knowledge) + r.indicatorBytes()); err != nil {
		return nil, err
	}
	return &Packed{Outline: r.Outline, Questions: r.metadata, Warnings: r.warnings, packer: packer}, nil
}

func checkPacked(size int) error {
	if size > packedBytesMax {
		return fault.New(fault.TooLarge, "too_large",
			"with its numbers written out and each task's indicators listed, a course may have at most %d bytes", packedBytesMax)
	}
	return nil
}

// indicatorBytes returns about how much the tasks' indicators take, in text and in memory.
func (r *reading) indicatorBytes() int {
	const bytesEach = 32
	size := 0
	for _, task := range r.Tasks {
		for _, id := range task.Indicators {
			size += len(id) + bytesEach
		}
	}
	return size
}
