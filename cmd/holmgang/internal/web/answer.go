package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/holmgang/experiments"
	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

// A frame is one line of an answer. Each has one of these, and replaces the last that did.
type frame struct {
	Form     *form               `json:"form,omitempty"`
	Progress *progress           `json:"progress,omitempty"`
	Scores   *reports.Scoreboard `json:"scores,omitempty"`
	Report   *report             `json:"report,omitempty"`
	Commands []string            `json:"commands,omitempty"` // that give the last scores or report
	Figure   *figure             `json:"figure,omitempty"`   // of the last report
	File     *file               `json:"file,omitempty"`

	// The last frame has one of these.
	Faults []fault `json:"faults,omitempty"`
	Done   bool    `json:"done,omitempty"`
}

type (
	progress struct {
		Task  string  `json:"task"`
		Share float64 `json:"share"`
	}
	report struct {
		Caption  string            `json:"caption"`
		Sections []reports.Section `json:"sections"`
	}
	figure struct {
		Name string `json:"name"`
		SVG  string `json:"svg"`
	}
	file struct {
		Name string `json:"name"`
		Text string `json:"text"`
	}
)

// send writes a frame. A failure means that nobody is listening.
func send(w io.Writer, f frame) { _ = json.NewEncoder(w).Encode(f) }

// An answerer answers one question.
type answerer struct {
	task
	mu       sync.Mutex
	out      io.Writer
	reported time.Time

	own, edited experiments.Study // as it was opened; and its rules with the edits, but not its question
	edits       []param.Setting
}

func (a *answerer) send(f frame) {
	a.mu.Lock()
	defer a.mu.Unlock()
	send(a.out, f)
}

func (a *answerer) options() experiments.Options {
	return experiments.Options{Workers: a.Workers, Progress: func(task string, done, expected int64) {
		if time.Since(a.reported) > 100*time.Millisecond {
			a.reported = time.Now()
			a.send(frame{Progress: &progress{task, float64(done) / float64(max(1, expected))}})
		}
	}}
}

// views answer a question, each with the study that it asked.
var views = map[string]func(*answerer, context.Context, experiments.Study) (*reports.Report, error){
	"results": (*answerer).results, "sweep": (*answerer).sweep, "odds": (*answerer).odds, "cards": (*answerer).cards,
	"solve": (*answerer).study, "replay": (*answerer).replay, "study": (*answerer).longStudy,
}

func (a *answerer) answer(ctx context.Context) (err error) {
	q := &a.Question
	if a.own, err = q.library().Open(q.Scenario); err != nil {
		return err
	}
	base, err := experiments.Params(a.own)
	if err != nil {
		return err
	}
	counted := q.count(&a.own)
	a.edits, err = q.edits()
	a.edited = experiments.Study{Scenario: a.own.Scenario, Set: slices.Concat(a.own.Set, a.edits), Seed: a.own.Seed, Trials: a.own.Trials}
	now := base
	if err == nil && a.edits != nil {
		now, err = experiments.Params(a.edited)
	}
	if err != nil {
		a.send(frame{Form: newForm(a.own, base, nil)})
		return editError{err}
	}
	a.send(frame{Form: newForm(a.own, base, now)})
	view, known := views[q.View]
	switch {
	case counted != nil || q.View == "":
		return counted
	case !known:
		return errors.New("there is no view called " + param.Quote(q.View))
	}
	s, err := a.asked()
	if err != nil {
		return err
	} else if q.Download == "study" {
		text, err := experiments.Starter(s)
		a.send(frame{File: &file{"study.yaml", text}})
		return err
	}
	r, err := view(a, ctx, s)
	if err != nil || q.Download == "" {
		return err
	}
	return a.save(r)
}

// asked returns the study that the view asks.
func (a *answerer) asked() (experiments.Study, error) {
	s, q := a.edited, &a.Question
	if meant := meantBy(a.own); q.View == meant.View && slices.Equal(q.Set, meant.Set) && (q.View != "sweep" || slices.Equal(q.Vary, meant.Vary)) {
		s.Title = a.own.Title
	}
	switch q.View {
	case "study":
		s, s.Set = a.own, a.edited.Set
	case "results":
		if s.Set, s.Vs = a.own.Set, a.edits; s.Vs != nil {
			s.Method = experiments.Sample
		}
	case "cards":
		return a.oneTurn(s)
	case "odds", "replay":
		s.Command = q.View
	case "solve":
		s.Command = q.View
		s.Goal, s.Fix = cmp.Or(q.Goal, a.own.Goal), a.own.Fix
	case "sweep":
		if len(q.Vary) == 0 || len(q.Vary) > 2 {
			return s, boxError{axisBox(0), errors.New("pick a parameter or two to sweep")}
		}
		s.Vary, s.Method, s.Measure = make([]experiments.Axis, len(q.Vary)), a.own.Method, a.own.Measure
		for i, text := range q.Vary {
			if err := parse(axisBox(i), cmp.Or(text, "="), &s.Vary[i], experiments.ParseAxis); err != nil {
				return s, err
			}
		}
		s.Trials = cmp.Or(s.Trials, s.Scenario.Trials/sweepShare)
	}
	return s, nil
}

// sweepShare divides the default count for each point of a sweep, and that again for its first look.
const sweepShare = 10

// fewestTrials are worth a first look.
const fewestTrials = 100

// show sends a report, and then the figures that wanted takes. For a download it sends nothing.
func (a *answerer) show(r *reports.Report, wanted func(reports.Figure) bool, commands ...string) (*reports.Report, error) {
	if a.Question.Download != "" {
		return r, nil
	}
	sections := r.Sections()
	for i := range sections {
		sections[i].Figures = slices.DeleteFunc(sections[i].Figures, func(f reports.Figure) bool { return wanted != nil && !wanted(f) })
	}
	a.send(frame{Report: &report{r.Caption(), sections}, Commands: append(commands, r.Command())})
	for _, s := range sections {
		for _, f := range s.Figures {
			svg, err := f.SVG()
			if err != nil {
				return nil, err
			}
			a.send(frame{Figure: &figure{f.Name, string(svg)}})
		}
	}
	return r, nil
}

func (a *answerer) save(r *reports.Report) error {
	switch a.Question.Download {
	case "csv":
		var text bytes.Buffer
		err := r.Write(&text, reports.Style{Format: reports.CSV})
		a.send(frame{File: &file{"result.csv", text.String()}})
		return err
	case "report":
		page, err := r.Page()
		a.send(frame{File: &file{"report.html", string(page)}})
		return err
	}
	return errors.New("download a study, a csv or a report")
}

func (a *answerer) results(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	var last *experiments.Look
	var commands []string
	err := experiments.Watch(ctx, s, a.options(), func(look *experiments.Look) {
		if last, commands = look, nil; look.Compared != nil {
			commands = []string{reports.Compare(look.Compared).Command()}
		}
		a.send(frame{Scores: new(reports.Scores(look)), Commands: append(commands, reports.Run(look.Run).Command())})
	})
	if err != nil {
		return nil, err
	}
	// The page draws these itself, so that they can move.
	return a.show(reports.Look(last), func(f reports.Figure) bool {
		return f.Name != "outcomes" && f.Name != "changes" && !strings.HasPrefix(f.Name, "metric-")
	}, commands...)
}

func (a *answerer) sweep(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	if first := s; a.Question.Download == "" && s.Method != experiments.Exact && s.Trials >= fewestTrials*sweepShare {
		first.Method, first.Trials = experiments.Sample, min(s.Trials/sweepShare, max(fewestTrials, s.Scenario.Trials/sweepShare/sweepShare))
		if _, err := a.study(ctx, first); err != nil {
			return nil, err
		}
	}
	return a.study(ctx, s)
}

func (a *answerer) study(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	result, err := experiments.Ask(ctx, s, a.options())
	if err != nil {
		return nil, err
	}
	return a.show(reports.Of(result), nil)
}

func (a *answerer) odds(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	result, err := experiments.Odds(ctx, s, a.options())
	if err != nil {
		return nil, err
	}
	return a.show(reports.Odds(result), nil)
}

// oneTurn returns a study of the odds of one turn of the scenario, under those of the settings that it has.
func (a *answerer) oneTurn(s experiments.Study) (experiments.Study, error) {
	turn, err := a.Question.library().Scenario(cmp.Or(s.Scenario.Turn, s.Scenario.Name))
	if err != nil {
		return s, err
	}
	settings := s.Set
	s.Scenario, s.Set, s.Command = turn, nil, "odds"
	for _, setting := range settings {
		tried := slices.DeleteFunc(slices.Clone(settings), func(other param.Setting) bool { return other != setting && !strings.HasSuffix(other.Path, ".like") })
		if _, err := turn.Configure(tried); !errors.Is(err, param.ErrUnknown) {
			s.Set = append(s.Set, setting)
		}
	}
	return s, nil
}

func (a *answerer) cards(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	result, err := experiments.Odds(ctx, s, a.options())
	if err != nil {
		return nil, err
	}
	return a.show(reports.Cards(result), nil)
}

// longStudy shows how the rules stand while the study is under way, as it may take minutes to its first figure.
func (a *answerer) longStudy(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	if glance := a.edited; a.Question.Download == "" {
		glance.Trials = max(fewestTrials, s.Scenario.Trials/sweepShare/sweepShare)
		if err := experiments.Watch(ctx, glance, a.options(), func(look *experiments.Look) { a.send(frame{Scores: new(reports.Scores(look))}) }); err != nil {
			return nil, err
		}
	}
	return a.study(ctx, s)
}

func (a *answerer) replay(ctx context.Context, s experiments.Study) (*reports.Report, error) {
	var trial int64
	err := parse("trial", a.Question.Trial, &trial, func(text string) (int64, error) { return param.ParseWhole(text, 0, experiments.MaxTrials-1) })
	if err != nil {
		return nil, err
	}
	result, err := experiments.Replay(ctx, s, trial, a.options())
	if err != nil {
		return nil, err
	}
	return a.show(reports.Replay(result), nil)
}
