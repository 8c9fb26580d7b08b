package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"stepwell/cmd/internal/fit"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

type fitCommand struct {
	Train       string `required:"" placeholder:"FILE" help:"Answers to fit on: CSV with learner, item, skills and correct, plain or gzipped."`
	Test        string `placeholder:"FILE" help:"Other learners' answers to score on. Without it, a fifth of the learners are held out."`
	Course      string `placeholder:"PATH" help:"The course whose weights are in use. Without it, the defaults are."`
	Weights     string `placeholder:"FILE" help:"Where to write the fitted weights as a course file, if they beat those in use and those in the file."`
	Predictions string `placeholder:"FILE" help:"Where to write the fitted chance of each row of --test, one a line."`
	Automatic   bool   `help:"Fit as a live course calibrates itself, which keeps the weights in use unless it clearly beats them."`
	JSON        bool   `help:"Print the figures as JSON."`
	encodingFlag
}

func (c *fitCommand) Validate() error {
	if c.Predictions != "" && c.Test == "" {
		return errors.New("--predictions needs --test, whose rows it follows")
	}
	return nil
}

func (c *fitCommand) Run(con console) error {
	if err := cmp.Or(weightsFile.check(c.Weights), predictionsFile.check(c.Predictions)); err != nil {
		return err
	}
	inUse, err := c.weightsInUse(con)
	if err != nil {
		return err
	}
	train, test, err := c.logs(con)
	if err != nil {
		return err
	}
	bar := progressBar(con, 100, "Fitting")
	fitted, err := c.fit(train, inUse, func(done float64) { _ = bar.Set(int(100 * done)) })
	if err != nil {
		return err
	}
	if fitted == inUse {
		fmt.Fprintln(con.err, "A live course would keep the weights in use: these answers do not show that others are better.")
	}
	predictions := test.Predict(fitted)
	r := fitReport{
		Train:  train.Size(),
		Test:   test.Size(),
		InUse:  fit.ScoreOf(test.Predict(inUse)),
		Fitted: fit.ScoreOf(predictions),
	}
	if inFile := readEarlier(c.Weights, readWeights); inFile != nil {
		r.InFile = new(fit.ScoreOf(test.Predict(inFile)))
	}
	r.Recommended = r.beats(&r.InUse) && r.beats(r.InFile)
	if c.JSON {
		fmt.Fprintf(con.out, "%s\n", encode.JSON(r))
	} else {
		r.print(con.out)
	}
	if c.Predictions != "" {
		if err := writePredictions(con, c.Predictions, predictions); err != nil {
			return err
		}
	}
	switch {
	case c.Weights == "":
		return nil
	case !r.Recommended:
		fmt.Fprintf(con.err, "%s was not written.\n", c.Weights)
		return nil
	}
	return writeWeights(con, c.Weights, fitted)
}

func (c *fitCommand) fit(train *fit.Log, inUse *course.Weights, progress func(float64)) (*course.Weights, error) {
	if c.Automatic {
		return fit.Automatic(train, inUse, progress)
	}
	return fit.Weights(train, progress), nil
}

func (c *fitCommand) weightsInUse(con console) (*course.Weights, error) {
	if c.Course == "" {
		return new(course.Outline).WeightsInUse(), nil
	}
	loaded, err := openCourse(con, c.Course)
	if err != nil {
		return nil, err
	}
	return loaded.WeightsInUse(), nil
}

func (c *fitCommand) logs(con console) (train, test *fit.Log, err error) {
	train, err = c.readLog(con, c.Train)
	if err != nil {
		return nil, nil, err
	}
	if c.Test == "" {
		return train.HoldOut()
	}
	test, err = c.readLog(con, c.Test)
	if err != nil {
		return nil, nil, err
	}
	if shared := train.Shared(test); shared > 0 {
		fmt.Fprintf(con.err, "Learner ids in both files: %d. If they are the same people, the fitted figures are too good.\n", shared)
	}
	return train, test, nil
}

func (c *fitCommand) readLog(con console, path string) (*fit.Log, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	size := unknownLength // A pipe has no size.
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		size = int(info.Size())
	}
	bar := progressBar(con, size, "Reading")
	log, err := fit.Read(io.TeeReader(file, bar), c.Encoding)
	_ = bar.Finish()
	if err != nil {
		for problem := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintf(con.err, "%s: %s\n", path, problem)
		}
		return nil, errReported
	}
	return log, nil
}

func writePredictions(con console, path string, predictions []fit.Prediction) error {
	var lines []byte
	for _, p := range predictions {
		lines = strconv.AppendFloat(lines, p.Chance, 'f', -1, 64)
		lines = append(lines, '\n')
	}
	return predictionsFile.save(con, path, lines)
}

func writeWeights(con console, path string, w *course.Weights) error {
	content := indented(encode.JSON(map[string]any{"weights": w}))
	if err := weightsFile.save(con, path, content); err != nil {
		return err
	}
	fmt.Fprintf(con.err, "Wrote %s. Keep it in the course's folder, and publish.\n", path)
	return nil
}
