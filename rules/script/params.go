package script

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/holmgang/rules/dice"
	"example.com/holmgang/rules/param"
)

// apply sets the variant's parameters.
func (v *variant) apply(settings []param.Setting) (*param.Sheet, error) {
	var fields []reflect.StructField
	var defaults []reflect.Value
	for i, d := range v.declared {
		value, within := d.held()
		tag := fmt.Sprintf("param:%q range:%q basis:%q doc:%q", d.path, within, d.basis, d.meaning)
		fields, defaults = append(fields, reflect.StructField{Name: fmt.Sprint("F", i), Type: value.Type(), Tag: reflect.StructTag(tag)}), append(defaults, value)
	}
	config := reflect.New(reflect.StructOf(fields)).Elem()
	for i, value := range defaults {
		config.Field(i).Set(value)
	}
	sheet, err := param.ApplyTo(config, settings)
	if err != nil {
		return nil, err
	}
	v.params = &group{members: starlark.StringDict{}}
	for i, d := range v.declared {
		if side := slices.Index(strategyPaths[:], d.path); side >= 0 {
			err = v.readStrategy(sheet, side)
		} else if value, fault := d.read(sheet, &sheet.Params[i]); fault != nil {
			err = fault
		} else {
			v.params.add(d.path, value)
		}
		if err != nil {
			return nil, err
		}
	}
	v.maxSteps = int(config.Field(len(fields) - 1).Int())
	sheet.Warnings = append(sheet.Warnings, sheet.Ignored(v.idle)...)
	for i, p := range sheet.Params {
		if d := v.declared[i]; p.Kind == param.Text && p.Levels == nil && d.value.Type() == "string" && p.Value != p.Default && v.outline.words[p.Value.String()] == 0 {
			sheet.Warnings = append(sheet.Warnings, fmt.Sprintf("%s is %s, which the script never mentions: is it spelt right?", p.Path, param.Quote(p.Value.String())))
		}
	}
	return sheet, nil
}

var dicePattern = regexp.MustCompile(`(?i)d\s*\d`)

// held returns a parameter's default as package param holds it, and its range.
func (d *declaration) held() (reflect.Value, string) {
	switch value := d.value.(type) {
	case starlark.Bool:
		return reflect.ValueOf(bool(value)), ""
	case starlark.Int:
		n, _ := value.Int64() // it has been checked
		return reflect.ValueOf(n), fmt.Sprint(d.low, "..", d.high)
	case starlark.String:
		if e, err := dice.Parse(string(value)); err == nil && d.choices == nil && dicePattern.MatchString(string(value)) {
			return reflect.ValueOf(e), fmt.Sprint(-mostWhole, "..", mostWhole)
		}
		return reflect.ValueOf(string(value)), "text"
	}
	text, _ := spell(d.value) // it has been checked
	return reflect.ValueOf(text), map[bool]string{true: "a number", false: "a list, such as [1, 2]"}[d.value.Type() == "float"]
}

// spell writes a value that a parameter may have.
func spell(v starlark.Value) (string, error) {
	switch v := v.(type) {
	case starlark.Bool, starlark.Int, starlark.String:
		return v.String(), nil
	case starlark.Float:
		if !math.IsNaN(float64(v)) && !math.IsInf(float64(v), 0) {
			return strconv.FormatFloat(float64(v), 'g', -1, 64), nil
		}
	case starlark.Tuple, *starlark.List:
		if _, err := encode(nil, plainOf(v, 0), true); err == nil {
			return listOf(plainOf(v, 0)).String(), nil
		}
	}
	return "", fmt.Errorf("a parameter is a number, True or False, text in quotes, or a short list of them, and not this %s", v.Type())
}

// plainOf turns lists into tuples, three deep, so that a parameter can be part of a state.
func plainOf(v starlark.Value, depth int) starlark.Value {
	switch v.(type) {
	case starlark.Tuple, *starlark.List:
		if depth < 3 && starlark.Len(v) <= mostNames {
			var items starlark.Tuple
			for item := range starlark.Elements(v.(starlark.Iterable)) {
				items = append(items, plainOf(item, depth+1))
			}
			return items
		}
	}
	return v
}

func listOf(v starlark.Value) starlark.Value {
	items, ok := v.(starlark.Tuple)
	if !ok {
		return v
	}
	list := make([]starlark.Value, len(items))
	for i, item := range items {
		list[i] = listOf(item)
	}
	return starlark.NewList(list)
}

// read returns a parameter as the script sees it, and tidies its line of the sheet.
func (d *declaration) read(sheet *param.Sheet, p *param.Param) (starlark.Value, error) {
	text := p.Value.String()
	switch kind := d.value.Type(); {
	case kind == "bool":
		return starlark.Bool(text == "true"), nil
	case kind == "int":
		n, _ := strconv.Atoi(text) // package param wrote it
		// With no range of its own, the values that are worth trying are those near it.
		if d.low == -mostWhole {
			p.Levels[0], p.Range = strconv.Itoa(max(d.low, min(0, n-1, 2*n))), "a whole number"
		}
		if d.high == mostWhole {
			p.Levels[1], p.Range = strconv.Itoa(min(d.high, max(n+3, 2*n))), "a whole number"
		}
		if d.bounded && p.Range == "a whole number" {
			p.Range = map[bool]string{true: fmt.Sprint(d.low, " or more"), false: fmt.Sprint(d.high, " or less")}[d.high == mostWhole]
		}
		return starlark.MakeInt(n), nil
	case p.Kind == param.Dice:
		low, _ := dice.MustParse(text).Span() // package param wrote it
		p.Range, p.Levels[0] = "dice", strconv.Itoa(min(0, low))
		if p.Value == p.Default {
			return d.value, nil
		}
		return starlark.String(text), nil
	case d.choices != nil:
		i, err := sheet.Choose(d.path, "value", d.choices)
		p.Kind, p.Range = param.Named, strings.Join(d.choices, ", ")
		return starlark.String(d.choices[i]), err
	case kind == "string":
		return starlark.String(text), nil
	}
	v, err := d.parse(text)
	if err == nil {
		text, err = spell(v)
	}
	if err != nil {
		return nil, sheet.Blame(d.path, fmt.Errorf("%s is not %s", param.Quote(p.Value.String()), p.Range))
	}
	if x, ok := v.(starlark.Float); ok {
		sheet.Count(d.path, text)
		return x, nil
	}
	sheet.Respell(d.path, text)
	if v = plainOf(v, 0); d.value.Type() == "list" {
		v = listOf(v)
		v.Freeze()
	}
	return v, nil
}

// parse reads a fraction or a list.
func (d *declaration) parse(text string) (starlark.Value, error) {
	if d.value.Type() == "float" {
		number, percent := strings.CutSuffix(text, "%")
		x, err := strconv.ParseFloat(strings.TrimSpace(number)+map[bool]string{true: "e-2"}[percent], 64)
		return starlark.Float(x), err
	}
	written, err := new(syntax.FileOptions).ParseExpr("", text, 0)
	if err != nil {
		return nil, err
	}
	v, err := literal(written)
	if _, isList := v.(starlark.Tuple); !isList {
		return nil, errNoList
	}
	return v, err
}

var errNoList = errors.New("no list")

// literal reads a list without running anything. A bare word is text, as in a study file.
func literal(written syntax.Expr) (starlark.Value, error) {
	var items []syntax.Expr
	switch e := written.(type) {
	case *syntax.Ident:
		if b, err := strconv.ParseBool(e.Name); err == nil && len(e.Name) > 1 {
			return starlark.Bool(b), nil
		}
		return starlark.String(e.Name), nil
	case *syntax.Literal:
		return starlark.EvalExprOptions(new(syntax.FileOptions), new(starlark.Thread), e, nil)
	case *syntax.UnaryExpr:
		if x, ok := e.X.(*syntax.Literal); ok {
			return starlark.EvalExprOptions(new(syntax.FileOptions), new(starlark.Thread), &syntax.UnaryExpr{Op: e.Op, X: x}, nil)
		}
		return nil, errNoList
	case *syntax.ParenExpr:
		return literal(e.X)
	case *syntax.ListExpr:
		items = e.List
	case *syntax.TupleExpr:
		items = e.List
	default:
		return nil, errNoList
	}
	list := make(starlark.Tuple, len(items))
	for i, item := range items {
		var err error
		if list[i], err = literal(item); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (v *variant) readStrategy(sheet *param.Sheet, side int) error {
	path, names := strategyPaths[side], []string(nil)
	for _, s := range v.game.strategies() {
		names = append(names, s.Name)
	}
	p, _ := sheet.Find(path)
	if f, ok := v.globals[p.Value.String()].(*starlark.Function); ok && !slices.Contains(names, p.Value.String()) {
		if !takes(f, 3) {
			return sheet.Blame(path, faultAt(f.Position(), fmt.Errorf("a strategy is written as \"def %s(p, state, options):\"", f.Name())))
		}
		names = append(names, p.Value.String())
	}
	i, err := sheet.Choose(path, "strategy", names)
	if err != nil {
		return err
	}
	sheet.Params[len(sheet.Params)-3+side].Range = strings.Join(names, ", ")
	v.strategies[side], _ = v.globals[names[i]].(*starlark.Function)
	if v.optimal[side] = names[i] == optimal && v.strategies[side] == nil; v.optimal[side] && v.goals == nil {
		return sheet.Blame(path, errors.New("the script has no outcome or metric to play for"))
	}
	return nil
}

// idle says why a changed parameter does nothing, or returns "".
func (v *variant) idle(path []string) string {
	switch whole := strings.Join(path, "."); {
	case slices.Contains(strategyPaths[:], whole):
		return map[bool]string{true: "the script never calls choose"}[v.outline.words["choose"] == 0]
	case whole != maxStepsPath && len(path) == 1 && v.outline.words[whole] == 1 && v.outline.words["getattr"] == 0 && !v.outline.indexesParams():
		return "the script never reads it"
	}
	return ""
}

// A group is the p that a script is given, or a part of it such as p.a.
type group struct {
	path    string // ends in a dot, but for p itself
	members starlark.StringDict
}

func (g *group) add(path string, v starlark.Value) {
	name, rest, nested := strings.Cut(path, ".")
	if !nested {
		g.members[name] = v
		return
	}
	if !g.members.Has(name) {
		g.members[name] = &group{g.path + name + ".", starlark.StringDict{}}
	}
	g.members[name].(*group).add(rest, v)
}

func (g *group) String() string        { return strings.TrimSuffix("p."+g.path, ".") }
func (*group) Type() string            { return "group of parameters" }
func (*group) Freeze()                 {}
func (*group) Truth() starlark.Bool    { return true }
func (g *group) Hash() (uint32, error) { return starlark.String(g.path).Hash() }
func (g *group) AttrNames() []string   { return g.members.Keys() }

func (g *group) Attr(name string) (starlark.Value, error) {
	if v, ok := g.members[name]; ok {
		return v, nil
	}
	near, _ := param.Near(name, g.AttrNames())
	return nil, fmt.Errorf("unknown parameter %s; did you mean %q?", param.Quote(g.path+name), g.path+near)
}

// Get lets a script write p["a"], or p["a.hits"].
func (g *group) Get(key starlark.Value) (starlark.Value, bool, error) {
	name, rest, nested := strings.Cut(label(key), ".")
	v, err := g.Attr(name)
	if inner, ok := v.(*group); ok && nested {
		return inner.Get(starlark.String(rest))
	} else if err == nil && nested {
		return nil, false, nil
	}
	return v, err == nil, err
}
