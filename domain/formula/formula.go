// Package formula reads and works out the arithmetic of question templates, exactly.
package formula

// Formula is a parsed formula: a constant, a variable, or an operation on two smaller formulas.
// A comparison gives 1 if it holds and 0 if it does not.
type Formula struct {
	constant Number

	isVariable bool
	variable   int // its place among the names that the formula was parsed with

	apply       operation
	left, right *Formula
}

// Value works the formula out. The values are in the order of the names that it was parsed with.
func (f *Formula) Value(values []Number) (Number, error) {
	switch {
	case f.isVariable:
		return values[f.variable], nil
	case f.apply == nil:
		return f.constant, nil
	}
	left, err := f.left.Value(values)
	if err != nil {
		return Number{}, err
	}
	right, err := f.right.Value(values)
	if err != nil {
		return Number{}, err
	}
	return f.apply(left, right)
}

// Size counts the numbers and operations in the formula.
func (f *Formula) Size() int {
	if f.apply == nil {
		return 1
	}
	return 1 + f.left.Size() + f.right.Size()
}
