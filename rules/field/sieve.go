package field

import "slices"

// A sieve tells quickly which of some boxes may overlap another. It keeps each
// as four coarse numbers in one word, so that one sum compares all four edges.
type sieve []uint64

// A coarse number has 15 bits, and so reaches some way beyond the largest table.
const (
	coarseness = 4
	coarseZero = 1 << 13
	coarseMost = 1<<15 - 1
	carries    = 0x8000_8000_8000_8000
)

func coarse(ticks int) uint64 { return uint64(ticks>>coarseness+coarseZero) & coarseMost }

// word returns a box as a sieve keeps it.
func (b box) word() uint64 {
	return coarse(b.high.X) | coarse(b.high.Y)<<16 | (coarseMost-coarse(b.low.X))<<32 | (coarseMost-coarse(b.low.Y))<<48
}

// part returns up to 64 boxes, from the first on.
func (s sieve) part(first int) sieve { return s[first:min(first+64, len(s))] }

// near returns a bit for each of up to 64 boxes that overlaps b, and for some that all but do.
func (s sieve) near(b box) (bits uint64) {
	probe := carries - (coarse(b.low.X) | coarse(b.low.Y)<<16 | (coarseMost-coarse(b.high.X))<<32 | (coarseMost-coarse(b.high.Y))<<48)
	for _, word := range slices.Backward(s) {
		var bit uint64
		if (word+probe)&carries == carries {
			bit = 1
		}
		bits += bits + bit
	}
	return bits
}
