package coursefolder

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"stepwell/cmd/internal/bank"
	"stepwell/cmd/internal/mediafolder"
	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// banksMax bounds the banks of one course.
const banksMax = 200

// Bank is an entry of a course's banks. It is written as the file's name alone, or with what `stepwell import` would be told.
type Bank struct {
	File string `json:"file" doc:"required"`
	// Indicator is for the questions whose category is none of the course's skills.
	Indicator string            `json:"indicator,omitempty"`
	Map       map[string]string `json:"map,omitempty"`
	Columns   map[string]string `json:"columns,omitempty"`
	Encoding  string            `json:"encoding,omitempty"`
	Format    bank.Format       `json:"format,omitempty"`
	KeysFrom  *int              `json:"keysFrom,omitempty"`
}

// listedBanks reads the course's list of banks.
func (r *reader) listedBanks(doc document.Document) []Bank {
	var banks []Bank
	d := doc.Decoder()
	for i, value := range doc.Root().Get("banks").Array() {
		var b Bank
		if value.IsObject() {
			d.Decode(document.Index("banks", i), value, &b)
		} else {
			d.Decode(document.Index("banks", i), value, &b.File)
		}
		b.File = cleanName(b.File)
		if slices.ContainsFunc(banks, func(other Bank) bool { return other.File == b.File }) {
			d.Add(document.Index("banks", i), fault.Duplicate, "is listed twice")
		}
		banks = append(banks, b)
		if len(banks) > banksMax {
			d.Add("banks", fault.TooMany, "may have at most %d files", banksMax)
			break
		}
	}
	if len(d.Problems) > 0 {
		r.parts.locate(d.Problems)
		r.errors = append(r.errors, d.Problems...)
		return nil
	}
	return banks
}

// readBanks adds a part for each bank that the course lists.
func (r *reader) readBanks(doc document.Document) {
	banks := r.listedBanks(doc)
	if len(banks) == 0 {
		return
	}
	ids, err := readIDs(r.root)
	if err != nil {
		r.refuse(idsFile, err)
		return
	}
	skills := skillsOf(doc)
	language, _ := course.ParseLocale(doc.Root().Get("language").String()) // Loading refuses a wrong one.
	for i, listed := range banks {
		file, err := r.open(listed.File)
		if err != nil {
			message := fmt.Sprintf("%s %v", fault.Quote(listed.File), err)
			r.errors.Append(r.parts.problemAt(document.Index("banks", i), fault.UnknownID, message))
			continue
		}
		options := r.optionsFor(listed, language)
		options.Earlier, options.Taken = ids.recall(listed.File, banks)
		read, err := bank.Read(file, options)
		_ = file.Close() // It was only read.
		if err != nil {
			r.refuse(listed.File, err)
			continue
		}
		r.addBank(listed, read, skills)
		ids.remember(listed.File, options.Earlier, read.Questions)
	}
	r.listing.banks = slices.DeleteFunc(r.listing.banks, func(name string) bool { return isListed(name, banks) })
	if len(r.errors) > 0 {
		return
	}
	if err := ids.save(r.root); err != nil {
		message := fmt.Sprintf("this file cannot be written, so a question that is reworded may get a new id: %v", err)
		r.warnings.Append(fault.Problem{File: r.pathOf(idsFile), Code: fault.Malformed, Message: message})
	}
}

func isListed(name string, banks []Bank) bool {
	return slices.ContainsFunc(banks, func(b Bank) bool { return b.File == name })
}

func (r *reader) optionsFor(b Bank, language course.Locale) bank.Options {
	beside, _ := fs.Sub(r.root.FS(), path.Dir(b.File)) // The bank was opened, so its folder is a good one.
	return bank.Options{
		Format:     b.Format,
		Encoding:   b.Encoding,
		Indicator:  b.Indicator,
		Indicators: b.Map,
		KeysFrom:   b.KeysFrom,
		Columns:    b.Columns,
		Language:   language,
		KeepFiles:  true,
		Beside:     beside,
	}
}

// addBank makes JSON of a bank, with one question on each line.
func (r *reader) addBank(listed Bank, read *bank.Bank, skills skills) {
	name := r.pathOf(listed.File)
	for _, note := range read.Notes {
		switch problem := problemIn(name, note.Position, note.Text); {
		case !note.LeftOut:
			r.warnings.Append(problem)
		case read.IsSheet():
			// A slip in a row would otherwise take its question out of the course at the next publishing.
			r.errors.Append(problem)
		default:
			// Moodle has kinds of question that a course has not, and its files are not made to be edited.
			r.warnings.Append(problemIn(name, note.Position, "left out: "+note.Text))
		}
	}
	if len(read.Questions) == 0 {
		r.refuse(listed.File, fmt.Errorf("this bank has no question that can be read as %s", read.Format))
		return
	}
	r.nameSkills(listed, read, skills)
	lines := make([][]byte, len(read.Questions))
	for i, q := range read.Questions {
		lines[i] = encode.JSON(coursefile.Written(q))
	}
	r.parts = append(r.parts, part{
		File: document.File{Name: name, Data: fmt.Appendf(nil, `{"questions":[%s]}`, bytes.Join(lines, []byte(",\n")))},
		trace: func(problem *fault.Problem) {
			traced := problemIn(name, read.Positions[max(1, problem.Line)-1], problem.Message)
			problem.Line, problem.Column, problem.Message = traced.Line, 1, traced.Message
		},
	})
	for _, file := range slices.Sorted(maps.Keys(read.Files)) {
		r.beside = append(r.beside, mediafolder.Held{Name: file, Place: name, Content: read.Files[file]})
	}
}

// nameSkills gives each question the course's skill for its category. A category that has none is reported once.
func (r *reader) nameSkills(listed Bank, read *bank.Bank, skills skills) {
	reported := map[string]bool{}
	for i := range read.Questions {
		category := &read.Questions[i].Indicators[0]
		skill := cmp.Or(skills.named(*category), listed.Indicator)
		if skill == "" && *category == bank.NoCategory {
			skill = skills.implied(listed.File)
		}
		if skill == "" && !reported[*category] {
			reported[*category] = true
			r.errors.Append(problemIn(r.pathOf(listed.File), read.Positions[i], skills.explainLack(*category, listed.File)))
		}
		*category = skill
	}
}

func problemIn(file string, at sheet.Position, message string) fault.Problem {
	if at.Sheet != "" {
		message = fmt.Sprintf("in the sheet %q, %s", at.Sheet, message)
	}
	return fault.Problem{File: file, Line: at.Line, Code: fault.Malformed, Message: message}
}

// warnOfUnlistedBanks names the files that hold questions which the course has not. One that was imported into it is no news.
func (r *reader) warnOfUnlistedBanks(source *coursefile.Source) {
	for _, name := range r.listing.banks[:min(len(r.listing.banks), banksMax)] {
		file, err := r.open(name)
		if err != nil {
			continue
		}
		read, err := bank.Read(file, r.optionsFor(Bank{File: name}, source.Language))
		_ = file.Close() // It was only read.
		if err == nil && len(read.Questions) > 0 && !read.IsAmong(source.Questions) {
			message := fmt.Sprintf("this file has questions, but is not read; add banks: [%s] to the course", name)
			r.warnings.Append(fault.Problem{File: r.pathOf(name), Line: 1, Code: fault.Misplaced, Message: message})
		}
	}
}
