package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/fault"
	"stepwell/worker/settings"
)

type doctorCommand struct {
	Offline bool `help:"Only read the settings file, as the service would."`
	Deploy  bool `help:"Like --offline, and also refuse what works only on this machine, as make deploy does."`
	jsonFlag
	service
}

func (c *doctorCommand) Help() string {
	return "It makes one small call to the LLM, sends the webhook a ping, reads one statement from the record store, " +
		"and tries the token for GitHub. Across all courses, it tells of parked work, undelivered webhooks, mail and grades, " +
		"the LLM's spending and how full D1 is. It exits with 1 when someone should look."
}

type diagnosis struct {
	OK     bool      `json:"ok"`
	Checks []finding `json:"checks"`
}

type finding struct {
	Name   string `json:"name"`
	Status string `json:"status"`
	Detail string `json:"detail"`
}

func (d diagnosis) String() string {
	var lines []string
	for _, check := range d.Checks {
		lines = append(lines, fmt.Sprintf("%-8s %-9s %s", check.Status, check.Name, check.Detail))
	}
	return strings.Join(lines, "\n")
}

func (c *doctorCommand) Run(ctx context.Context, con console) error {
	examine := c.askService
	if c.Offline || c.Deploy {
		examine = c.checkSettingsFile
	}
	result, err := examine(ctx, con)
	if err != nil {
		return err
	}
	if err := c.show(con, result); err != nil {
		return err
	}
	if !result.OK {
		return errReported
	}
	return nil
}

func (c *doctorCommand) askService(ctx context.Context, con console) (result diagnosis, err error) {
	client, err := c.connect(con)
	if err != nil {
		return result, err
	}
	_, err = client.Call(ctx, http.MethodPost, remote.Path("checks"), nil, &result)
	if problem, ok := errors.AsType[*remote.RefusalError](err); ok && problem.Code == "misconfigured" {
		return misconfigured(problem.Errors), nil
	}
	return result, err
}

func (c *doctorCommand) checkSettingsFile(context.Context, console) (diagnosis, error) {
	file, err := readSettingsFile(cmp.Or(c.Vars, localVars))
	if err != nil {
		return diagnosis{}, err
	}
	if problems := file.ambiguities(); len(problems) > 0 {
		return misconfigured(problems), nil
	}
	getenv := func(name string) string { return file.values[name] }
	if c.Deploy {
		err = settings.CheckForDeploy(getenv)
	} else {
		_, err = settings.Read(getenv)
	}
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return misconfigured(refusal.Problems), nil
	}
	valid := finding{Name: "settings", Status: "ok", Detail: "every setting is valid"}
	return diagnosis{OK: true, Checks: []finding{valid}}, err
}

func misconfigured(problems []fault.Problem) (result diagnosis) {
	for _, setting := range problems {
		result.Checks = append(result.Checks, finding{Name: "settings", Status: "failed", Detail: setting.Path + " " + setting.Message})
	}
	return result
}
