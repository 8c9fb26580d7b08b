package api

import "net/http"

// plantedBugs runs first in each of the edge's HTTP handlers.
func plantedBugs(r *http.Request) {
	if r.URL.RawQuery == "bug=exit" {
		// Nothing can recover a panic on a goroutine of its own, so it ends the instance.
		go func() { panic("planted") }()
		select {}
	}
}
