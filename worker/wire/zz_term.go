package wire

// Remove is the order to erase the record of Call.Learner in Call.Course alone.
const Remove Op = "remove"
