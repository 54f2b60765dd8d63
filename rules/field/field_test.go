package field

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const base = Scale

var (
	stride = Pace{Open: 12 * Scale, Rough: 6 * Scale}
	far    = Pace{Open: 1000 * Scale, Rough: 1000 * Scale}
)

func piece(name string, going Going, x, y, width, depth int) Piece {
	return Piece{Name: name, Path: name, Ground: Ground{At: At(x, y), Size: At(width, depth), Going: going}}
}

// river runs across a table of 60 by 40, with a ford of some width in its middle.
func river(ford int) []Piece {
	way := piece("ford", Open, 30, 20, ford, 4)
	way.Narrow = NorthSouth
	return []Piece{piece("river", Impassable, 30, 20, 60, 4), way}
}

func newBoard(t rapid.TB, pieces ...Piece) *Board {
	t.Helper()
	table, err := NewTable(At(60, 40), base, pieces)
	if err != nil {
		t.Fatal(err)
	}
	return table.NewBoard(8, 0)
}

// stand places block u, of 4 files and 3 ranks, for the side u%2.
func stand(t rapid.TB, b *Board, u, x, y int, facing Facing) {
	t.Helper()
	if b.Blocks[u] = (Block{Side: u % 2, Figures: 12, Files: 4}); !b.Place(u, At(x, y), facing) {
		t.Fatalf("no room for %d", u)
	}
}

func TestDistanceIsWithinATick(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.IntRange(0, MaxSize).Draw(t, "x"), rapid.IntRange(0, MaxSize).Draw(t, "y")
		if got := hypot(x, y); math.Abs(float64(got)-math.Hypot(float64(x), float64(y))) > 1 || hypot(x, 0) != x {
			t.Errorf("got %d", got)
		}
	})
}

func TestPointsAndShapesReadBack(t *testing.T) {
	for text, want := range map[string]string{"[20,30]": "[20, 30]", "20 x 30.5": "[20, 30.5]", "(-0.25, 010)": "[-0.25, 10]", "20": "", "[1, 2, 3]": "", "[1.234, 2]": "", "[a, b]": ""} {
		var p Point
		if err := p.UnmarshalText([]byte(text)); (err != nil) != (want == "") || (err == nil && p.Spelling() != want) {
			t.Errorf("%q: %s, %v", text, p.Spelling(), err)
		}
	}
	for text, want := range map[string]string{"Oval": "oval", "[[0,0],[3,0], [0,2]]": "[[0, 0], [3, 0], [0, 2]]", "[[0,0],[1,1],[2,2]]": "", "[[0,0],[1,1]]": "", "round": ""} {
		var s Shape
		if err := s.UnmarshalText([]byte(text)); (err != nil) != (want == "") || (err == nil && s.Spelling() != want) {
			t.Errorf("%q: %s, %v", text, s.Spelling(), err)
		}
	}
}

func drawTerrain(t *rapid.T) (pieces []Piece) {
	for range rapid.IntRange(0, 10).Draw(t, "pieces") {
		p := piece("rock", Impassable, rapid.IntRange(8, 52).Draw(t, "x"), rapid.IntRange(8, 32).Draw(t, "y"), rapid.IntRange(1, 16).Draw(t, "width"), rapid.IntRange(1, 16).Draw(t, "depth"))
		p.Shape.oval = rapid.Bool().Draw(t, "oval")
		pieces = append(pieces, p)
	}
	return pieces
}

func drawPoint(t *rapid.T) Point {
	return Point{rapid.IntRange(0, 60*Scale).Draw(t, "x"), rapid.IntRange(0, 40*Scale).Draw(t, "y")}
}

// shortest is Bellman and Ford's method over every corner.
func shortest(t *Table, half, from, to Point) int {
	points, boxes := []Point{from, to}, []box(nil)
	for _, w := range t.walls {
		boxes = append(boxes, w.grown(half))
		for i := range 4 {
			if p := w.grown(half).corner(i); t.clear(p, half) {
				points = append(points, p)
			}
		}
	}
	costs := slices.Repeat([]int{endless}, len(points))
	costs[0] = 0
	for changed := true; changed; {
		changed = false
		for i, p := range points {
			for j, q := range points {
				if line := newLeg(p, q); costs[i]+p.Distance(q) < costs[j] && !slices.ContainsFunc(boxes, line.crosses) {
					costs[j], changed = costs[i]+p.Distance(q), true
				}
			}
		}
	}
	return costs[1]
}

func TestRoutesAreTheShortest(t *testing.T) {
	detours, lengths, least := 0, 0, 0
	rapid.Check(t, func(t *rapid.T) {
		b := newBoard(t, drawTerrain(t)...)
		b.half = Point{base, base / 2}
		for trial := range 12 {
			from, to := At(1+trial*7%58, 1+trial*11%38), At(59-trial*13%58, 39-trial*5%38)
			if !b.table.clear(from, b.half) || !b.table.clear(to, b.half) {
				continue
			}
			want := shortest(b.table, b.half, from, to)
			if found := b.overland(from, to); found != (want < endless) || (found && (b.length < want-20 || b.length > want+want/4)) {
				t.Fatalf("from %v to %v: found %v at %d, want %d", from, to, found, b.length, want)
			}
			if 2*len(b.nodes) > cap(b.nodes) {
				t.Fatalf("it took %d nodes of %d", len(b.nodes), cap(b.nodes))
			}
			if detours += min(1, len(b.route)-2); want < endless {
				lengths, least = lengths+b.length, least+want
			}
		}
	})
	if detours < 100 || lengths > least+least/500 {
		t.Errorf("%d routes went round something, and all come to %d where %d would do", detours, lengths, least)
	}
}

// sweeps fails if block u, on its way, overlaps terrain or another block. It allows for rounding.
func sweeps(t *rapid.T, b *Board, u int, way Way) {
	stops := slices.Concat([]Point{b.Blocks[u].At}, way.bends[:way.bent], []Point{way.To})
	for i := 1; i < len(stops) && way.bent < len(way.bends); i++ {
		for part := range 50 {
			if p := stops[i-1].along(stops[i], part, 50); !b.fits(u, p, way.half.Minus(Point{3, 3})) {
				t.Fatalf("block %d passes through something at %v, on %v", u, p, stops)
			}
		}
	}
	if b.Go(u, &way); !b.fits(u, way.To, way.half) || way.Length > stride.Open {
		t.Fatalf("block %d ends badly: %+v", u, way)
	}
}

func TestBlocksNeverOverlap(t *testing.T) {
	charges := 0
	rapid.Check(t, func(t *rapid.T) {
		b := newBoard(t, drawTerrain(t)...)
		for u := range b.Blocks {
			b.Blocks[u] = Block{Side: u % 2, Figures: rapid.IntRange(1, 24).Draw(t, "figures"), Files: rapid.IntRange(1, 6).Draw(t, "files")}
			b.Place(u, At(4+7*u, 4+32*(u%2)), Facing(u%4))
		}
		for range 12 {
			goal, direction := drawPoint(t), Facing(rapid.IntRange(0, 3).Draw(t, "direction"))
			for u := range b.On().All() {
				sweeps(t, b, u, b.March(u, goal, 0, stride))
				sweeps(t, b, u, b.Slide(u, direction, base, true))
				b.Watch(u, goal)
				if v := b.Nearest(u, b.On()&^Only(u)); v != None {
					if way, side, reaches := b.Charge(u, v, stride); reaches {
						sweeps(t, b, u, way)
						if met, touching := b.Contact(v, u); !touching || met != side {
							t.Fatalf("%d charged the %v of %d, and met %v, %v", u, side, v, met, touching)
						}
						charges++
					}
				}
			}
		}
	})
	if charges < 100 {
		t.Errorf("only %d charges", charges)
	}
}

func TestRoughGoing(t *testing.T) {
	for y, want := range map[int]int{4: 6, 8: 6, 2: 7} { // the marsh's edge is at 10.5 for its centre
		b := newBoard(t, piece("marsh", Rough, 30, 14, 60, 4))
		stand(t, b, 0, 30, y, North)
		if way := b.March(0, At(30, 38), 0, stride); way.Length != max(want*Scale, 1050-y*Scale) {
			t.Errorf("from %d: %+v", y, way)
		}
	}
	b := newBoard(t, piece("thicket", Rough, 31, 10, 2, 2))
	stand(t, b, 0, 30, 4, North)
	if way := b.March(0, At(30, 38), 0, stride); way.Length != stride.Open || way.bent == 0 {
		t.Errorf("it does not go round a thicket: %+v", way)
	}
}

func TestANarrowPlaceLetsThroughWhatFits(t *testing.T) {
	// Twelve figures in 3 ranks touch the bank. They are across once they have gone 7,
	// but a column of 2 files must go 4 + 6, and one of 1 file 4 + 12.
	for ford, want := range map[int]int{6: 7, 4: 7, 2: 10, 1: 16} {
		for allowance, across := range map[int]bool{want*Scale + 2: true, want*Scale - 10: false} {
			b := newBoard(t, river(ford)...)
			b.Blocks[0] = Block{Figures: 12, Files: 4}
			b.Place(0, Point{30 * Scale, 1650}, North)
			if b.Go(0, new(b.March(0, At(30, 38), 0, Pace{Open: allowance, Rough: allowance}))); (b.Room(0) == 0) != across {
				t.Errorf("a ford of %d, with a move of %d: at %v", ford, allowance, b.Blocks[0].At)
			}
		}
	}
}

func TestABlockFillsANarrowPlace(t *testing.T) {
	b := newBoard(t, river(8)...)
	b.Blocks[0], b.Blocks[2] = Block{Figures: 1, Files: 1}, Block{Figures: 1, Files: 1}
	b.Place(0, At(27, 20), North)
	b.Place(2, At(33, 10), North)
	if way := b.March(2, At(33, 30), 0, far); way.Blocker != 0 || way.To.Y > 19*Scale || b.Room(0) != 8 {
		t.Errorf("it got past: %+v", way)
	}
	if b.Lift(Only(0)); !b.March(2, At(33, 30), 0, far).Arrived {
		t.Error("it cannot cross an empty ford")
	}
}

func TestCharges(t *testing.T) {
	b := newBoard(t)
	stand(t, b, 0, 30, 20, South)
	for i, want := range []Facing{South, West, East} {
		u := 1 + 2*i
		stand(t, b, u, 29, 12, North)
		way, side, reaches := b.Charge(u, 0, far)
		if b.Go(u, &way); !reaches || side != want {
			t.Errorf("charger %d meets side %v, %v", i, side, reaches)
		}
	}
	b = newBoard(t)
	stand(t, b, 0, 30, 20, South)
	stand(t, b, 1, 30, 5, North)
	for move, want := range map[int]bool{12 * Scale: true, 12*Scale - 1: false} {
		if _, _, reaches := b.Charge(1, 0, Pace{Open: move, Rough: move}); reaches != want {
			t.Errorf("with a move of %d: %v", move, reaches)
		}
	}
	b = newBoard(t, river(2)...)
	stand(t, b, 0, 30, 20, South)
	stand(t, b, 1, 22, 15, East)
	if way, side, reaches := b.Charge(1, 0, stride); !reaches || side != South {
		t.Errorf("a unit in a ford is met on side %v: %+v", side, way)
	}
}

// The charger's centre goes from 5 to 17, and its ranks reach 1.5 either way.
func TestRoughGoingLimitsACharge(t *testing.T) {
	const need = 12 * Scale
	for name, c := range map[string]struct {
		y     int
		slows bool
	}{"at its start": {4, true}, "on the way": {11, true}, "at its end": {18, true}, "behind it": {2, false}, "beyond it": {20, false}} {
		for _, slope := range []bool{false, true} {
			ground := piece("ground", Rough, 30, c.y, 60, 3)
			ground.Slope = slope
			b := newBoard(t, ground)
			stand(t, b, 0, 30, 20, South)
			stand(t, b, 1, 30, 5, North)
			for slowed, want := range map[int]bool{need: true, need - 1: !c.slows} {
				pace := Pace{Open: 2 * need, Rough: slowed, Slope: 1}
				if slope {
					pace.Rough, pace.Slope = 1, slowed
				}
				if _, _, reaches := b.Charge(1, 0, pace); reaches != want {
					t.Errorf("with ground %s, slope %v, at %+v: %v", name, slope, pace, reaches)
				}
			}
		}
	}
}

func TestSight(t *testing.T) {
	wood, wall := piece("wood", Rough, 30, 20, 8, 8), piece("wall", Rough, 50, 20, 10, 1)
	wood.BlocksSight, wood.Cover, wall.Cover = true, 1, 2
	for _, c := range []struct {
		x, from, to int
		seen        bool
		cover       int
	}{{30, 5, 35, false, 0}, {30, 5, 20, true, 1}, {30, 20, 35, true, 0}, {50, 5, 35, true, 2}, {50, 19, 35, true, 0}, {10, 5, 35, false, 0}, {20, 5, 35, true, 0}} {
		b := newBoard(t, wood, wall)
		stand(t, b, 0, c.x, c.from, North)
		stand(t, b, 1, c.x, c.to, South)
		stand(t, b, 2, 10, 20, North)
		if seen, cover := b.Sight(0, 1, b.On()); seen != c.seen || cover != c.cover {
			t.Errorf("%+v: %v, %d", c, seen, cover)
		}
	}
}

func TestAThinSlantingWallHasNoHoles(t *testing.T) {
	wall := piece("wall", Impassable, 0, 0, 1, 1)
	if err := wall.Shape.UnmarshalText([]byte("[[0, 0], [60, 39.9], [60, 40], [0, 0.1]]")); err != nil {
		t.Fatal(err)
	}
	if way := newBoard(t, wall).Stroll(At(50, 5), At(10, 35), far); way.Arrived {
		t.Errorf("%+v", way)
	}
}

func TestImpossibleSetUps(t *testing.T) {
	says := func(err error, want string, paths ...string) {
		t.Helper()
		if fault, ok := errors.AsType[*Fault](err); !ok || !strings.Contains(fault.Cause, want) || !slices.Equal(fault.Paths, paths) {
			t.Errorf("%#v, want %q of %v", err, want, paths)
		}
	}
	for want, p := range map[string]Piece{"off the table": piece("p", Open, 59, 5, 4, 4), "above 0": piece("p", Open, 9, 9, 0, 4), "narrower": {Path: "p", Ground: Ground{At: At(9, 9), Size: Point{50, 400}, Narrow: NorthSouth}}} {
		_, err := NewTable(At(60, 40), base, []Piece{p})
		says(err, want, "p")
	}
	b, paths := newBoard(t, river(2)...), []string{"first", "second"}
	stand(t, b, 0, 10, 10, North)
	b.Blocks[1] = b.Blocks[0]
	says(b.Deploy(1, At(12, 11), North, paths), "overlaps", "second", "first")
	says(b.Deploy(1, At(10, 19), North, paths), "overlaps", "second", "river")
	says(b.Deploy(1, At(1, 10), North, paths), "off the table", "second")
}

func TestNearIsWithinForEachBlock(t *testing.T) {
	table, err := NewTable(Point{MaxSize, MaxSize}, base, nil)
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		b, place := table.NewBoard(MaxBlocks, 0), rapid.IntRange(0, MaxSize)
		for u := range b.Blocks {
			b.Blocks[u] = Block{Figures: 1 + u%12, Files: 4}
			b.Enter(u, Point{place.Draw(t, "x"), place.Draw(t, "y")}, North)
		}
		among, block := Set(rapid.Uint64().Draw(t, "among"))&b.On(), rapid.IntRange(0, MaxBlocks-1)
		u := block.Draw(t, "u")
		gap := b.Gap(u, block.Draw(t, "v"))
		for _, length := range []int{0, max(0, gap-1), gap, gap + 1, MaxSize - 1, 10 * MaxSize} {
			for v := range b.Blocks {
				if got := b.Near(u, among, length).Has(v); got != (among.Has(v) && b.Within(u, v, length)) {
					t.Fatalf("%d is %d from %d, and within %d is %v", v, b.Gap(u, v), u, length, got)
				}
			}
		}
	})
}
