package course

// Limits on a course that more than its reader must know.
const (
	// TasksMax bounds the tasks, since a learner's state grows with them and is read on every event.
	TasksMax = 1000
	// OptionsMax bounds a question's options, and also its pairs and its accepted texts.
	OptionsMax = 50
	// StepsMax is about twice the longest way through a question that a real textbook has.
	StepsMax = 60
	// TextBytesMax bounds one text in one language. A long lesson is a tenth of it.
	TextBytesMax = 100 << 10
)

// PiecesPerRise is how many independent supporting pieces of evidence a level needs to rise.
const PiecesPerRise = 3
