package calendar_test

import (
	"testing"

	"stepwell/domain/calendar"
)

func at(t *testing.T, text string) calendar.Time {
	t.Helper()
	var instant calendar.Time
	if err := instant.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return instant
}

func TestDuration(t *testing.T) {
	for text, want := range map[string]calendar.Duration{
		"90s": 90 * calendar.Second, "48H": 2 * calendar.Day, "7 d": 7 * calendar.Day, "1h30m": 90 * calendar.Minute, "1.5s": 1500,
		"": 0, "0s": 0, "500ms": 0, "0.5s": 0, "48": 0, "-1h": 0, "1y": 0, "99999d": 0,
	} {
		var got calendar.Duration
		if err := got.UnmarshalText([]byte(text)); got != want || (err == nil) != (want > 0) {
			t.Errorf("%q = %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestZone(t *testing.T) {
	for name, valid := range map[string]bool{"Asia/Ho_Chi_Minh": true, "UTC": true, "Etc/GMT+7": true, "Local": false, "Mars/Base": false, "../etc": false, "+07:00": false} {
		if err := new(calendar.Zone).UnmarshalText([]byte(name)); (err == nil) != valid {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestWholeDaysKeepTheWallTime(t *testing.T) {
	got := calendar.Zone("Europe/Berlin").Add(at(t, "2026-10-24T09:00:00+02:00"), calendar.Day)
	if want := at(t, "2026-10-25T09:00:00+01:00"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestQuietHours(t *testing.T) {
	for _, c := range [][4]string{
		{"21:00-08:00", "Europe/Berlin", "2026-10-24T23:00:00+02:00", "2026-10-25T08:00:00+01:00"},
		{"21:00-08:00", "Europe/Berlin", "2026-03-29T01:00:00+01:00", "2026-03-29T08:00:00+02:00"},
		{"22:00-02:30", "Europe/Berlin", "2026-03-29T01:00:00+01:00", "2026-03-29T03:00:00+02:00"},
		{"22:00-02:30", "America/New_York", "2026-03-08T01:00:00-05:00", "2026-03-08T03:00:00-04:00"},
		{"21:00-08:00", "Asia/Ho_Chi_Minh", "2026-05-01T08:00:00+07:00", "2026-05-01T08:00:00+07:00"},
		{"21:00-08:00", "Asia/Ho_Chi_Minh", "2026-05-01T21:00:00+07:00", "2026-05-02T08:00:00+07:00"},
		{"9:00 – 17:00", "", "2026-05-01T12:00:00Z", "2026-05-01T17:00:00Z"},
		{"none", "", "2026-05-01T00:00:00Z", "2026-05-01T00:00:00Z"},
	} {
		var quiet calendar.QuietHours
		if err := quiet.UnmarshalText([]byte(c[0])); err != nil {
			t.Fatal(err)
		}
		if got := quiet.Defer(at(t, c[2]), calendar.Zone(c[1])); got != at(t, c[3]) {
			t.Errorf("%s in %s defers %s to %s, want %s", c[0], c[1], c[2], got, c[3])
		}
	}
}

func TestDue(t *testing.T) {
	const bogota = calendar.Zone("America/Bogota")
	start := at(t, "2026-04-01T09:00:00-05:00")
	given := at(t, "2026-05-01T10:00:00-05:00")
	for due, want := range map[calendar.Due]string{
		"2026-05-12": "2026-05-12 23:59", "2026/5/12": "2026-05-12 23:59", "2026-05-12 17:00": "2026-05-12 17:00",
		"2026-05-12T17:00:00Z": "2026-05-12 12:00", "7d": "2026-05-08 10:00",
		"start+14d": "2026-04-15 09:00", "Start + 2w": "2026-04-15 09:00", "start": "2026-04-01 09:00", "start+0d": "2026-04-01 09:00",
	} {
		if got := bogota.Format(due.At(start, given, bogota)); got != want+" (America/Bogota)" {
			t.Errorf("%s is %s, want %s", due, got, want)
		}
	}
	for _, text := range []string{"01/02/2026", "2026-02-30", "soon", "start14d", "start-1d", "start+", "starting"} {
		if new(calendar.Due).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was taken for a deadline", text)
		}
	}
}

func TestOpens(t *testing.T) {
	// Santiago's clocks skip the first hour of 6 September 2026.
	const santiago = calendar.Zone("America/Santiago")
	start := at(t, "2026-09-01T09:00:00-04:00")
	for opens, want := range map[calendar.Opens]string{
		"2026-09-02": "2026-09-02 00:00", "2026-09-06": "2026-09-06 01:00", "2026-09-02 17:00": "2026-09-02 17:00",
		"start+7d": "2026-09-08 09:00",
	} {
		if got := santiago.Format(opens.At(start, santiago)); got != want+" (America/Santiago)" {
			t.Errorf("%s is %s, want %s", opens, got, want)
		}
	}
	for _, text := range []string{"7d", "01/02/2026", "start+soon"} {
		if new(calendar.Opens).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was taken for a time to open", text)
		}
	}
}
