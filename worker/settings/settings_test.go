package settings_test

import (
	"maps"
	"strings"
	"testing"

	"stepwell/domain/fault"
	"stepwell/worker/settings"
)

var good = map[string]string{
	"ADMIN_TOKEN":    strings.Repeat("a", 32),
	"TOKEN_SECRET":   strings.Repeat("b", 32),
	"LLM_PROVIDER":   " Gemini",
	"LLM_MODEL":      "m",
	"WEBHOOK_URL":    "https://school.example.org/hook",
	"WEBHOOK_SECRET": "whsec_" + strings.Repeat("c", 32),
	"MAIL_PROVIDER":  "resend",
	"MAIL_FROM":      "School <tutor@example.org>",
	"MAIL_API_KEY":   "k",
	"PUBLIC_URL":     "https://learn.example.org",
	"XAPI_ENDPOINT":  "https://records.example.org/xapi/statements/",
}

func TestGoodSettingsAreTidied(t *testing.T) {
	t.Parallel()
	s, err := settings.Read(func(name string) string { return good[name] })
	if err != nil {
		t.Fatal(err)
	}
	want := settings.XAPI{Endpoint: "https://records.example.org/xapi", HomePage: "https://records.example.org"}
	if s.LLM.Provider != "gemini" || len(s.Webhook.Keys) != 1 || s.XAPI != want {
		t.Errorf("read %+v", s)
	}
}

func TestABadSettingIsNamedAndNeverRepeated(t *testing.T) {
	t.Parallel()
	for bad, value := range map[string]string{
		"ADMIN_TOKEN":             strings.Repeat("x", 31),
		"TOKEN_SECRET_PREVIOUS":   "xyz",
		"LLM_PROVIDER":            "xyz",
		"LLM_BASE_URL":            "xyz:8080",
		"JURISDICTION":            "xyz",
		"LLM_TIMEOUT":             "99h",
		"ALLOWED_ORIGINS":         "https://xyz.org/app",
		"ALLOW_PRIVATE_FETCH":     "xyz",
		"RATE_LIMIT_PER_MINUTE":   "-77",
		"SERVICES":                `{"a": {"uri": "xyz"}}`,
		"WEBHOOK_SECRET_PREVIOUS": "xyz",
		"MAIL_PROVIDER":           "xyz",
		"MAIL_FROM":               "xyz",
		"MAIL_BASE_URL":           "xyz",
		"PUBLIC_URL":              "https://xyz.org/#top",
		"XAPI_AUTH":               "xyz",
	} {
		_, err := settings.Read(func(name string) string {
			if name == bad {
				return value
			}
			return good[name]
		})
		refusal := fault.As(err)
		if refusal == nil || !strings.HasPrefix(refusal.Detail, bad) || strings.Contains(refusal.Detail, value) {
			t.Errorf("%s=%s: %v", bad, value, err)
		}
	}
}

func TestADeployRefusesAnAddressThatAWorkerCannotCall(t *testing.T) {
	t.Parallel()
	hosts := map[string]bool{
		"127.0.0.1:8080": false, "203.0.113.7": false, "[2001:db8::1]": false, "2130706433": false, "0x7f.1": false,
		"localhost:11434": false, "ollama": false, "gpu.lan": false,
		"llm.example.org:8443": true, "1.example.org": true, "школа.рф": true,
	}
	for name, form := range map[string]string{
		"LLM_BASE_URL":   "http://HOST/v1",
		"WEBHOOK_URL":    "https://HOST",
		"XAPI_ENDPOINT":  "https://HOST/xapi",
		"GITHUB_API_URL": "https://HOST",
		"SERVICES":       `{"a": {"url": "http://HOST"}}`,
	} {
		for host, callable := range hosts {
			values := maps.Clone(good)
			values[name] = strings.Replace(form, "HOST", host, 1)
			getenv := func(name string) string { return values[name] }
			if _, err := settings.Read(getenv); err != nil {
				t.Errorf("%s at %s is refused for local use: %v", name, host, err)
			}
			refusal := fault.As(settings.CheckForDeploy(getenv))
			if callable != (refusal == nil) || refusal != nil && !strings.HasPrefix(refusal.Detail, name) {
				t.Errorf("%s at %s: %v", name, host, refusal)
			}
		}
	}
}
