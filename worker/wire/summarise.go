package wire

// Summarise asks for a learner's record.Summary as this release makes it, and has that sent to D1.
const Summarise Op = "summarise"
