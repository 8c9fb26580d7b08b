package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"stepwell/cmd/internal/remote"
)

// These say where `make dev` serves, and where it keeps its admin token.
const (
	localAddress = "http://127.0.0.1:8787"
	localVars    = ".dev.vars"
)

// service says which Stepwell a command calls. No flag takes the token, which would show in the list of processes.
type service struct {
	URL     string `group:"Service" env:"STEPWELL_URL" placeholder:"URL" help:"Its address. The default is STEPWELL_URL in the settings file, else that of make dev."`
	Vars    string `group:"Service" env:"STEPWELL_VARS" placeholder:"FILE" help:"A settings file with ADMIN_TOKEN, such as .deploy.vars. Without one, the token is $STEPWELL_TOKEN or $ADMIN_TOKEN, else that in .dev.vars."`
	Retries uint8  `group:"Service" default:"5" help:"How many times to repeat a request after a lost connection, a rate limit or a server error."`
}

func (s service) connect(con console) (*remote.Client, error) {
	settings, err := s.settings()
	if err != nil {
		return nil, err
	}
	address := cmp.Or(s.URL, settings["STEPWELL_URL"], localAddress)
	client, err := remote.New(address, strings.TrimSpace(settings["ADMIN_TOKEN"]))
	if err != nil {
		return nil, err
	}
	client.Retries = uint(s.Retries)
	client.OnRetry = func(fault error, pause time.Duration) {
		fmt.Fprintf(con.err, "%v; trying again in %v\n", fault, pause.Round(100*time.Millisecond))
	}
	return client, nil
}

// settings come from the file that --vars names, or else from the environment, or else from the file of `make dev`.
func (s service) settings() (map[string]string, error) {
	if token := cmp.Or(os.Getenv("STEPWELL_TOKEN"), os.Getenv("ADMIN_TOKEN")); token != "" && s.Vars == "" {
		return map[string]string{"ADMIN_TOKEN": token}, nil
	}
	path := cmp.Or(s.Vars, localVars)
	file, err := readSettingsFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) && s.Vars == "":
		return nil, errors.New("there is no token: set STEPWELL_TOKEN, or name a settings file with --vars")
	case err == nil && file.values["ADMIN_TOKEN"] == "":
		return nil, fmt.Errorf("%s does not set ADMIN_TOKEN", path)
	}
	return file.values, err
}

func coursePath(id identifier, rest ...string) string {
	return remote.Path(append([]string{"courses", string(id)}, rest...)...)
}

func learnerPath(id identifier, rest ...string) string {
	return remote.Path(append([]string{"learners", string(id)}, rest...)...)
}
