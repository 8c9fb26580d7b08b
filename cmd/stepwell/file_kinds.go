package main

import (
	"encoding/json"
	"io"
	"regexp"

	"stepwell/cmd/internal/bank"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

// These are the files that commands write. A sheet is known by its whole header, so one to which someone has added a column is theirs.
var (
	linksFile = fileKind{
		name:       "a file of sign-in links",
		mode:       privateMode,
		recognises: startsLike("\uFEFFlearnerId,name,email,link\r\n"),
	}
	reportFile = fileKind{
		name:       "an exported report",
		mode:       privateMode,
		recognises: startsLike("\uFEFF?learnerId,name,.*,nextAction,.*,concerns(,\"?(goal|level):[^,\n]*)*\r\n"),
	}
	answersFile = fileKind{
		name:       "an export of answers",
		mode:       privateMode,
		recognises: startsLike("\uFEFF?learner,item,skills,correct\r\n"),
	}
	learnerExportFile = fileKind{
		name:       "a learner's export",
		mode:       privateMode,
		recognises: startsLike(`\{"exportedAt":"[^"]*","learnerId":`),
	}
	schemaFile = fileKind{
		name:       "the schema of Stepwell's courses",
		mode:       publicMode,
		recognises: startsLike(`(?s)\{.*"title": "A Stepwell course`),
	}
	simulationFile = fileKind{
		name:       "the page of a simulation",
		mode:       publicMode,
		recognises: startsLike(`<!doctype html>\n(<.*>\n)*<title>.*: simulated learners</title>`),
	}
	predictionsFile = fileKind{
		name:       "a file of predictions",
		mode:       publicMode,
		recognises: startsLike(`(0\.\d+\n)+[\d.]*\z`),
	}
	weightsFile = fileKind{
		name:       "a file of fitted weights",
		mode:       publicMode,
		recognises: func(content io.Reader) bool { return readWeights(content) != nil },
	}
)

// backupFile is the backup of one learner, which another learner's must not replace.
func backupFile(learner identifier) fileKind {
	return fileKind{
		name:       "a backup of " + string(learner),
		mode:       privateMode,
		recognises: startsLike(`\{"format":\d+,"learnerId":` + regexp.QuoteMeta(string(encode.JSON(learner))) + ","),
	}
}

// importFile is an earlier import of one bank, which a course or questions written by hand must not be taken for.
func importFile(imported *bank.Bank) fileKind {
	return fileKind{
		name:       "an earlier import of this bank",
		mode:       publicMode,
		recognises: func(content io.Reader) bool { return imported.Resembles(bank.ReadImport(content)) },
	}
}

// readWeights returns nil unless the content is weights and nothing else, as fit writes them.
func readWeights(content io.Reader) *course.Weights {
	var file struct{ Weights *course.Weights }
	decoder := json.NewDecoder(io.LimitReader(content, coursefile.BytesMax))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&file) != nil || decoder.More() || file.Weights == nil {
		return nil
	}
	w := file.Weights
	for _, list := range [][]float64{w.SkillRight, w.SkillWrong, w.OverallRight, w.OverallWrong} {
		if len(list) != course.Rates {
			return nil
		}
	}
	return w
}
