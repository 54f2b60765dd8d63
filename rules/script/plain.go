package script

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode"

	"go.starlark.net/starlark"
)

// A key is a plain value as bytes: equal keys are equal values. Its first byte is one of these.
const (
	isNone = iota
	isFalse
	isTrue
	isInt
	isString
	isTuple
	// The rest may pass between a script's functions, but are in no state.
	isEnding
	isFloat
	isParams
)

// longestKey bounds a state, in bytes. A small number takes two.
const longestKey = 10_000

var errLongKey = fmt.Errorf("it is larger than the limit of %d bytes, or about %d numbers", longestKey, longestKey/2)

// encode appends a plain value to a key. With loose it takes all the kinds.
func encode(key []byte, v starlark.Value, loose bool) (_ []byte, err error) {
	if len(key) > longestKey {
		return nil, errLongKey
	}
	switch v := v.(type) {
	case starlark.Int:
		if n, ok := v.Int64(); ok {
			return binary.AppendVarint(append(key, isInt), n), nil
		}
		return nil, errors.New("it holds a number of over 18 digits")
	case starlark.Tuple:
		key = binary.AppendUvarint(append(key, isTuple), uint64(len(v)))
		for i := 0; i < len(v) && err == nil; i++ {
			key, err = encode(key, v[i], loose)
		}
		return key, err
	case starlark.Bool:
		return append(key, byte(isFalse+bit(bool(v)))), nil
	case starlark.String:
		if len(key)+len(v) > longestKey {
			return nil, errLongKey
		}
		return append(binary.AppendUvarint(append(key, isString), uint64(len(v))), v...), nil
	case starlark.NoneType:
		return append(key, isNone), nil
	case ending:
		if loose {
			return append(key, isEnding, byte(v)), nil
		}
		return nil, errors.New("it holds an end(…), which must be returned by itself")
	case starlark.Float:
		if loose {
			return binary.LittleEndian.AppendUint64(append(key, isFloat), math.Float64bits(float64(v))), nil
		}
		return nil, fmt.Errorf("it holds the fraction %s: divide with // and not /", v)
	case *group:
		if loose {
			return append(append(append(key, isParams), v.path...), 0), nil
		}
	case *starlark.List:
		return nil, errors.New("it holds a list: write (…) and not […], or put tuple(…) round it")
	}
	return nil, fmt.Errorf("it holds a %s", v.Type())
}

// decode returns the first value of a key that is not loose, and the rest of the key.
func decode(key string) (starlark.Value, string) {
	tag, key := key[0], key[1:]
	switch tag {
	case isNone:
		return starlark.None, key
	case isFalse, isTrue:
		return starlark.Bool(tag == isTrue), key
	}
	head := []byte(key[:min(len(key), binary.MaxVarintLen64)])
	if tag == isInt {
		n, size := binary.Varint(head)
		return starlark.MakeInt64(n), key[size:]
	}
	n, size := binary.Uvarint(head)
	if key = key[size:]; tag == isString {
		return starlark.String(key[:n]), key[n:]
	}
	items := make(starlark.Tuple, n)
	for i := range items {
		items[i], key = decode(key)
	}
	return items, key
}

func decoded(key string) starlark.Value {
	v, _ := decode(key)
	return v
}

// An ending is what end returns: the index of an outcome.
type ending uint8

func (ending) String() string          { return "end(…)" }
func (ending) Type() string            { return "end" }
func (ending) Freeze()                 {}
func (ending) Truth() starlark.Bool    { return true }
func (e ending) Hash() (uint32, error) { return uint32(e), nil }

// longestLine bounds a script's own text in a message or a replay, in bytes.
const longestLine = 1000

func isControl(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }

// oneLine makes a script's text fit to print.
func oneLine(text string) string {
	if len(text) > longestLine {
		text = text[:longestLine] + "…"
	}
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool { return isControl(r) || r == ' ' }), " ")
}

// show writes a value as the script would.
func show(v starlark.Value) string { return oneLine(v.String()) }

// label writes a value for a reader: a string has no quotes.
func label(v starlark.Value) string {
	if text, ok := v.(starlark.String); ok && oneLine(string(text)) != "" {
		return oneLine(string(text))
	}
	return show(v)
}
