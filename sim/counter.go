package sim

import "example.com/holmgang/rules"

// A counter is a Tally in a form that is quick to add to. It must be given its
// trials in rising order.
type counter struct {
	trials    int64
	digest    uint64
	endings   []int64
	known     int      // how many of them the schema has
	windows   []window // by metric
	yardstick int
	firsts    [windowSize]int64 // of the yardstick's window, plus 1
	beyond    map[outlier]Bin
}

// A window counts the usual values of a metric, from windowLow up. Its size is
// no power of two, so that windows do not compete for the same cache sets.
type window [windowSize]int64

const (
	windowSize = 1064
	windowLow  = -256
)

// An outlier is a value outside its metric's window.
type outlier struct {
	metric int
	value  int32
}

func newCounter(schema *rules.Schema) *counter {
	return &counter{
		// The spare counts take the 0 of a game without endings, and keep another
		// worker's counts out of this cache line.
		endings:   make([]int64, len(schema.Endings)+16),
		known:     len(schema.Endings),
		windows:   make([]window, len(schema.Metrics)),
		yardstick: schema.Yardstick,
		beyond:    map[outlier]Bin{},
	}
}

func (c *counter) add(trial int64, o rules.Outcome) {
	hash, outliers := uint64(trial)<<16+uint64(o.Ending)+1, false
	windows := c.windows[:len(o.Metrics)]
	for i, value := range o.Metrics {
		hash = hash*0x5bd1e995 + uint64(value)
		if slot := uint32(value - windowLow); slot < windowSize {
			windows[i][slot]++
		} else {
			outliers = true
		}
	}
	c.endings[o.Ending]++
	c.trials++
	// The finaliser of MurmurHash3.
	hash = (hash ^ hash>>33) * 0xff51afd7ed558ccd
	hash = (hash ^ hash>>33) * 0xc4ceb9fe1a85ec53
	c.digest += hash ^ hash>>33

	if c.yardstick < len(o.Metrics) {
		if slot := uint32(o.Metrics[c.yardstick] - windowLow); slot < windowSize && c.firsts[slot] == 0 {
			c.firsts[slot] = trial + 1
		}
	}
	if outliers {
		c.addOutliers(trial, o.Metrics)
	}
}

func (c *counter) addOutliers(trial int64, metrics []int32) {
	for i, value := range metrics {
		if uint32(value-windowLow) < windowSize {
			continue
		}
		b := c.beyond[outlier{i, value}]
		if b.Count == 0 && i == c.yardstick {
			b.First = trial
		}
		c.beyond[outlier{i, value}] = Bin{value, b.Count + 1, b.First}
	}
}

// tallyOf is tally, with what the game itself has counted.
func (c *counter) tallyOf(game rules.Game) *Tally {
	t := c.tally()
	if counter, ok := game.(rules.Counter); ok {
		t.Counts = counter.Counts()
	}
	return t
}

func (c *counter) tally() *Tally {
	t := &Tally{Trials: c.trials, Digest: c.digest, Endings: c.endings[:c.known], Metrics: make([]Histogram, len(c.windows))}
	for o, b := range c.beyond {
		t.Metrics[o.metric] = append(t.Metrics[o.metric], b)
	}
	for i := range c.windows {
		for slot, n := range &c.windows[i] {
			if n == 0 {
				continue
			}
			b := Bin{Value: int32(slot + windowLow), Count: n}
			if i == c.yardstick {
				b.First = c.firsts[slot] - 1
			}
			t.Metrics[i] = append(t.Metrics[i], b)
		}
		t.Metrics[i] = tidy(t.Metrics[i])
	}
	return t
}
