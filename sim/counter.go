package sim

import "example.com/holmgang/rules"

// A counter is a Tally in a form that is quick to add to. It must be given its
// trials in rising order.
type counter struct {
	trials  int64
	digest  uint64
	endings []int64
	metrics []window
}

// A window counts the usual values of a metric in an array, and the rest in a map.
type window struct {
	salt   uint64
	counts [windowSize]int64
	firsts [windowSize]int64
	beyond map[int32]Bin
}

const (
	windowSize = 1024
	windowLow  = -windowSize / 4
)

func newCounter(schema *rules.Schema) *counter {
	// The spare capacity keeps another worker's counts out of this cache line.
	c := &counter{endings: make([]int64, len(schema.Endings), len(schema.Endings)+16), metrics: make([]window, len(schema.Metrics))}
	for i := range c.metrics {
		c.metrics[i].salt = scramble(uint64(i)+1) | 1
	}
	return c
}

// scramble is the finaliser of MurmurHash3.
func scramble(h uint64) uint64 {
	h = (h ^ h>>33) * 0xff51afd7ed558ccd
	h = (h ^ h>>33) * 0xc4ceb9fe1a85ec53
	return h ^ h>>33
}

func (c *counter) add(trial int64, o rules.Outcome) {
	hash := uint64(trial)<<16 + uint64(o.Ending) + 1
	windows := c.metrics[:len(o.Metrics)]
	for i, value := range o.Metrics {
		w := &windows[i]
		hash += uint64(value) * w.salt
		slot := uint32(value - windowLow)
		if slot >= windowSize {
			w.addBeyond(trial, value)
			continue
		}
		if w.counts[slot] == 0 {
			w.firsts[slot] = trial
		}
		w.counts[slot]++
	}
	c.endings[o.Ending]++
	c.trials++
	c.digest += scramble(hash)
}

func (w *window) addBeyond(trial int64, value int32) {
	b, seen := w.beyond[value]
	if !seen {
		b = Bin{Value: value, First: trial}
		if w.beyond == nil {
			w.beyond = map[int32]Bin{}
		}
	}
	b.Count++
	w.beyond[value] = b
}

func (c *counter) tally() *Tally {
	t := &Tally{Trials: c.trials, Digest: c.digest, Endings: c.endings}
	for i := range c.metrics {
		w := &c.metrics[i]
		var bins Histogram
		for slot, n := range &w.counts {
			if n > 0 {
				bins = append(bins, Bin{int32(slot + windowLow), n, w.firsts[slot]})
			}
		}
		for _, b := range w.beyond {
			bins = append(bins, b)
		}
		t.Metrics = append(t.Metrics, tidy(bins))
	}
	return t
}
