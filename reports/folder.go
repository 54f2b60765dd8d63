package reports

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
)

// The files that every saved report has.
const (
	jsonFile = "result.json"
	csvFile  = "result.csv"
	pageFile = "report.html"
)

// Prepare makes dir and proves that a report can be saved in it, so that a long
// run does not end in a failure to write.
func Prepare(dir string) error {
	names := []string{jsonFile, csvFile, pageFile}
	for _, pattern := range []string{"*.svg", "*.png", "*.md"} {
		found, _ := fs.Glob(os.DirFS(dir), pattern) // the patterns are well formed
		names = append(names, found...)
	}
	for _, name := range names {
		if err := replaceable(filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return PrepareFile(filepath.Join(dir, jsonFile))
}

// PrepareFile is [Prepare] for one file.
func PrepareFile(path string) error {
	staged, err := stage(filepath.Dir(path), []file{{filepath.Base(path), []byte("\n")}})
	discard(staged)
	return err
}

// Save writes result.json, result.csv, report.html and each chart as SVG and PNG
// into dir. Every file is written in full under another name before any is
// replaced, so a failure leaves earlier results whole. The charts of a report
// that it replaces go with that report.
func (r *Report) Save(dir string) error {
	files, err := r.files()
	if err != nil {
		return err
	}
	stale := staleCharts(dir, files)
	if err := spareShard(dir); err != nil {
		return err
	}
	if err := replace(dir, files); err != nil {
		return err
	}
	discard(slices.Concat(stale, abandoned(dir)))
	return nil
}

func replace(dir string, files []file) error {
	staged, err := stage(dir, files)
	defer discard(staged)
	if err != nil {
		return err
	}
	for i, temporary := range staged {
		if err := os.Rename(temporary, filepath.Join(dir, files[i].name)); err != nil {
			return cannotWrite(dir, err)
		}
	}
	return nil
}

type file struct {
	name string
	data []byte
}

func (r *Report) files() ([]file, error) {
	var figures []figure
	r.nameFigures()
	for _, b := range r.blocks {
		figures = append(figures, b.figures...)
	}
	files := make([]file, 2*len(figures))
	var group errgroup.Group
	group.SetLimit(min(4, runtime.GOMAXPROCS(0))) // each drawing takes several MB
	for i, f := range figures {
		group.Go(func() error {
			svg, err1 := f.SVG()
			png, err2 := f.PNG()
			files[2*i], files[2*i+1] = file{f.name + ".svg", svg}, file{f.name + ".png", png}
			return errors.Join(err1, err2)
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	svgs := map[string][]byte{}
	for i, f := range figures {
		svgs[f.name] = files[2*i].data
	}
	if r.twin {
		files = append(files, file{"report.md", r.markdown(true)})
	}
	page, err1 := r.page(svgs)
	sheet, err2 := r.spreadsheet()
	data, err3 := r.json()
	return append(files, file{pageFile, page}, file{csvFile, sheet}, file{jsonFile, data}), errors.Join(err1, err2, err3)
}

var unfitInName = regexp.MustCompile(`[^\pL\d_.-]`)

// nameFigures makes each figure's name fit for a file of its own on any system, as it may hold a user's text.
func (r *Report) nameFigures() {
	taken := map[string]bool{}
	for _, b := range r.blocks {
		for i := range b.figures {
			name := unfitInName.ReplaceAllString(b.figures[i].name, "_")
			for taken[strings.ToLower(name)] {
				name += "_"
			}
			b.figures[i].name, taken[strings.ToLower(name)] = name, true
		}
	}
}

func replaceable(path string) error {
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: a folder has that name", path)
	}
	return nil
}

// Saved returns the command whose result is in dir, or "".
func Saved(dir string) string { return saved(dir).Command }

// A label says what a saved result is. Only a shard has a Shard.
type label struct{ Command, Scenario, Shard string }

func saved(dir string) (l label) {
	if data, err := os.ReadFile(filepath.Join(dir, jsonFile)); err != nil || json.Unmarshal(data, &l) != nil {
		return label{}
	}
	return l
}

var figureTag = regexp.MustCompile(`<figure data-chart="([\pL\d_.-]+)"`)

// staleCharts returns the chart files of the page in dir that files do not replace.
func staleCharts(dir string, files []file) []string {
	page, _ := os.ReadFile(filepath.Join(dir, pageFile)) // with no page there are none
	var stale []string
	for _, m := range figureTag.FindAllSubmatch(page, -1) {
		if name := string(m[1]); !slices.ContainsFunc(files, func(f file) bool { return f.name == name+".svg" }) {
			stale = append(stale, filepath.Join(dir, name+".svg"), filepath.Join(dir, name+".png"))
		}
	}
	return stale
}

var (
	began      = time.Now()
	stagedName = regexp.MustCompile(`^\..+\.(json|csv|html|md|svg|png)\.[A-Z2-7]{26}$`)
)

// abandoned returns the files that an earlier process staged in dir before it was killed.
func abandoned(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // they do no harm if they stay
	for _, e := range entries {
		if info, err := e.Info(); err == nil && stagedName.MatchString(e.Name()) && info.ModTime().Before(began) {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}

// stage writes files under temporary names, which it returns even on failure.
func stage(dir string, files []file) (staged []string, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, cannotWrite(dir, err)
	}
	for _, f := range files {
		if err := replaceable(filepath.Join(dir, f.name)); err != nil {
			return staged, err
		}
		// os.CreateTemp would leave the result unreadable to other users.
		temporary := filepath.Join(dir, "."+f.name+"."+rand.Text())
		out, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return staged, cannotWrite(dir, err)
		}
		staged = append(staged, temporary)
		_, err = out.Write(f.data)
		if err = errors.Join(err, out.Sync(), out.Close()); err != nil {
			return staged, cannotWrite(dir, err)
		}
	}
	return staged, nil
}

func discard(paths []string) {
	for _, path := range paths {
		_ = os.Remove(path) // it is gone already if it was renamed
	}
}

func cannotWrite(dir string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write to %s: %w", dir, err)
}
