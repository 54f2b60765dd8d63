// Package chart draws charts with gonum/plot, as SVG and PNG.
//
// gonum/plot panics, hangs or draws nothing on empty, constant or NaN data, so
// every chart sets its own axes and refuses a range that is not finite.
package chart

import (
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Labels are the words around a chart.
type Labels struct {
	Title, Subtitle string
	X, Y            string
}

// A Chart can be drawn. It is safe for concurrent use.
type Chart struct {
	Labels
	height vg.Length
	fill   func(*plot.Plot) error
}

const (
	width  = 540 // points
	margin = 12
)

// A Colour is one of Okabe and Ito's palette, which colour-blind readers can tell apart.
type Colour int

// The colours.
const (
	Grey Colour = iota
	Blue
	Orange
)

func (c Colour) rgb() color.RGBA {
	return [...]color.RGBA{{0x99, 0x99, 0x99, 0xff}, {0x00, 0x72, 0xb2, 0xff}, {0xe6, 0x9f, 0x00, 0xff}}[c]
}

var (
	ink   = color.Gray{0x20}
	muted = color.Gray{0x60}
	faint = color.Gray{0xe2}
)

func style(size vg.Length, c color.Color) draw.TextStyle {
	return draw.TextStyle{Color: c, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}, Handler: plot.DefaultTextHandler}
}

// SVG returns the chart as an SVG file.
func (c *Chart) SVG() ([]byte, error) {
	canvas := vgsvg.New(width, c.height)
	svg, err := c.render(canvas, canvas)
	// Arial has the same widths, for readers who lack Liberation.
	return bytes.ReplaceAll(svg, []byte("font-family:Liberation Sans"), []byte("font-family:Liberation Sans,Arial,Helvetica,sans-serif")), err
}

// PNG returns the chart as a PNG file.
func (c *Chart) PNG() ([]byte, error) {
	canvas := vgimg.NewWith(vgimg.UseWH(width, c.height), vgimg.UseDPI(144))
	return c.render(canvas, vgimg.PngCanvas{Canvas: canvas})
}

func (c *Chart) render(canvas vg.CanvasSizer, file io.WriterTo) ([]byte, error) {
	p := plot.New()
	p.X.Label.Text, p.Y.Label.Text = clean(c.X, 90), clean(c.Y, 45)
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font, axis.Tick.Label.Font = style(11, ink).Font, style(10, ink).Font
		axis.Label.Padding, axis.Color, axis.Tick.Color = 4, muted, muted
		axis.Tick.Marker = roundTicks{}
	}
	err := c.fill(p)
	if x, y := p.X.Max-p.X.Min, p.Y.Max-p.Y.Min; err == nil && (!(x > 0 && y > 0) || math.IsInf(x+y, 0)) {
		err = errors.New("its data are empty or not finite")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw %q: %w", c.Title, err)
	}
	page := draw.New(canvas)
	page.SetColor(color.White)
	page.Fill(page.Path())
	page.FillText(style(14, ink), vg.Point{X: margin, Y: c.height - margin - 12}, clean(c.Title, 76))
	page.FillText(style(9.5, muted), vg.Point{X: margin, Y: c.height - margin - 28}, clean(c.Subtitle, 112))
	p.Draw(draw.Crop(page, margin, -margin, margin, -margin-42))
	var out bytes.Buffer
	_, err = file.WriteTo(&out)
	return out.Bytes(), err
}

// clean fits text on a chart, and drops what XML cannot hold.
func clean(text string, most int) string {
	runes := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, text))
	if len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return string(runes)
}

// roundTicks marks an axis at multiples of 1, 2 or 5 times a power of ten.
type roundTicks struct {
	finest float64
	suffix string
}

func (r roundTicks) Ticks(low, high float64) []plot.Tick {
	rough := max((high-low)/8, r.finest)
	step := math.Pow(10, math.Floor(math.Log10(rough)))
	for _, factor := range []float64{1, 2, 5, 10} {
		if step*factor >= rough {
			step *= factor
			break
		}
	}
	decimals := max(0, int(math.Ceil(-math.Log10(step)-1e-9)))
	var ticks []plot.Tick
	for i := int64(math.Ceil(low/step - 1e-9)); float64(i) <= high/step+1e-9; i++ {
		value := float64(i) * step
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.FormatFloat(value, 'f', decimals, 64) + r.suffix})
	}
	return ticks
}

// A painter draws on a plot's data area, given the position of a point of data.
type painter func(c draw.Canvas, at func(x, y float64) vg.Point)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	paint(c, func(x, y float64) vg.Point { return vg.Point{X: toX(x), Y: toY(y)} })
}

func fillBox(c draw.Canvas, colour color.Color, from, to vg.Point) {
	c.FillPolygon(colour, []vg.Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}})
}
