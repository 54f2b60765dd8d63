package experiments

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/holmgang/rules/param"
	"example.com/holmgang/sim/exact"
)

// MaxEntries is the most entries on one side of a tournament.
const MaxEntries = 64

// A TournamentResult says which entries beat which.
type TournamentResult struct {
	Header
	Sampling

	// Rows play as side a, against Columns as side b. In an open tournament both
	// are the same entries, and each pair meets from both seats.
	Open    bool     `json:"open"`
	Rows    []string `json:"rows"`
	Columns []string `json:"columns"`

	// Matrix holds the row's wins less the column's, over both seats if it is open.
	Matrix  [][]Estimate `json:"matrix"`
	Matches []Match      `json:"matches"`

	// Ranking ranks the rows, the best first, and RankingB the columns if they differ.
	Ranking  []Standing `json:"ranking"`
	RankingB []Standing `json:"ranking_b,omitempty"`

	// FirstSeatEdge is side a's edge over all matches.
	FirstSeatEdge Estimate `json:"first_seat_edge"`

	// Loops are circles of entries in which each beats the next. If the sides
	// differ, each is beaten by the next, as the best reply to it.
	Loops [][]string `json:"loops"`

	// Mix is the blend of rows that no column can exploit, MixB the same of the
	// columns if they differ, and Value side a's edge when those meet.
	Mix   Named[Number] `json:"mix"`
	MixB  Named[Number] `json:"mix_b,omitempty"`
	Value Number        `json:"value"`

	// BreakEven is given where the ranking hangs on a worth that the game leaves open.
	BreakEven []BreakEven `json:"break_even,omitempty"`
}

// A Match is one entry as side a against one as side b.
type Match struct {
	A string `json:"a"`
	B string `json:"b"`
	*Figures
}

// A Standing is how an entry does against all the others, on average.
type Standing struct {
	Name string   `json:"name"`
	Wins Estimate `json:"wins"`
	Edge Estimate `json:"edge"`
	Cost *Number  `json:"cost,omitempty"`
}

// Tournament plays the study's Entries all against all from both seats, or its
// EntriesA against its EntriesB.
func Tournament(ctx context.Context, s Study, opts Options) (*TournamentResult, error) {
	j, err := s.tournament(ctx, opts)
	if err != nil {
		return nil, err
	}
	return byMethodOf(ctx, j, opts, func(method Method) (*TournamentResult, error) {
		matches := make([]*Figures, j.Games)
		if err := j.work(ctx, method, j.everyGame(), opts, func(i int, p *part) { matches[i] = p.figures(s.alpha()) }); err != nil {
			return nil, err
		}
		if !isContest(matches[0].schema) {
			return nil, noContest(s.Scenario.Name)
		}
		r := j.ranked(matches)
		r.BreakEven, err = j.study.breakEvens(ctx, r, r.Sheet, opts)
		return r, err
	})
}

func noContest(scenario string) error {
	return fmt.Errorf("%s has no winner, so it cannot hold a tournament", scenario)
}

// A contender is an Entry as a shard stores it.
type contender struct {
	Name string        `json:"name"`
	Cost *Number       `json:"cost,omitempty"`
	Set  Named[string] `json:"set"`
}

func contendersOf(entries []Entry) (all []contender) {
	for _, e := range entries {
		c := contender{Name: e.Name, Cost: e.Cost}
		for _, setting := range e.Set {
			c.Set.add(setting.Path, setting.Value)
		}
		all = append(all, c)
	}
	return all
}

func (s Study) tournament(ctx context.Context, opts Options) (*job, error) {
	header, err := s.open(ctx, "tournament", opts)
	if err != nil {
		return nil, err
	}
	rows, columns, err := s.contenders()
	o := outline{Games: len(rows) * len(columns), Open: s.Entries != nil, Rows: contendersOf(rows), Columns: contendersOf(columns)}
	return &job{study: s, header: header, outline: o, settings: func(i int) []param.Setting {
		return slices.Concat(s.seated(rows[i/len(columns)], 0), s.seated(columns[i%len(columns)], 1))
	}}, err
}

// ranked returns a tournament of its matches, but for its break-evens.
func (j *job) ranked(matches []*Figures) *TournamentResult {
	r := &TournamentResult{Header: j.header, Open: j.Open, Rows: names(j.Rows), Columns: names(j.Columns)}
	for i, f := range matches {
		r.Matches = append(r.Matches, Match{r.Rows[i/len(r.Columns)], r.Columns[i%len(r.Columns)], f})
	}
	r.Sampling = j.study.sampling(&r.Header, matches[0])
	r.score(j.Rows, j.Columns, j.study.alpha())
	return r
}

func names(entries []contender) []string {
	var all []string
	for _, e := range entries {
		all = append(all, e.Name)
	}
	return all
}

// contenders returns the entries of each side, having checked each in its seat.
func (s Study) contenders() (rows, columns []Entry, err error) {
	asItIs := []Entry{{Name: "as set"}}
	switch rows, columns = s.EntriesA, s.EntriesB; {
	case s.Entries != nil && (rows != nil || columns != nil):
		return nil, nil, errors.New("give --entry, or --entry-a and --entry-b, not both kinds")
	case s.Entries != nil && s.Scenario.Sides[0] != "":
		return nil, nil, fmt.Errorf("the sides differ, so give --entry-a for the %s and --entry-b for the %s", s.Scenario.Sides[0], s.Scenario.Sides[1])
	case len(s.Entries) > 1:
		rows, columns = s.Entries, s.Entries
	case len(rows)+len(columns) < 2:
		return nil, nil, errors.New("name at least two entries, such as --entry 'mail: armour=mail' --entry 'axe: weapon=two-handed'")
	case len(rows) == 0:
		rows = asItIs
	case len(columns) == 0:
		columns = asItIs
	}
	for side, entries := range [][]Entry{rows, columns} {
		if len(entries) > MaxEntries {
			return nil, nil, fmt.Errorf("there are %d entries, and the limit is %d", len(entries), MaxEntries)
		}
		for i, e := range entries {
			if slices.ContainsFunc(entries[:i], func(other Entry) bool { return param.Fold(other.Name) == param.Fold(e.Name) }) {
				return nil, nil, fmt.Errorf("two entries are called %s", param.Quote(e.Name))
			}
			if _, err := s.Scenario.Configure(s.with(s.seated(e, side)...).Set); err != nil {
				return nil, nil, fmt.Errorf("%w (in the entry %s)", err, param.Quote(e.Name))
			}
		}
	}
	return rows, columns, nil
}

// mean averages estimates and their ends. That holds however their errors are
// related, and all matches share their dice.
func mean(estimates ...Estimate) Estimate {
	var sum Estimate
	for _, e := range estimates {
		sum = Estimate{sum.Value + e.Value, sum.Low + e.Low, sum.High + e.High}
	}
	n := float64(len(estimates))
	return Estimate{places(float64(sum.Value)/n, exactPlaces), places(float64(sum.Low)/n, exactPlaces), places(float64(sum.High)/n, exactPlaces)}
}

func (e Estimate) negated() Estimate { return Estimate{-e.Value, -e.High, -e.Low} }

func (r *TournamentResult) figure(row, column int, metric string) Estimate {
	return r.Matches[row*len(r.Columns)+column].Of(Field{Name: metric})
}

// against returns the wins and the edge of entry i of a side against entry j of the other.
func (r *TournamentResult) against(side, i, j int) (wins, edge Estimate) {
	if side == 0 && !r.Open {
		return r.figure(i, j, "wins.a"), r.figure(i, j, "edge")
	}
	wins, edge = r.figure(j, i, "wins.b"), r.figure(j, i, "edge").negated()
	if r.Open {
		return mean(wins, r.figure(i, j, "wins.a")), mean(edge, r.figure(i, j, "edge"))
	}
	return wins, edge
}

func (r *TournamentResult) score(rows, columns []contender, alpha float64) {
	var edges []Estimate
	r.Matrix = make([][]Estimate, len(rows))
	for i := range rows {
		for j := range columns {
			_, edge := r.against(0, i, j)
			if r.Open && i == j {
				edge = Estimate{}
			}
			r.Matrix[i], edges = append(r.Matrix[i], edge), append(edges, r.figure(i, j, "edge"))
		}
	}
	r.FirstSeatEdge = mean(edges...)
	r.Ranking, r.Mix, r.Value = r.rank(0, rows, len(columns))
	if !r.Open {
		r.RankingB, r.MixB, _ = r.rank(1, columns, len(rows))
	}
	r.Loops = r.loops(alpha)
}

func (r *TournamentResult) rank(side int, entries []contender, foes int) (ranking []Standing, mix Named[Number], value Number) {
	payoffs := make(exact.Payoffs, len(entries))
	for i, e := range entries {
		var wins, edges []Estimate
		for j := range foes {
			won, edge := r.against(side, i, j)
			if payoffs[i] = append(payoffs[i], float64(places(float64(edge.Value), 7))); !r.Open || i != j {
				wins, edges = append(wins, won), append(edges, edge)
			}
		}
		ranking = append(ranking, Standing{e.Name, mean(wins...), mean(edges...), e.Cost})
	}
	slices.SortStableFunc(ranking, func(x, y Standing) int {
		return cmp.Compare(places(float64(y.Edge.Value), 7), places(float64(x.Edge.Value), 7))
	})
	worth, shares := payoffs.Solve()
	return ranking, labelled(names(entries), shares), places(worth, 7)
}
