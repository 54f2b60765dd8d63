package saga

import (
	"slices"
	"strconv"
	"strings"

	"example.com/holmgang/rules/field"
	"example.com/holmgang/rules/internal/words"
)

// An army is one side's warbands, and how they are led.
type army struct {
	Staff staff `param:""`
	Force force `param:""`
}

// A staff is how an army is led in one battle.
type staff struct {
	Plan   string       `param:"plan" range:"one of its plans" doc:"the plan that this side plays"`
	Facing field.Facing `param:"facing" doc:"the way that its units face"`
	Plans  []plan       `param:"plans" entries:"1..32"`
}

func staffOf(facing field.Facing, plans []Plan) staff {
	s := staff{Plan: plans[0].Name, Facing: facing}
	for _, p := range plans {
		s.Plans = append(s.Plans, plan{p.Name, p.Orders})
	}
	return s
}

type plan struct {
	Name   string
	Orders string `param:"orders" range:"a list of orders" doc:"the orders of the plan {1}"`
}

// A force is an army's roster.
type force struct {
	Warbands []host   `param:"warbands" entries:"1..4" basis:"source"`
	Points   int      `param:"points" range:"1..48" basis:"source" doc:"the side's points: fewer than its warbands' leave figures at home, and more buy extra units"`
	Extra    string   `param:"extra" range:"one of the troops" doc:"what those extra units are made of"`
	Units    []muster `param:"units" entries:"1..28"`
}

// Default gives a force its warbands' points.
func (f force) Default(path string) string {
	if path != "points" {
		return ""
	}
	return strconv.Itoa(max(1, min(mostPoints, f.allowed())))
}

const mostPoints = 48

// allowed returns the warbands' points.
func (f *force) allowed() (points int) {
	for _, h := range f.Warbands {
		points += h.Points
	}
	return points
}

// A host is a warband, as the roster lists it.
type host struct {
	Name   string
	Board  string `param:"board" range:"one of the boards" doc:"the board that the warband of {1} plays"`
	Points int    `param:"points" range:"0..24" doc:"the most that the warband of {1} may cost"`
	Hires  string `param:"hires" range:"any, none, or troops such as bard/priest + flemish" doc:"the swords for hire that it may field: one unit for each place in the list"`
}

// A muster is a unit, as the roster lists it.
type muster struct {
	Name    string
	Warband string      `param:"warband" range:"one of its side's warbands" doc:"the warband that {1} is in"`
	Troop   string      `param:"troop" range:"one of the troops" doc:"what {1} is made of"`
	Figures int         `param:"figures" range:"1..24" doc:"the figures in {1}"`
	Hero    bool        `param:"hero" basis:"source" doc:"{1} is a warlord who is a hero"`
	Kit     kit         `param:""`
	Files   int         `param:"files" range:"1..24" doc:"the figures in each rank of {1}"`
	At      field.Point `param:"at" range:"[east, north]" doc:"where the centre of {1} starts"`
	Orders  string      `param:"orders" range:"plan, or a list of orders" doc:"the orders of {1}, in place of its side's plan"`
}

func mustered(name, warband, troop string, figures int) muster {
	return muster{Name: name, Warband: warband, Troop: troop, Figures: figures, Files: 4, Orders: field.FollowPlan}
}

func (m muster) with(k kit) muster {
	m.Kit = k
	return m
}

// A post is where a unit starts in a later battle of the campaign.
type post struct {
	Name   string
	At     field.Point `param:"at" range:"[east, north]" doc:"where the centre of {1} starts, if there is room"`
	Orders string      `param:"orders" range:"plan, or a list of orders" doc:"the orders of {1}, in place of its side's plan"`
}

// postsOf returns a post for each unit of a force.
func postsOf(f force, places deployment) (posts []post) {
	for _, u := range f.Units {
		posts = append(posts, post{u.Name, places.at(u.Name), field.FollowPlan})
	}
	return posts
}

// A lineUp is an army in one battle, and where its parameters are.
type lineUp struct {
	*staff
	force
	title        string // in a replay
	path, roster string // of its staff and its units' places; of its force
}

// at returns an army whose parameters are at a path.
func (a *army) at(path string) lineUp {
	return lineUp{&a.Staff, a.Force, words.Capital(path[strings.LastIndex(path, ".")+1:]), path, path}
}

// marching returns the army in a later battle, where its staff and its units' posts are at a path.
func (l lineUp) marching(path string, s *staff, posts []post) lineUp {
	l.staff, l.path, l.Units = s, path, slices.Clone(l.Units)
	for i, p := range posts {
		l.Units[i].At, l.Units[i].Orders = p.At, p.Orders
	}
	return l
}
