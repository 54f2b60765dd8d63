package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/holmgang/experiments"
)

// A meter shows progress on a terminal, once the work has proved to be long.
type meter struct {
	to        io.Writer // nil to show nothing
	began     time.Time
	drawn     time.Time
	task      string
	taskBegan time.Time
	bar       *progressbar.ProgressBar
}

const patience, frame = 700 * time.Millisecond, 100 * time.Millisecond

// start returns the options of an experiment and the meter that watches it.
func (c *call) start() (experiments.Options, *meter) {
	m := &meter{began: time.Now()}
	if !c.quiet && terminalWidth(c.stderr) > 0 {
		m.to = c.stderr
	}
	return experiments.Options{Workers: int(c.workers), Progress: m.update}, m
}

// update draws the bar. A failure to draw does not stop the work.
func (m *meter) update(task string, done, expected int64) {
	if task != m.task {
		m.task, m.taskBegan = task, time.Now()
	}
	if m.to == nil || time.Since(m.began) < patience || time.Since(m.drawn) < frame || done <= 0 {
		return
	}
	m.drawn = time.Now()
	const steps = 1000
	if m.bar == nil {
		m.bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(m.to), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionClearOnFinish())
	}
	share := min(1, float64(done)/float64(expected))
	if task == experiments.Playing {
		task = m.rate(done) + " a second"
	}
	left := time.Duration(min(float64(time.Since(m.taskBegan))*(1-share)/share, 1e18))
	_ = m.bar.Set(min(steps-1, int(share*steps)))
	m.bar.Describe(fmt.Sprintf("%s, %s left", task, left.Round(time.Second)))
}

func (m *meter) stop() {
	if m.bar != nil {
		_ = m.bar.Finish()
		_, _ = io.WriteString(m.to, "\r"+strings.Repeat(" ", terminalWidth(m.to)-1)+"\r") // and the echo of a Ctrl-C
	}
}

// rate returns the work done a second, as 8.1M or 350k.
func (m *meter) rate(done int64) string {
	switch rate := float64(done) / max(time.Since(m.taskBegan).Seconds(), 1e-3); {
	case rate >= 1e6:
		return fmt.Sprintf("%.1fM", rate/1e6)
	case rate >= 1e4:
		return fmt.Sprintf("%.0fk", rate/1e3)
	default:
		return fmt.Sprintf("%.0f", rate)
	}
}

func (m *meter) speed(trials int64) string {
	if trials == 0 {
		return fmt.Sprintf("Done in %.2f s.", time.Since(m.began).Seconds())
	}
	return fmt.Sprintf("Done in %.2f s, at %s trials a second.", time.Since(m.began).Seconds(), m.rate(trials))
}
