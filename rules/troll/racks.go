package troll

import (
	"math"
	"slices"

	"example.com/holmgang/rules/dice"
)

// A rack holds tables that have results in common. It draws what they would, but mostly by a
// word's top byte alone, and from so few places that they stay in the processor's cache.
type rack[T comparable] struct {
	quick  [][256]uint8 // by table and top byte: a place in values, or 0 if the rest of the word matters
	tables []*dice.Table[T]
	values [256]T
}

// fill puts the tables in the rack. A nil one is never drawn from.
func (r *rack[T]) fill(tables ...*dice.Table[T]) {
	r.tables, r.quick = tables, make([][256]uint8, len(tables))
	places := map[T]uint8{}
	for i, t := range tables {
		var last *T
		var place uint8
		for top := uint32(0); t != nil && top < 256; top++ {
			value := t.Draw(top << 24)
			if value != t.Draw(top<<24|(1<<24-1)) {
				continue
			}
			if value != last {
				if places[*value] == 0 && len(places) < math.MaxUint8 {
					places[*value] = uint8(len(places) + 1)
					r.values[len(places)] = *value
				}
				last, place = value, places[*value]
			}
			r.quick[i][top] = place
		}
	}
}

func (r *rack[T]) draw(table int, word uint32) *T {
	if place := r.quick[table][word>>24]; place != 0 {
		return &r.values[place]
	}
	return r.tables[table].Draw(word)
}

// A lineup gives the place of each opening's table in the rack of clashes, by [lineupKey].
type lineup [1 << 12]uint16

// keys is the number of a man's poises, with or without a search.
const keys = 2 * int(poises)

func lineupKey(mover uint8, men, rerolls int) int {
	return (((rerolls+mostRerolls)*2+int(mover))*keys*keys + men) & (len(lineup{}) - 1)
}

// fillRacks lays the tables out for trials. A search becomes a clash whose
// ordeals are to search and to wait, so that every turn takes the same path.
func (f *fight) fillRacks() {
	for man, stances := range f.stances {
		for _, s := range stances {
			s.key = (2*int(s.poise) + when(s.search != nil, 1)) * [2]int{keys, 1}[man]
			s.steps.fill(append(slices.Clip(s.fates), s.search, certain(step{next: s}))...)
		}
	}
	searches := [2]uint8{uint8(len(f.ordeals)), uint8(len(f.ordeals) + 1)}
	tables := []*dice.Table[clash]{certain(clash{ordeals: searches}), certain(clash{ordeals: byMover(1, searches)})}
	places, alike := map[*dice.Table[clash]]uint16{}, map[dice.Chance[clash]][]uint16{} // by their first row
	place := func(t *dice.Table[clash]) uint16 {
		if first := t.Odds()[0]; places[t] == 0 {
			i := slices.IndexFunc(alike[first], func(at uint16) bool { return slices.Equal(tables[at].Odds(), t.Odds()) })
			if i < 0 {
				i, alike[first], tables = len(alike[first]), append(alike[first], uint16(len(tables))), append(tables, t)
			}
			places[t] = alike[first][i]
		}
		return places[t]
	}
	f.cardPlaces = make([][]uint16, len(f.byCards))
	for _, o := range f.openings() {
		var steady uint16
		if f.clashes != nil {
			steady = place(f.clashes[o.index()])
		} else {
			for _, t := range f.byCards[o.index()] {
				f.cardPlaces[o.index()] = append(f.cardPlaces[o.index()], place(t))
			}
		}
		for both := range 4 {
			searching := [2]int{both / 2, both % 2}
			key := lineupKey(o.mover, (2*int(o.a)+searching[0])*keys+2*int(o.b)+searching[1], o.rerolls)
			f.lineup[key] = [2]uint16{steady, uint16(o.mover)}[searching[o.mover]]
		}
	}
	f.clashRack.fill(tables...)
}

func certain[T comparable](value T) *dice.Table[T] {
	return dice.NewTable(dice.Odds[T]{{Value: value, P: 1}})
}
