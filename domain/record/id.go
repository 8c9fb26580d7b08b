package record

import (
	"strconv"
	"strings"
)

// IDMaker names the next record that an input makes.
type IDMaker func(prefix string) string

// The prefixes of ids, which say what a record is.
const (
	DecisionPrefix   = "dec"
	EvaluationPrefix = "evl"
	EvidencePrefix   = "evd"
	MessagePrefix    = "msg"
	ReviewPrefix     = "rev"
	TicketPrefix     = "tkt"
)

// NewID names the nth record that the input numbered seq made in one enrolment.
func NewID(prefix, incarnation string, seq, n int) string {
	return prefix + "_" + incarnation + "_" + strconv.Itoa(seq) + "_" + strconv.Itoa(n)
}

// SeqOf returns the number of the input that made a record, or 0 if id is not one of ours.
func SeqOf(id string) int {
	parts := strings.SplitN(id, "_", 4)
	if len(parts) < 4 {
		return 0
	}
	seq, err := strconv.ParseInt(parts[2], 10, 32)
	if err != nil {
		return 0
	}
	return int(seq)
}
