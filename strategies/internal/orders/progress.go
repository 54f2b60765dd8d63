package orders

import "example.com/holmgang/rules/field"

// A Judge says whether a condition holds for a unit.
type Judge interface {
	Holds(u int, condition *Clause) bool
}

// Progress holds a bit for each order of each unit that is over. Its zero value starts a game.
type Progress [field.MaxBlocks]uint32

// Applies reports whether o, the i-th order of unit u, is in force.
func (p *Progress) Applies(j Judge, u, i int, o *Order) bool {
	if o.Until != nil && p[u]>>i&1 == 0 && allHold(j, u, o.Until) {
		p.Finish(u, i)
	}
	return p[u]>>i&1 == 0 && allHold(j, u, o.When)
}

// Finish ends a unit's i-th order for good.
func (p *Progress) Finish(u, i int) { p[u] |= 1 << i }

func allHold(j Judge, u int, conditions []Clause) bool {
	for i := range conditions {
		if !j.Holds(u, &conditions[i]) {
			return false
		}
	}
	return true
}
