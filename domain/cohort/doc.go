// Package cohort holds what staff see across learners: the types that D1's queries fill and the
// console draws, and the rule that puts first whoever needs a mentor most.
package cohort
