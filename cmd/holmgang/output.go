package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/term"

	"example.com/holmgang/reports"
	"example.com/holmgang/rules/param"
)

// terminalWidth returns the columns of w, or 0 if it is no terminal.
func terminalWidth(w io.Writer) int {
	f, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(f.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

// warn tells of something that the user may not intend. --quiet does not hide it.
func (c *call) warn(text string) {
	if !c.warned[text] {
		say(c.stderr, "holmgang: warning: "+text)
	}
	c.warned[text] = true
}

func (c *call) note(text string) {
	if !c.quiet {
		say(c.stderr, text)
	}
}

// emit prints a report and saves it under --out.
func (c *call) emit(r *reports.Report) error { return c.emitTo(c.out, r) }

// emitPartial is emit for an interrupted result, which must not replace a whole one.
func (c *call) emitPartial(r *reports.Report) error {
	if c.out == "" {
		return c.emit(r)
	}
	return c.emitTo(filepath.Join(c.out, "partial"), r)
}

func (c *call) emitTo(dir string, r *reports.Report) error {
	// Saving comes first: a closed pipe on stdout ends the program.
	var saveErr error
	if dir != "" {
		if old := reports.Saved(dir); old != "" && old != c.name {
			c.warn(fmt.Sprintf("this replaces a result of %s in %s", strings.Trim(param.Quote(old), `"`), dir))
		}
		saveErr = r.Save(dir)
	}
	width := terminalWidth(c.stdout)
	colour := width > 0 && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	err := errors.Join(r.Write(c.stdout, reports.Style{Format: c.format, Width: width, Colour: colour}), saveErr)
	if err == nil && dir != "" {
		c.note("Saved in " + dir + "; open " + filepath.Join(dir, "report.html"))
	}
	return err
}
