package field

import "math/bits"

// A sieve tells quickly which of some boxes may overlap another. It keeps each
// as four coarse numbers in one word, so that one sum compares all four edges.
type sieve []uint64

// A coarse number has 15 bits, and so spans three times the largest table.
const (
	coarseness = 4
	topBits    = 0x8000_8000_8000_8000
)

// pack returns four edges as coarse numbers in a word. The last two count backwards.
func pack(p, q Point) uint64 {
	return uint64(p.X>>coarseness + p.Y>>coarseness<<16 - q.X>>coarseness<<32 - q.Y>>coarseness<<48)
}

// word returns a box as a sieve keeps it: taken from a probe, it leaves a top bit set for each edge that rules it out.
func (b box) word() uint64 { return pack(b.high, b.low) - ^uint64(topBits) }

// part returns up to 64 boxes, from the first on.
func (s sieve) part(first int) sieve { return s[first:min(first+64, len(s))] }

// near returns a bit for each of up to 64 boxes that overlaps b, and for some that all but do.
func (s sieve) near(b box) (found uint64) {
	probe := pack(b.low, b.high)
	for i := len(s) - 1; i >= 0; i-- { //nolint:modernize // with slices.Backward it is too large to inline
		_, overlaps := bits.Sub64((probe-s[i])&topBits, 1, 0)
		found, _ = bits.Add64(found, found, overlaps)
	}
	return found
}
