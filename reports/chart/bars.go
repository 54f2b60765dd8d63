package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Bar is a rate, as a fraction, with its interval.
type Bar struct {
	Name            string
	Rate, Low, High float64
	Note            string // written beside it
	Colour          Colour
}

// Rates returns a chart of horizontal bars with error bars, in percent.
func Rates(labels Labels, bars []Bar) *Chart {
	return &Chart{labels, vg.Length(120 + 32*len(bars)), func(p *plot.Plot) error {
		var names []plot.Tick
		var whiskers struct {
			plotter.XYs
			plotter.XErrors
		}
		most := 0.0
		row := func(i int) float64 { return float64(len(bars) - 1 - i) }
		for i, b := range bars {
			names = append(names, plot.Tick{Value: row(i), Label: clean(b.Name, 28)})
			if b.High > b.Low {
				whiskers.XYs = append(whiskers.XYs, plotter.XY{X: 100 * b.Rate, Y: row(i)})
				whiskers.XErrors = append(whiskers.XErrors, struct{ Low, High float64 }{100 * (b.Rate - b.Low), 100 * (b.High - b.Rate)})
			}
			most = max(most, 100*b.High)
		}
		errorBars, err := plotter.NewXErrorBars(whiskers)
		if err != nil {
			return err
		}
		errorBars.Color, errorBars.Width, errorBars.CapWidth = ink, 1, 8
		p.Add(grid(true), painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			note := style(10, ink)
			note.YAlign = draw.YCenter
			for i, b := range bars {
				fillBox(c, b.Colour.rgb(), at(0, row(i)-0.32), at(100*b.Rate, row(i)+0.32))
				c.FillText(note, at(100*b.High, row(i)).Add(vg.Point{X: 6}), clean(b.Note, 40))
			}
		}), errorBars)
		p.X.Min, p.X.Max, p.X.Tick.Marker = 0, max(most, 1)*1.18, percentTicks{}
		p.Y.Min, p.Y.Max, p.Y.Tick.Marker, p.Y.Tick.Length = -0.5, float64(len(bars))-0.5, plot.ConstantTicks(names), 0
		return nil
	}}
}

// percentTicks leaves the room past 100% unmarked.
type percentTicks struct{}

func (percentTicks) Ticks(low, high float64) []plot.Tick {
	return roundTicks{suffix: "%"}.Ticks(low, min(high, 100))
}

func grid(vertical bool) *plotter.Grid {
	g := plotter.NewGrid()
	g.Vertical.Color, g.Horizontal.Color = nil, faint
	if vertical {
		g.Vertical.Color, g.Horizontal.Color = faint, nil
	}
	return g
}
