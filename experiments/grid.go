package experiments

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"example.com/holmgang/rules/param"
)

// MaxPoints is the most points of a grid.
const MaxPoints = 100_000

// A grid is every combination of some axes, the last changing fastest.
type grid struct {
	axes []Axis
	size int
}

// axes returns the study's axes with their whole ranges filled in, having
// checked each by itself.
func (s Study) axes(sheet *param.Sheet) ([]Axis, error) {
	axes := slices.Clone(s.Vary)
	for i, a := range axes {
		if p, found := sheet.Find(a.paths[0]); a.spans == nil {
			for _, level := range s.Levels(p) {
				axes[i].spans = append(axes[i].spans, span{text: level})
			}
			if !found || axes[i].spans == nil {
				_, err := s.Scenario.Configure(s.with(a.settings(0)...).Set)
				return nil, cmp.Or(err, fmt.Errorf("give %s a list of values", param.Quote(a.paths[0])))
			}
		}
	}
	return axes, nil
}

func (s Study) grid(axes []Axis) (grid, error) {
	size, seen := big.NewInt(1), map[string]bool{}
	for _, a := range axes {
		size.Mul(size, big.NewInt(a.size()))
		for _, path := range a.paths {
			if seen[param.Fold(path)] {
				return grid{}, fmt.Errorf("%s is varied twice", param.Quote(path))
			}
			seen[param.Fold(path)] = true
		}
	}
	if size.Cmp(big.NewInt(MaxPoints)) > 0 {
		return grid{}, fmt.Errorf("the grid has %s points, and the limit is %d", size, MaxPoints)
	}
	g := grid{axes, int(size.Int64())}
	return g, g.check(s)
}

// check tries each listed value and the ends of each range, so that a slip is
// found before hours of work.
func (g grid) check(s Study) error {
	stride := g.size
	for _, a := range g.axes {
		stride /= int(a.size())
		seen, place := map[string]bool{}, 0
		for _, sp := range a.spans {
			for _, i := range slices.Compact([]int{place, place + int(max(1, sp.count)) - 1}) {
				setup, err := s.Scenario.Configure(s.with(g.point(i * stride)...).Set)
				if err != nil {
					return err
				}
				value := setup.Sheet.Spell(a.settings(int64(i))[0]).Value.String()
				if seen[value] {
					return fmt.Errorf("%s has the value %s twice", param.Quote(a.paths[0]), param.Quote(value))
				}
				seen[value] = true
			}
			place += int(max(1, sp.count))
		}
	}
	return nil
}

func (g grid) point(i int) []param.Setting {
	var settings []param.Setting
	for _, a := range slices.Backward(g.axes) {
		settings = append(a.settings(int64(i)%a.size()), settings...)
		i /= int(a.size())
	}
	return settings
}
