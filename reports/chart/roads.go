package chart

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Column is one stage of a chart of roads, with the results that it can have.
type Column struct {
	Title string
	Names []string
}

// A Flow is a share of games, and the result that they had in each column.
type Flow struct {
	Through []int
	Share   float64
}

// roadColours are Okabe and Ito's, by the result in the last column.
var roadColours = []color.RGBA{Blue.rgb(), Grey.rgb(), Orange.rgb(), {0x00, 0x9e, 0x73, 0xff}, {0xcc, 0x79, 0xa7, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0xd5, 0x5e, 0x00, 0xff}}

// The gap between two results, and half the width of their bars, in the chart's units.
const roadGap, roadBar = 0.07, 0.025

// A stop is where the flows of one result lie in its column, from the top down.
type stop struct {
	name       string
	top, share float64
}

// stack returns the top of each flow in a column, and the results that have any, centred on 0.
func stack(column int, names []string, flows []Flow) (tops []float64, stops []stop) {
	order := make([]int, len(flows))
	for i := range order {
		order[i] = i
	}
	// Within a result, flows keep the order in which they came.
	slices.SortFunc(order, func(i, j int) int {
		x, y := flows[i].Through, flows[j].Through
		return cmp.Or(x[column]-y[column], x[max(0, column-1)]-y[max(0, column-1)], slices.Compare(x, y))
	})
	tops = make([]float64, len(flows))
	y := 0.0
	for _, i := range order {
		if name := names[flows[i].Through[column]]; stops == nil || stops[len(stops)-1].name != name {
			y -= roadGap
			stops = append(stops, stop{name: name, top: y})
		}
		tops[i], y = y, y-flows[i].Share
		stops[len(stops)-1].share += flows[i].Share
	}
	for i := range tops {
		tops[i] -= (y - roadGap) / 2
	}
	for i := range stops {
		stops[i].top -= (y - roadGap) / 2
	}
	return tops, stops
}

// Roads returns a chart in which each flow is a ribbon from column to column, as wide as its share.
func Roads(labels Labels, columns []Column, flows []Flow) *Chart {
	return &Chart{labels, 400, func(p *plot.Plot) error {
		if len(flows) == 0 || len(columns) < 2 {
			return errors.New("it has no roads")
		}
		tops, stops, reach := make([][]float64, len(columns)), make([][]stop, len(columns)), 0.0
		for i, column := range columns {
			tops[i], stops[i] = stack(i, column.Names, flows)
			reach = max(reach, stops[i][0].top)
		}
		p.HideAxes()
		p.Add(painter(func(c draw.Canvas, at func(x, y float64) vg.Point) {
			for i, flow := range flows {
				colour := fade(roadColours[flow.Through[len(columns)-1]%len(roadColours)], 0xa8)
				for column := range columns[1:] {
					c.FillPolygon(colour, ribbon(float64(column), tops[column][i], tops[column+1][i], flow.Share, at))
				}
			}
			label := centred(8, ink)
			for i, column := range columns {
				x := float64(i)
				c.FillText(centred(11, ink), at(x, reach+1.6*roadGap), clean(column.Title, 24))
				for _, s := range stops[i] {
					fillBox(c, ink, at(x-roadBar, s.top).Add(vg.Point{Y: 0.2}), at(x+roadBar, s.top-s.share).Sub(vg.Point{Y: 0.2}))
					text, place := fmt.Sprintf("%s %.3g%%", clean(s.name, 20), math.Round(1000*s.share)/10), at(x, s.top).Add(vg.Point{Y: 6})
					half := vg.Point{X: label.Width(text)/2 + 1.5, Y: 4.5}
					fillBox(c, color.NRGBA{0xff, 0xff, 0xff, 0xd0}, place.Sub(half), place.Add(half))
					c.FillText(label, place, text)
				}
			}
		}))
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = -0.3, float64(len(columns))-0.7, -reach, reach+2*roadGap
		return nil
	}}
}

// ribbon returns the outline of a band that curves from one column to the next.
func ribbon(x, from, to, share float64, at func(x, y float64) vg.Point) []vg.Point {
	const steps = 16
	points := make([]vg.Point, 2*(steps+1))
	for i := range steps + 1 {
		t := float64(i) / steps
		along, y := x+roadBar+t*(1-2*roadBar), from+(to-from)*t*t*(3-2*t)
		points[i], points[len(points)-1-i] = at(along, y), at(along, y-share)
	}
	return points
}
