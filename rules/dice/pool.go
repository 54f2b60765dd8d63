package dice

import "math/bits"

// A Pool is a handful of rolled dice, without their order. The zero Pool is
// empty. It holds up to [MaxPool] dice of up to 12 sides.
type Pool uint64

// MaxPool is the most dice that a Pool holds.
const MaxPool = 1<<faceBits - 1

// faceBits is the width of each face's count; the highest face is leftmost.
const faceBits = 5

func one(face int) Pool { return 1 << (faceBits * (face - 1)) }

func (p Pool) count(face int) int { return int(p>>(faceBits*(face-1))) & MaxPool }

// With returns p with one more die, showing face.
func (p Pool) With(face int) Pool { return p + one(face) }

// Without returns p less one die that shows face, which it must hold.
func (p Pool) Without(face int) Pool { return p - one(face) }

// Highest returns the best die, or 0 for an empty pool.
func (p Pool) Highest() int { return (bits.Len64(uint64(p)) + faceBits - 1) / faceBits }

// Lowest returns the worst die, or 0 for an empty pool.
func (p Pool) Lowest() int {
	if p == 0 {
		return 0
	}
	return bits.TrailingZeros64(uint64(p))/faceBits + 1
}

// Top returns the highest n dice of p, or all of them if it holds fewer.
func (p Pool) Top(n int) Pool {
	var top Pool
	for face := p.Highest(); face > 0 && n > 0; face-- {
		kept := min(n, p.count(face))
		top += Pool(kept) * one(face)
		n -= kept
	}
	return top
}

// Faces lists the dice, highest first. It allocates.
func (p Pool) Faces() []int {
	var faces []int
	for ; p != 0; p = p.Without(p.Highest()) {
		faces = append(faces, p.Highest())
	}
	return faces
}

// Count rolls n dice and returns how many show need or more, up to most.
// Enumeration follows one path for each count.
func (s *Source) Count(n, sides, need, most int) int {
	if s.enumerating() {
		return s.rig.weighted(s.rig.binomial(n, max(0, min(sides, sides-need+1)), sides, min(n, most)))
	}
	count := 0
	for range n {
		if s.Die(sides) >= need {
			count++
		}
	}
	return min(count, most)
}

// Grades rolls n dice, and counts those that show high or more, and the others
// that show low or more. Enumeration follows one path for each pair of counts.
func (s *Source) Grades(n, sides, low, high int) (lows, highs int) {
	if s.enumerating() {
		highs = s.Count(n, sides, high, n)
		if rest := min(sides, high-1); rest > 0 {
			lows = s.Count(n-highs, rest, low, n)
		}
		return lows, highs
	}
	for range n {
		// Signs are added up, as a branch on each die could not be guessed.
		face := s.Die(sides)
		highs, lows = highs-(high-1-face)>>63, lows-(min(low, high)-1-face)>>63
	}
	return lows - highs, highs
}

// Pool rolls n dice.
func (s *Source) Pool(n, sides int) Pool { return s.Keep(n, sides, n) }

// Keep rolls n dice and returns the highest keep of them. Enumeration follows
// one path for each distinct result, however large n is.
func (s *Source) Keep(n, sides, keep int) Pool {
	var p Pool
	if !s.enumerating() {
		for range n {
			p = p.With(s.Die(sides))
		}
		if keep < n {
			p = p.Top(keep)
		}
		return p
	}
	// Of the dice that show no higher face, one in `face` shows this one.
	keep = min(keep, n)
	for face := sides; keep > 0; face-- {
		showing := keep
		if face > 1 {
			showing = s.rig.weighted(s.rig.binomial(n, 1, face, keep))
		}
		p += Pool(showing) * one(face)
		n, keep = n-showing, keep-showing
	}
	return p
}
