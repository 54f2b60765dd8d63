package saga

import "example.com/holmgang/rules/field"

// Terms are those on which a rule gives activations for nothing.
type terms struct {
	only     Deed // or Done for any
	tireless bool // they give no fatigue
	fatigue  int  // that each gives afterwards
}

// offer lets a side activate each of some units once.
func (g *battle) offer(side int, units field.Set, t terms) {
	before := g.tireless
	for units&g.present(side) != 0 && !g.scenario.over() {
		a := g.commanders[side].Offered(units&g.present(side), t.only)
		if a.Deed == Done || a.Deed == Invoke || !(units & g.present(side)).Has(a.Unit) || (t.only != Done && a.Deed != t.only) {
			break
		}
		b, proud := &g.bands[a.Unit], false
		if t.only == Done {
			proud = g.provoke(b, &a)
		}
		if a.SideBySide, a.ByAbility = false, false; !g.allows(b, a) {
			break
		}
		units, g.tireless = units&^field.Only(b.id), t.tireless
		g.perform(b, a, byOffer, proud)
		g.tireless = before
		g.tire(b, when(b.figures > 0, t.fatigue), forHaste)
	}
}
