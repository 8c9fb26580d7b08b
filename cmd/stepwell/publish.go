package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"stepwell/cmd/internal/coursefolder"
	"stepwell/cmd/internal/remote"
	"stepwell/domain/fault"
	"stepwell/domain/program"
)

type publishCommand struct {
	Path      string `arg:"" help:"A course in JSON or YAML, a folder of such files, or - for standard input."`
	DropGoals bool   `help:"Publish it even if that takes goals from enrolled learners, or puts another course in the place of theirs."`
	Prune     bool   `help:"Remove pictures and other files that have left the folder. Earlier attempts may still need them. None is removed while the console has a draft."`
	Force     bool   `help:"Publish it even if that undoes edits that were made in the console, or since the folder was pulled."`
	jsonFlag
	service
}

type publication struct {
	ID       string          `json:"id"`
	Version  int             `json:"version"`
	Warnings []fault.Problem `json:"warnings"`
	// Unserved names the work that goes to a mentor because the deployment lacks a service or an LLM.
	Unserved     []fault.Problem `json:"unserved,omitempty"`
	FilesSent    int             `json:"filesSent,omitempty"`
	FilesRemoved int             `json:"filesRemoved,omitempty"`
}

func (p publication) String() string {
	text := fmt.Sprintf("%s is at version %d", p.ID, p.Version)
	if p.FilesSent > 0 {
		text += "; sent " + counted(p.FilesSent, "file")
	}
	if p.FilesRemoved > 0 {
		text += "; removed " + counted(p.FilesRemoved, "file")
	}
	return text
}

func (c *publishCommand) Validate() error {
	if c.Prune && !coursefolder.IsFolder(c.Path) {
		return errors.New("--prune needs a course's folder")
	}
	return nil
}

func (c *publishCommand) Run(ctx context.Context, con console) error {
	source, err := validCourse(con, c.Path)
	if err != nil {
		return err
	}
	client, err := c.connect(con)
	if err != nil {
		return err
	}
	p := publisher{publishCommand: c, con: con, client: client, source: source, id: identifier(source.ID)}
	p.base, err = p.baseVersion(ctx)
	if err != nil {
		return err
	}
	published, err := p.publish(ctx)
	if err != nil {
		return err
	}
	return c.show(con, published)
}

// publisher is one run of the command, with a course that has passed its check.
type publisher struct {
	*publishCommand
	con    console
	client *remote.Client
	source *coursefolder.Course
	id     identifier
	// base is the version that must still be the newest, or 0 if any may be.
	base int
}

// publish sends the files before the course goes live, so that no learner meets a question without its picture.
func (p publisher) publish(ctx context.Context) (publication, error) {
	changes, err := p.sendFiles(ctx)
	if err != nil {
		return publication{}, err
	}
	published, err := p.put(ctx, url.Values{})
	if err != nil {
		return publication{}, err
	}
	if err := p.noteOrigin(published); err != nil {
		return publication{}, err
	}
	published.FilesSent = len(changes.changed)
	published.FilesRemoved, err = p.prune(ctx, changes)
	if err != nil {
		return publication{}, err
	}
	p.reportWarnings(&published)
	return published, nil
}

func (p publisher) sendFiles(ctx context.Context) (fileChanges, error) {
	if len(p.source.Media) == 0 && !p.Prune {
		return fileChanges{}, nil
	}
	changes, err := compareFiles(ctx, p.client, p.id, p.source.Media)
	if err != nil || len(changes.changed) == 0 {
		return changes, err
	}
	// A course that will be refused, as one with another's id is, must not replace the pictures of the live one.
	if _, err := p.put(ctx, url.Values{"dryRun": {"true"}}); err != nil {
		return changes, err
	}
	return changes, changes.send(ctx, p.con)
}

// put sends the course. It adds what the flags say to the query.
func (p publisher) put(ctx context.Context, query url.Values) (publication, error) {
	query.Set("dropGoals", strconv.FormatBool(p.DropGoals))
	if p.base > 0 {
		query.Set("baseVersion", strconv.Itoa(p.base))
	}
	var published publication
	_, err := p.client.Call(ctx, http.MethodPut, coursePath(p.id)+"?"+query.Encode(), p.source.Bundle(), &published)
	switch remote.Code(err) {
	case "goal_dropped", "course_replaced":
		err = fmt.Errorf("%w. Nothing is published; check the course's id and files, or add --drop-goals if this is meant", err)
	case "stale_course_version":
		err = wouldUndo(p.id, fmt.Sprintf("the course has changed since version %d", p.base))
	}
	return published, err
}

// prune removes the files that only the service has, if it was asked to, and returns how many it removed.
// It removes none while the console has a draft, since a picture that was uploaded for that may exist nowhere else.
func (p publisher) prune(ctx context.Context, changes fileChanges) (int, error) {
	if len(changes.leftOver) == 0 {
		return 0, nil
	}
	kept := fmt.Sprintf("The service keeps %s that the folder does not have", counted(len(changes.leftOver), "file"))
	if !p.Prune {
		fmt.Fprintf(p.con.err, "%s; --prune removes such files.\n", kept)
		return 0, nil
	}
	// The draft may have been begun while the files were sent, so the service is asked again.
	live, err := liveCourseOf(ctx, p.client, p.id)
	if err != nil {
		return 0, err
	}
	if live.hasDraft() {
		const advice = "Publish or discard that draft before you prune."
		fmt.Fprintf(p.con.err, "%s, since the draft in the console may use such files. %s\n", kept, advice)
		return 0, nil
	}
	return len(changes.leftOver), changes.removeLeftOver(ctx)
}

// reportWarnings prints what only the service could find, and gives the result every warning with its place in the files.
func (p publisher) reportWarnings(published *publication) {
	// The check has printed all the service's warnings but those that take running a program.
	ofPrograms := slices.DeleteFunc(published.Warnings, func(warning fault.Problem) bool {
		return warning.Code != program.ReferenceFails && warning.Code != program.ReferenceUntried
	})
	p.source.Locate(ofPrograms)
	printProblems(p.con.err, p.Path, "warning", ofPrograms)
	published.Warnings = append([]fault.Problem{}, slices.Concat(p.source.Warnings, ofPrograms)...)

	p.source.Locate(published.Unserved)
	printProblems(p.con.err, p.Path, "note", published.Unserved)
}
