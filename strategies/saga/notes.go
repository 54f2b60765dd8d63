package saga

// Notes are sums that a commander has done before. Each depends on its key alone,
// so keeping them from game to game changes nothing but the time that a game takes.
type notes [1 << noteBits]struct {
	key   uint64
	worth int
}

const noteBits = 12

// What a note is about: the outlook of a bout, or what an ability adds to it for a role.
const outlookNote = 255

func abilityNote(ability, role int) uint8 { return uint8(2*ability + role) }

// recall returns the place for a note about a situation, and whether it holds that note already.
func (n *notes) recall(situation uint64, about uint8) (worth *int, found bool) {
	key := situation | uint64(about)
	note := &n[key*0x9e3779b97f4a7c15>>(64-noteBits)]
	found, note.key = note.key == key && situation != 0, key
	return &note.worth, found
}
