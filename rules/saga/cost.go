package saga

import (
	"fmt"
	"strings"

	"example.com/holmgang/rules/param"
)

// Faces is a set of the faces of a command die.
type Faces uint8

// The faces.
const (
	Common Faces = 1 << iota
	Uncommon
	Rare
	anyFace = Common | Uncommon | Rare
)

const faceLetters = "CUR"

// A cost is up to three dice, each of which may show any of some faces.
type cost struct{ dice [3]Faces }

func (c cost) count() int {
	return when(c.dice[0] > 0, 1) + when(c.dice[1] > 0, 1) + when(c.dice[2] > 0, 1)
}

// Spelling returns a cost such as C+U, C/R or any.
func (c cost) Spelling() string {
	var dice []string
	for _, faces := range c.dice[:c.count()] {
		var letters []string
		for i, letter := range faceLetters {
			if faces>>i&1 > 0 {
				letters = append(letters, string(letter))
			}
		}
		if dice = append(dice, strings.Join(letters, "/")); faces == anyFace {
			dice[len(dice)-1] = "any"
		}
	}
	return strings.Join(dice, "+")
}

var faceNames = map[string]Faces{"c": Common, "u": Uncommon, "r": Rare, "common": Common, "uncommon": Uncommon, "rare": Rare, "any": anyFace}

func (c *cost) UnmarshalText(text []byte) error {
	dice := strings.Split(strings.ReplaceAll(strings.ToLower(string(text)), " or ", "/"), "+")
	*c = cost{}
	for i, die := range dice {
		for name := range strings.SplitSeq(die, "/") {
			faces := faceNames[strings.TrimSpace(name)]
			if faces == 0 || len(dice) > len(c.dice) {
				return fmt.Errorf("%s is no cost: write up to three dice, such as R, C+U, C/U (either) or any", param.Quote(string(text)))
			}
			c.dice[i] |= faces
		}
	}
	return nil
}

func costs(text string) (c cost) {
	if err := c.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return c
}

// A Purse is command dice that are yet to be placed. It has a byte for each set
// of faces, which counts the dice that show one of them, less the costs that can
// be met only from them. By Hall's theorem the dice can be arranged to meet all
// the costs just when no byte is negative.
type Purse uint64

const purseSigns = 0x8080_8080_8080_8080

// A Price is a cost, as it comes off a Purse.
type Price uint64

func (c cost) price() (p Price) {
	for set := range anyFace + 1 {
		for _, faces := range c.dice[:c.count()] {
			p += Price(when(faces&^set == 0, 1)) << (8 * set)
		}
	}
	return p
}

// purseOf returns the purse of so many common, uncommon and rare dice.
func purseOf(faces [3]int) Purse {
	return purseSigns + Purse(faces[0])*0x0100_0100_0100_0100 + Purse(faces[1])*0x0101_0000_0101_0000 + Purse(faces[2])*0x0101_0101_0000_0000
}

// Pay takes a price out of the purse, if it can be met together with all that has been paid.
func (p *Purse) Pay(price Price) bool {
	left := *p - Purse(price)
	if left&purseSigns != purseSigns {
		return false
	}
	*p = left
	return true
}

var oneDie = [...]Price{Common: cost{[3]Faces{Common}}.price(), Uncommon: cost{[3]Faces{Uncommon}}.price(), Rare: cost{[3]Faces{Rare}}.price()}

// Spare counts the dice of a face that could be taken away, and still leave all that has been paid.
func (p Purse) Spare(face Faces) (dice int) {
	for p.Pay(oneDie[face]) {
		dice++
	}
	return dice
}

// Dice counts the dice left.
func (p Purse) Dice() int { return int(p >> 56 & 0x7f) }

// Dice counts the dice of a price.
func (p Price) Dice() int { return int(p >> 56) }
