package settings_test

import (
	"cmp"
	"strings"
	"testing"

	"stepwell/domain/fault"
	"stepwell/worker/settings"
)

func TestABadSettingIsNamedAndNeverRepeated(t *testing.T) {
	good := map[string]string{
		"ADMIN_TOKEN":  strings.Repeat("a", 32),
		"TOKEN_SECRET": strings.Repeat("b", 32),
		"LLM_PROVIDER": " Gemini",
		"LLM_MODEL":    "m",
	}
	if _, err := settings.Read(func(name string) string { return good[name] }); err != nil {
		t.Fatal(err)
	}
	for bad, value := range map[string]string{
		"ADMIN_TOKEN": strings.Repeat("x", 31), "TOKEN_SECRET_PREVIOUS": "xyz", "LLM_PROVIDER": "xyz", "LLM_BASE_URL": "xyz:8080", "LLM_TIMEOUT": "99h",
		"ALLOWED_ORIGINS": "https://xyz.org/app", "ALLOW_PRIVATE_FETCH": "xyz", "RATE_LIMIT_PER_MINUTE": "-77", "SERVICES": `{"a": {"uri": "xyz"}}`,
	} {
		_, err := settings.Read(func(name string) string { return cmp.Or(map[string]string{bad: value}[name], good[name]) })
		if refusal := fault.As(err); refusal == nil || !strings.HasPrefix(refusal.Detail, bad) || strings.Contains(refusal.Detail, value) {
			t.Errorf("%s=%s: %v", bad, value, err)
		}
	}
}
