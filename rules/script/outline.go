package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// These name built-ins that no script can spell.
const returnMark, ruleMark, repeatMark = "return value", "call rule", "repeat count"

// An outline is what can be told of a script without running it. It goes by names alone.
type outline struct {
	tree      *syntax.File
	functions map[string]*syntax.DefStmt // of the top level
	mentions  map[string]map[string]bool // by function: the names in it
	calls     map[string][]*syntax.CallExpr
	words     map[string]int // how often each name and each string occurs
	own       starlark.StringDict
}

func newOutline(tree *syntax.File, own starlark.StringDict) *outline {
	o := &outline{tree, map[string]*syntax.DefStmt{}, map[string]map[string]bool{}, map[string][]*syntax.CallExpr{}, map[string]int{}, own}
	for _, statement := range tree.Stmts {
		names := map[string]bool{}
		def, _ := statement.(*syntax.DefStmt)
		if def != nil {
			o.functions[def.Name.Name], o.mentions[def.Name.Name] = def, names
		}
		syntax.Walk(statement, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.Ident:
				o.words[n.Name]++
				names[n.Name] = names[n.Name] || def == nil || n != def.Name
			case *syntax.Literal:
				if text, ok := n.Value.(string); ok {
					o.words[text]++
				}
			case *syntax.CallExpr:
				if name, ok := n.Fn.(*syntax.Ident); ok {
					o.calls[name.Name] = append(o.calls[name.Name], n)
				}
			}
			return true
		})
	}
	return o
}

// reaches returns the names that a function mentions, itself or through others.
func (o *outline) reaches(function string) map[string]bool {
	seen := map[string]bool{}
	for queue := []string{function}; len(queue) > 0; queue = queue[1:] {
		for name, mentioned := range o.mentions[queue[0]] {
			if mentioned && !seen[name] {
				seen[name], queue = true, append(queue, name)
			}
		}
	}
	return seen
}

// isRule reports whether the calls of a function are worth merging, as it rolls.
func (o *outline) isRule(function string) bool {
	names := o.reaches(function)
	return o.own.Has(ruleMark) && slices.ContainsFunc(throwNames[:], func(name string) bool { return names[name] })
}

// rewrite sends each call of a rule through ruleMark, and through returnMark
// what is returned by the functions that the script does not call itself.
// Products go through repeatMark, as they may repeat a list.
func (o *outline) rewrite() {
	syntax.Walk(o.tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.BinaryExpr:
			if n.Op == syntax.STAR && !isSmall(n.X) && !isSmall(n.Y) { // a walk cannot replace the node itself
				n.X, n.Y = marked(repeatMark, n.OpPos, n.X, n.Y), &syntax.Literal{Token: syntax.INT, TokenPos: n.OpPos, Value: int64(1)}
			}
		case *syntax.AssignStmt:
			if name, ok := n.LHS.(*syntax.Ident); ok && n.Op == syntax.STAR_EQ {
				n.Op, n.RHS = syntax.EQ, marked(repeatMark, n.OpPos, new(*name), n.RHS)
			}
		}
		return true
	})
	for name, def := range o.functions {
		if o.calls[name] == nil {
			markReturns(def.Body)
		} else if o.isRule(name) {
			for _, call := range o.calls[name] {
				call.Fn, call.Args = &syntax.Ident{NamePos: syntax.Start(call), Name: ruleMark}, append([]syntax.Expr{call.Fn}, call.Args...)
			}
		}
	}
}

func isSmall(e syntax.Expr) bool {
	if literal, ok := e.(*syntax.Literal); ok {
		n, whole := literal.Value.(int64)
		return whole && n <= 12
	}
	return false
}

func marked(mark string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: mark}, Lparen: at, Args: args, Rparen: at}
}

func markReturns(statements []syntax.Stmt) {
	for _, statement := range statements {
		switch s := statement.(type) {
		case *syntax.ForStmt:
			markReturns(s.Body)
		case *syntax.WhileStmt:
			markReturns(s.Body)
		case *syntax.IfStmt:
			markReturns(s.True)
			markReturns(s.False)
		case *syntax.ReturnStmt:
			if s.Result != nil {
				s.Result = marked(returnMark, s.Return, s.Result)
			}
		}
	}
}

// literals returns the strings that a built-in is given as its first argument.
func (o *outline) literals(builtin string) (texts []*syntax.Literal) {
	for _, call := range o.calls[builtin] {
		if len(call.Args) > 0 && o.functions[builtin] == nil {
			if text, ok := call.Args[0].(*syntax.Literal); ok && text.Token == syntax.STRING {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// dropped returns a call of a built-in whose value is thrown away, or nil.
func (o *outline) dropped(builtin string) (call syntax.Expr) {
	syntax.Walk(o.tree, func(n syntax.Node) bool {
		if s, ok := n.(*syntax.ExprStmt); ok && call == nil && o.functions[builtin] == nil &&
			slices.ContainsFunc(o.calls[builtin], func(c *syntax.CallExpr) bool { return c == s.X }) {
			call = s.X
		}
		return true
	})
	return call
}

// comparedWhole returns where the pair that choose gives is compared with a string or a number, which it never equals, or nil.
func (o *outline) comparedWhole() (comparison syntax.Expr) {
	isChoice := func(e syntax.Expr) bool {
		return slices.ContainsFunc(o.calls["choose"], func(c *syntax.CallExpr) bool { return c == e })
	}
	for _, statement := range o.tree.Stmts {
		pairs := map[string]bool{} // the names that hold one
		syntax.Walk(statement, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.AssignStmt:
				if name, ok := n.LHS.(*syntax.Ident); ok {
					pairs[name.Name] = isChoice(n.RHS)
				}
			case *syntax.BinaryExpr:
				name, _ := n.X.(*syntax.Ident)
				if _, literal := n.Y.(*syntax.Literal); literal && (n.Op == syntax.EQL || n.Op == syntax.NEQ) && comparison == nil &&
					o.functions["choose"] == nil && (isChoice(n.X) || (name != nil && pairs[name.Name])) {
					comparison = n
				}
			}
			return true
		})
	}
	return comparison
}

// assignment returns the last statement of the top level that gives a name its value, or nil.
func (o *outline) assignment(name string) (last *syntax.AssignStmt) {
	for _, statement := range o.tree.Stmts {
		if s, ok := statement.(*syntax.AssignStmt); ok {
			if target, ok := s.LHS.(*syntax.Ident); ok && target.Name == name {
				last = s
			}
		}
	}
	return last
}

// placeOf returns where a name of the top level gets its value.
func (o *outline) placeOf(name string) syntax.Position {
	if s := o.assignment(name); s != nil {
		return s.OpPos
	}
	return syntax.MakePosition(&o.tree.Path, 1, 1)
}

// indexesParams reports whether the script may read a parameter by a name that it works out.
func (o *outline) indexesParams() (does bool) {
	syntax.Walk(o.tree, func(n syntax.Node) bool {
		if e, ok := n.(*syntax.IndexExpr); ok {
			name, _ := e.X.(*syntax.Ident)
			does = does || (name != nil && name.Name == "p")
		}
		return true
	})
	return does
}
