package saga

// Notes are sums that a commander has done before. Each depends on its key alone,
// so keeping them from game to game changes nothing but the time that a game takes.
type notes struct {
	outlooks notebook[int]
	boons    notebook[boons]
}

// Boons are what each ability of a board adds to a bout, for as many as most boards have.
type boons [12]int16

type notebook[T int | boons] [1 << noteBits]struct {
	key  uint64
	note T
}

const noteBits = 11

// recall returns the place for the note on a role in a situation, and whether it holds that note already.
func (n *notebook[T]) recall(situation uint64, role int) (note *T, found bool) {
	key := situation | uint64(role)
	page := &n[key*0x9e3779b97f4a7c15>>(64-noteBits)]
	found, page.key = page.key == key && situation != 0, key
	return &page.note, found
}
