package domain

// plantedBugs runs first in Step. An event chooses a bug with its data, and a learner with their id.
func plantedBugs(before *State, in Input) {
	if in.Event != nil {
		switch string(in.Event.Data) {
		case `{"bug":"panic"}`:
			panic("planted")
		case `{"bug":"exit"}`:
			endInstance()
		case `{"bug":"overflow"}`:
			overflowStack()
		case `{"bug":"hoard"}`:
			hoard = make([]byte, 50<<20)
			hoard = nil
		}
	}
	if before.LearnerID == "bad-result" && in.Result != nil {
		endInstance()
	}
	if before.LearnerID == "bad-timer" && in.Event == nil && in.Parked == nil {
		endInstance()
	}
}

// hoard is global so that the compiler cannot leave out the allocation.
var hoard []byte

func overflowStack() {
	overflowStack()
}

// endInstance panics on a goroutine of its own, where nothing can recover.
func endInstance() {
	go func() { panic("planted") }()
	select {}
}
