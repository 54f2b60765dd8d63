package script

import (
	"strings"
	"testing"
)

func TestTheWatchdog(t *testing.T) {
	const looks = 2 * stuckAt * mostGrowth / growthPerBeat
	const stuck, greedy = "g.star:1: the script is stuck", "g.star:1: the script took over 500 MB"
	for name, c := range map[string]struct {
		heap      func(look int) int
		beatEvery int
		want      string // or "", if it is left to run
		within    int    // looks
	}{
		"alive":            {func(int) int { return mostGrowth }, stuckAt, "", looks},
		"stuck":            {func(int) int { return 0 }, looks, stuck, stuckAt + 2},
		"making garbage":   {func(i int) int { return i % 2 * 5 * growthPerBeat }, looks, stuck, stuckAt + 2},
		"growing a little": {func(i int) int { return i << 10 }, looks, stuck, stuckAt + 2},
		"greedy":           {func(int) int { return mostGrowth + 1 }, 1, greedy, 1},
		"greedy and slow":  {func(i int) int { return i / stuckAt * growthPerBeat }, looks, greedy, looks},
	} {
		t.Run(name, func(t *testing.T) {
			thread, got := newThread("g.star"), ""
			defer thread.attend()()
			for i := 0; i < c.within && got == ""; i++ {
				thread.beats.Add(int64(bit(i%c.beatEvery == 0)))
				if err := look(t.Context(), 0, uint64(c.heap(i))); err != nil {
					got = err.Error()
				}
			}
			if stops := c.want != ""; !strings.HasPrefix(got, c.want) || thread.stopped.Load() != stops {
				t.Errorf("the watchdog says %q, want %q", got, c.want)
			}
		})
	}
}
