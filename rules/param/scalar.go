package param

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

var (
	wholePattern   = regexp.MustCompile(`^([+-]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:e[+-]?\d{1,2})?) ?([kmb]?)$`)
	groupedPattern = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}((,\d{3})+|( \d{3})+)$|^[+-]?\d+(_\d+)+$`)
	dottedPattern  = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\.\d{3})+$`)
	ungroup        = strings.NewReplacer(",", "", " ", "", "_", "")
)

// ParseWhole reads a whole number in low..high, written as 1000000, 1e6, 1M,
// 1_000_000 or 1,000,000. The suffixes are k, M and B. Leading zeros do not
// make it octal. 1.000 is refused, as it is 1 in some countries and 1000 in others.
func ParseWhole(text string, low, high int64) (int64, error) {
	plain := strings.ToLower(strings.Join(strings.Fields(text), " "))
	if dottedPattern.MatchString(plain) {
		return 0, fmt.Errorf("%s is ambiguous: write the number without dots", Quote(text))
	}
	if groupedPattern.MatchString(plain) {
		plain = ungroup.Replace(plain)
	}
	n := new(big.Rat)
	m := wholePattern.FindStringSubmatch(plain)
	if m != nil {
		n.SetString(m[1])
		n.Mul(n, big.NewRat(map[string]int64{"": 1, "k": 1e3, "m": 1e6, "b": 1e9}[m[2]], 1))
	}
	if m == nil || !n.IsInt() {
		return 0, fmt.Errorf("%s is not a whole number (want %d..%d)", Quote(text), low, high)
	}
	if whole := n.Num(); whole.IsInt64() && whole.Int64() >= low && whole.Int64() <= high {
		return whole.Int64(), nil
	}
	return 0, fmt.Errorf("%s is out of range (want %d..%d)", strings.TrimSpace(text), low, high)
}

// ParseBool reads true, yes or on, and false, no or off.
func ParseBool(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "y", "on", "1":
		return true, nil
	case "false", "no", "n", "off", "0":
		return false, nil
	}
	return false, fmt.Errorf("%s is not true or false; did you mean %q?",
		Quote(text), nearest(text, []string{"true", "false", "yes", "no"}))
}
