package main

import (
	"fmt"
	"io"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/holmgang/experiments"
)

// A meter shows progress on a terminal, once the work has proved to be long.
type meter struct {
	to    io.Writer // nil to show nothing
	began time.Time
	drawn time.Time
	bar   *progressbar.ProgressBar
}

const patience, frame = 700 * time.Millisecond, 100 * time.Millisecond

// start returns the options of an experiment and the meter that watches it.
func (c *call) start() (experiments.Options, *meter) {
	m := &meter{began: time.Now()}
	opts := experiments.Options{Workers: int(c.workers)}
	if !c.quiet && terminalWidth(c.stderr) > 0 {
		m.to, opts.Progress = c.stderr, m.update
	}
	return opts, m
}

// update draws the bar. A failure to draw does not stop the work.
func (m *meter) update(done, expected int64) {
	elapsed := time.Since(m.began)
	if elapsed < patience || time.Since(m.drawn) < frame || done == 0 {
		return
	}
	m.drawn = time.Now()
	const steps = 1000
	if m.bar == nil {
		m.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(m.to), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionClearOnFinish())
	}
	left := time.Duration(min(float64(elapsed)*float64(expected-done)/float64(done), 1e18))
	m.bar.Describe(fmt.Sprintf("%s a second, %s left", m.rate(done), left.Round(time.Second)))
	_ = m.bar.Set64(min(steps-1, done*steps/expected))
}

func (m *meter) stop() {
	if m.bar != nil {
		_ = m.bar.Finish()
	}
}

// rate returns the work done a second, as 8.1M or 350k.
func (m *meter) rate(done int64) string {
	switch rate := float64(done) / max(time.Since(m.began).Seconds(), 1e-6); {
	case rate >= 1e6:
		return fmt.Sprintf("%.1fM", rate/1e6)
	case rate >= 1e4:
		return fmt.Sprintf("%.0fk", rate/1e3)
	default:
		return fmt.Sprintf("%.0f", rate)
	}
}

func (m *meter) speed(trials int64) string {
	return fmt.Sprintf("Played in %.2f s: %s trials a second.", time.Since(m.began).Seconds(), m.rate(trials))
}
