package troll

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"example.com/holmgang/rules/param"
	"example.com/holmgang/rules/troll"
)

// readMix reads ATTACKS/DEFENCES, each a list of CARD or CARD:WEIGHT.
func readMix(text string, cards troll.Cards) (troll.Strategy, error) {
	var s troll.Strategy
	halves := strings.Split(text, "/")
	if len(halves) != 2 {
		return s, fmt.Errorf("%s is no mix: write attacks, one slash, then defences, such as swing:2,cut:1/parry "+
			"(inside {…} in a file, put it in quotes)", param.Quote(text))
	}
	var attacks, defences string
	var err error
	if s.Attack, attacks, err = readHalf(halves[0], "attack card", cards.Attacks); err != nil {
		return s, err
	}
	if s.Defence, defences, err = readHalf(halves[1], "defence card", cards.Defences); err != nil {
		return s, err
	}
	s.Name = attacks + "/" + defences
	return s, nil
}

// A weight is a whole number or a decimal. Percent signs are allowed on all of
// a list's weights or on none; they must add up to 100, give or take 1 for rounding.
var weightPattern = regexp.MustCompile(`^(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})\s*(%?)$`)

// readHalf returns a mix in its lowest terms, and its usual spelling.
func readHalf(text, what string, cards []troll.Card) (troll.Mix, string, error) {
	var mix troll.Mix
	names := cardNames(cards)
	weights := make([]*big.Rat, len(cards))
	percents, items := 0, strings.Split(text, ",")
	for _, item := range items {
		name, weight, weighted := strings.Cut(item, ":")
		i, err := param.Match(what, strings.TrimSpace(name), names)
		if err != nil {
			return mix, "", err
		}
		if weights[i] != nil {
			return mix, "", fmt.Errorf("the %s %s is in the mix twice", what, names[i])
		}
		weights[i] = big.NewRat(1, 1)
		if weighted {
			m := weightPattern.FindStringSubmatch(strings.TrimSpace(weight))
			if m == nil {
				return mix, "", fmt.Errorf("the weight %s of %s is not a number of 0 or more", param.Quote(weight), names[i])
			}
			weights[i].SetString(m[1])
			percents += len(m[2])
		}
	}
	if percents != 0 && percents != len(items) {
		return mix, "", fmt.Errorf("give every %s a percentage, or none of them", what)
	}
	if total := totalOf(weights); percents > 0 && (total < 99 || total > 101) {
		return mix, "", fmt.Errorf("the percentages of the %ss add up to %g, not 100", what, total)
	}
	mix, err := lowestTerms(weights)
	if err != nil {
		return mix, "", fmt.Errorf("the weights of the %ss %w", what, err)
	}
	return mix, spell(mix, names), nil
}

func totalOf(weights []*big.Rat) float64 {
	var total big.Rat
	for _, w := range weights {
		if w != nil {
			total.Add(&total, w)
		}
	}
	nearest, _ := total.Float64()
	return nearest
}

func cardNames(cards []troll.Card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.Name
	}
	return names
}

// lowestTerms scales weights of up to nine decimals to the smallest whole numbers.
func lowestTerms(weights []*big.Rat) (troll.Mix, error) {
	var mix troll.Mix
	whole := make([]big.Int, len(weights))
	var divisor, total big.Int
	for i, w := range weights {
		if w != nil {
			whole[i].Set(w.Mul(w, big.NewRat(1e9, 1)).Num())
			divisor.GCD(nil, nil, &divisor, &whole[i])
		}
	}
	if divisor.Sign() == 0 {
		return mix, errors.New("are all 0")
	}
	for i := range whole {
		total.Add(&total, whole[i].Div(&whole[i], &divisor))
		mix[i] = uint32(whole[i].Uint64())
	}
	if total.Cmp(big.NewInt(1e9)) > 0 {
		return mix, errors.New("are too fine: as whole numbers they may add up to a billion")
	}
	return mix, nil
}

func spell(mix troll.Mix, names []string) string {
	var plain, weighted []string
	even := true
	for i, name := range names {
		if mix[i] > 0 {
			plain, weighted = append(plain, name), append(weighted, fmt.Sprintf("%s:%d", name, mix[i]))
			even = even && mix[i] == 1
		}
	}
	if even {
		return strings.Join(plain, ",")
	}
	return strings.Join(weighted, ",")
}
