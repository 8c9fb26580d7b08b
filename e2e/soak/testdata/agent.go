package agent

import "stepwell/domain/calendar"

// plantedBugs runs first in Alarm, which then crashes for longer than the platform retries it.
// Revoking a learner's tokens is only a way to start that clock.
func plantedBugs(a *Agent) {
	if a.Now().Since(a.Store.TokensRevokedAt) < 170*calendar.Second {
		// Nothing can recover a panic on a goroutine of its own, so it ends the instance.
		go func() { panic("planted") }()
		select {}
	}
}
