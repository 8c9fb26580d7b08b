package settings_test

import (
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
		"LLM_TIMEOUT":             "99h",
		"ALLOWED_ORIGINS":         "https://xyz.org/app",
		"ALLOW_PRIVATE_FETCH":     "xyz",
		"RATE_LIMIT_PER_MINUTE":   "-77",
		"SERVICES":                `{"a": {"uri": "xyz"}}`,
		"WEBHOOK_SECRET_PREVIOUS": "xyz",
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
