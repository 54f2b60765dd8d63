// Package studies holds the shipped studies and scripts, and the balance suite with its baseline.
package studies

import (
	"embed"
	"io/fs"
)

//go:embed *.yaml *.json *.star
var files embed.FS

// Files returns them.
func Files() fs.FS { return files }
