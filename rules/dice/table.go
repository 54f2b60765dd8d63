package dice

import "math"

// A Table samples a rule's odds in one step, by inverse distribution function:
// a higher word never draws an earlier result. So if two variants list their
// results from worst to best, the same word gives them like fortunes.
//
// Each probability is rounded to a multiple of 2^-32. A Table is immutable.
type Table[T comparable] struct {
	rows  []row[T]
	guide [1 << guideBits]uint16 // where the search starts, by a word's top bits
	odds  Odds[T]
}

const guideBits = 8

type row[T comparable] struct {
	last  uint32 // the highest word that draws value
	value T
}

// NewTable returns the table for odds, which it keeps.
func NewTable[T comparable](odds Odds[T]) *Table[T] {
	// The likeliest result takes up the rounding, so that no rare one is made
	// much likelier than it is.
	widths := make([]int64, len(odds))
	spare, likeliest := int64(1)<<32, 0
	for i, c := range odds {
		widths[i] = int64(math.Round(c.P * (1 << 32)))
		spare -= widths[i]
		if widths[i] > widths[likeliest] {
			likeliest = i
		}
	}
	widths[likeliest] += spare

	t := &Table[T]{odds: odds, rows: make([]row[T], 0, len(odds))}
	end, bucket := int64(0), int64(0)
	for i, width := range widths {
		if width == 0 {
			continue
		}
		for end += width; bucket<<(32-guideBits) < end; bucket++ {
			t.guide[bucket] = uint16(min(len(t.rows), math.MaxUint16))
		}
		t.rows = append(t.rows, row[T]{uint32(end - 1), odds[i].Value})
	}
	return t
}

// Draw returns the result for a word from [Source.Words]. The caller must not
// change it.
func (t *Table[T]) Draw(word uint32) *T {
	i := int(t.guide[word>>(32-guideBits)])
	for word > t.rows[i].last {
		i++
	}
	return &t.rows[i].value
}

// Odds returns the unrounded odds. The caller must not change them.
func (t *Table[T]) Odds() Odds[T] { return t.odds }

// Weighted returns an index into weights for a word from [Source.Words], as a
// Table of them would. They must add up to between 1 and 2^32.
func Weighted(weights []uint32, word uint32) int {
	var total uint64
	for _, w := range weights {
		total += uint64(w)
	}
	// Counting the sums that the word has passed takes no branch to guess.
	target, sum, index := uint64(word)*total>>32, uint64(0), 0
	for _, w := range weights {
		if sum += uint64(w); sum <= target {
			index++
		}
	}
	return index
}
