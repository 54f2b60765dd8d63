package dice

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// An Expr is a dice expression such as 2d6+1. The zero Expr is the constant 0.
type Expr struct {
	terms    []term
	constant int
	chances  func() []float64 // of each total, from the lowest
}

// A term is count dice, of which the highest (or lowest) keep are added up.
type term struct {
	count, sides, keep int
	lowest, negative   bool
}

// Limits of an expression.
const (
	maxText     = 200
	maxDice     = 100
	maxKeptFrom = 20
	maxSides    = 100
	maxConstant = 1_000_000
)

var termPattern = regexp.MustCompile(`^\s*([+-]?)\s*(?:(\d*)\s*d\s*(\d+)(?:\s*k\s*([hl]?)\s*(\d+))?|(\d+))\s*`)

// Parse reads a sum of dice and whole numbers: d12, 2 D6, 1d3+3, 9+2d6, d6-d6.
// 4d6kh3 keeps the highest three of four dice, and 2d6kl1 the lowest one.
// An expression has at most 100 dice of at most 100 sides, and keeps from at
// most 20.
func Parse(text string) (Expr, error) {
	if len(text) > maxText {
		return Expr{}, fmt.Errorf("a dice expression has at most %d characters", maxText)
	}
	e, err := parse(strings.ToLower(text))
	if err != nil {
		return Expr{}, fmt.Errorf("%q is no dice expression: %w", text, err)
	}
	e.chances = sync.OnceValue(e.convolve)
	return e, nil
}

// MustParse is Parse for a default written in code. It panics on an error.
func MustParse(text string) Expr {
	e, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return e
}

func parse(rest string) (Expr, error) {
	var e Expr
	count := 0
	for first := true; first || rest != ""; first = false {
		m := termPattern.FindStringSubmatch(rest)
		if m == nil || (m[1] == "" && !first) {
			return e, errors.New("write it like d6, 2d6+1 or 4d6kh3")
		}
		rest = rest[len(m[0]):]
		t := term{count: number(m[2], 1), sides: number(m[3], 0), lowest: m[4] == "l", negative: m[1] == "-"}
		if m[6] != "" {
			n := number(m[6], 0)
			if e.constant += t.sign() * n; max(n, e.constant, -e.constant) > maxConstant {
				return e, fmt.Errorf("a number in it is at most %d", maxConstant)
			}
			continue
		}
		t.keep = number(m[5], t.count)
		switch count += t.count; {
		case t.count < 1 || count > maxDice:
			return e, fmt.Errorf("roll 1 to %d dice", maxDice)
		case t.sides < 1 || t.sides > maxSides:
			return e, fmt.Errorf("a die has 1 to %d sides", maxSides)
		case t.keep < 1 || t.keep > t.count:
			return e, fmt.Errorf("keep 1 to %d of the dice", t.count)
		case t.keep < t.count && t.count > maxKeptFrom:
			return e, fmt.Errorf("keep from at most %d dice", maxKeptFrom)
		}
		e.terms = append(e.terms, t)
	}
	return e, nil
}

// number reads digits. Too many of them give a value past every limit.
func number(digits string, absent int) int {
	if digits == "" {
		return absent
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n > maxConstant {
		return maxConstant + 1
	}
	return n
}

func (t term) sign() int {
	if t.negative {
		return -1
	}
	return 1
}

// String returns the expression in its usual spelling, which Parse reads back.
func (e Expr) String() string {
	var b strings.Builder
	for _, t := range e.terms {
		b.WriteString(map[bool]string{false: "+", true: "-"}[t.negative])
		if t.count > 1 {
			b.WriteString(strconv.Itoa(t.count))
		}
		fmt.Fprintf(&b, "d%d", t.sides)
		if t.keep < t.count {
			fmt.Fprintf(&b, "%s%d", map[bool]string{false: "kh", true: "kl"}[t.lowest], t.keep)
		}
	}
	if e.constant != 0 || len(e.terms) == 0 {
		fmt.Fprintf(&b, "%+d", e.constant)
	}
	return strings.TrimPrefix(b.String(), "+")
}

// Span returns the lowest and the highest total.
func (e Expr) Span() (low, high int) {
	low, high = e.constant, e.constant
	for _, t := range e.terms {
		least, most := t.sign()*t.keep, t.sign()*t.keep*t.sides
		low, high = low+min(least, most), high+max(least, most)
	}
	return low, high
}

// Roll rolls e. Enumeration follows one path for each total.
func (s *Source) Roll(e Expr) int {
	if s.enumerating() && len(e.terms) > 0 {
		low, _ := e.Span()
		return low + s.rig.weighted(e.chances())
	}
	total := e.constant
	for _, t := range e.terms {
		total += t.sign() * t.roll(s)
	}
	return total
}

// Faces rolls the dice that Roll would, and lists them all. It allocates.
func (s *Source) Faces(e Expr) (faces []int) {
	for _, t := range e.terms {
		for range t.count {
			faces = append(faces, s.Die(t.sides))
		}
	}
	return faces
}

// AtMost rolls e and reports whether it comes to limit or less. The total is for
// a trace only: enumeration follows one passing and one failing total.
func (s *Source) AtMost(e Expr, limit int) (total int, passed bool) {
	if !s.enumerating() || len(e.terms) == 0 {
		total = s.Roll(e)
		return total, total <= limit
	}
	var chances [2]float64
	low, _ := e.Span()
	for i, p := range e.chances() {
		chances[max(0, min(1, low+i-limit))] += p
	}
	total = limit + s.rig.weighted(chances[:])
	return total, total <= limit
}

func (t term) roll(s *Source) int {
	sum := 0
	if t.keep == t.count {
		for range t.count {
			sum += s.Die(t.sides)
		}
		return sum
	}
	var sorted [maxKeptFrom]int
	for i := range t.count {
		face := s.Die(t.sides)
		for ; i > 0 && sorted[i-1] > face; i-- {
			sorted[i] = sorted[i-1]
		}
		sorted[i] = face
	}
	kept := sorted[t.count-t.keep : t.count]
	if t.lowest {
		kept = sorted[:t.keep]
	}
	for _, face := range kept {
		sum += face
	}
	return sum
}
