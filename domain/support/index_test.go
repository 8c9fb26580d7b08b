package support_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"stepwell/domain/support"
)

// longEntries returns entries of 5,000 characters, out of 20,000 different words. Every third word is a stop word.
func longEntries(count int) []support.Entry {
	dice := rand.New(rand.NewPCG(1, 2))
	stopWords := strings.Fields("the a of to in is my how do")
	var entries []support.Entry
	for i := range count {
		var text strings.Builder
		for text.Len() < 5000 {
			fmt.Fprintf(&text, "w%d %s w%d ", dice.IntN(20_000), stopWords[dice.IntN(len(stopWords))], dice.IntN(20_000))
		}
		entries = append(entries, support.Entry{ID: fmt.Sprint(i), Title: fmt.Sprintf("How do I open box%d?", i), Text: text.String()})
	}
	return entries
}

func liveBytes() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkKnowledge(b *testing.B) {
	for _, count := range []int{10, 1000} {
		entries := longEntries(count)
		b.Run(fmt.Sprint("index of ", count), func(b *testing.B) {
			before := liveBytes()
			var index *support.Index
			for b.Loop() {
				index = support.NewIndex(entries)
			}
			b.ReportMetric((liveBytes()-before)/1e6, "MB-kept")
			runtime.KeepAlive(index)
		})
		b.Run(fmt.Sprint("question among ", count), func(b *testing.B) {
			index := support.NewIndex(entries)
			for b.Loop() {
				if index.Advise("How do I open box7?").Found == nil {
					b.Fatal("the entry was not found")
				}
			}
		})
	}
}
