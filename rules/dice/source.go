// Package dice is the only source of chance in a game.
//
// A rule is written once, as plain Go that rolls on a [Source]. The same rule
// can then be played at random, played with known dice ([Loaded]), or run down
// every path of its rolls to get its exact odds ([Enumerate]), which a [Table]
// samples in one step.
package dice

import "math/bits"

// A Source rolls dice. Its rolls are a function of the seed, the trial and the
// stream alone. It must not be shared between goroutines.
type Source struct {
	key   uint64 // names the trial and stream
	state uint64
	rig   *rig // nil when the dice are random
}

// gamma and mix are the constants and finaliser of SplitMix64 (Steele, Lea and
// Flood, 2014).
const gamma = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Start readies s for one trial. Seed and trial are hashed apart, so that
// neighbouring seeds do not play the same trials under other numbers.
func (s *Source) Start(seed uint64, trial int64) {
	key := mix(mix(seed+gamma) ^ mix(uint64(trial)*gamma+1))
	*s = Source{key: key, state: key}
}

// Stream returns the n-th independent source of this trial, whatever s has
// rolled so far. A stream for each side and purpose keeps two variants of a
// game on the same dice after one of them has rolled more.
func (s *Source) Stream(n int) Source {
	key := mix(s.key ^ mix(uint64(n+1)*gamma))
	return Source{key: key, state: key, rig: s.rig}
}

// Words returns two independent random words, for [Table.Draw]. Unlike a roll,
// they cannot be loaded or enumerated.
func (s *Source) Words() (uint32, uint32) {
	w := s.next()
	return uint32(w >> 32), uint32(w)
}

// next is one step of the wyrand generator (Wang Yi, 2019).
func (s *Source) next() uint64 {
	s.state += 0x2d358dccaa6c78a5
	hi, lo := bits.Mul64(s.state, s.state^0x8bb84b93962eacc9)
	return hi ^ lo
}

// below returns a number in [0, n). Its bias is under n/2^64.
func (s *Source) below(n int) int {
	hi, _ := bits.Mul64(s.next(), uint64(n))
	return int(hi)
}

// Die rolls one die with the given number of sides.
func (s *Source) Die(sides int) int {
	if s.rig != nil {
		return s.rig.die(sides)
	}
	return s.below(sides) + 1
}

// D6 rolls a six-sided die.
func (s *Source) D6() int { return s.Die(6) }

// Test rolls one die and reports whether it shows need or more. The face is for
// a trace only: enumeration follows one passing and one failing face.
func (s *Source) Test(sides, need int) (face int, passed bool) {
	if s.enumerating() {
		face = s.rig.test(sides, need)
	} else {
		face = s.Die(sides)
	}
	return face, face >= need
}

// Pick returns an index into weights, in proportion to them. None may be
// negative and one must be positive. Loaded dice pick with one die of as many
// sides as the weights add up to.
func (s *Source) Pick(weights []int) int {
	total := 0
	for _, w := range weights {
		total += w
	}
	if s.enumerating() {
		return s.rig.pick(weights, total)
	}
	i := 0
	for left := s.Die(total); left > weights[i]; i++ {
		left -= weights[i]
	}
	return i
}

func (s *Source) enumerating() bool { return s.rig != nil && !s.rig.loaded }
