package reports

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/holmgang/experiments"
	"example.com/holmgang/rules"
)

func TestDigitsFollowTheInterval(t *testing.T) {
	for _, c := range []struct {
		got  estimate
		want string
	}{
		{roundRate(0.48795, 0.48697, 0.48893), "48.8% 48.7% to 48.9%"},
		{roundRate(0.48795, 0.48785, 0.48805), "48.80% 48.79% to 48.80%"},
		{roundRate(0.47, 0.3751, 0.5671), "47% 38% to 57%"},
		{roundRate(0, 0, 3.84e-6), "0% 0% to 0.0004%"},
		{roundRate(1, 0.8389, 1), "100% 84% to 100%"},
		{roundRate(0.99, 0.9455, 0.9982), "99% 95% to 99.8%"},
		{roundRate(1e-6, 1.8e-7, 5.7e-6), "0.0001% 0.00002% to 0.0006%"},
		{roundMean(5.0642, 5.0561, 5.0723), "5.064 5.056 to 5.072"},
		{roundMean(-0.0004, -0.02, 0.02), "0.00 -0.02 to 0.02"},
		{roundMean(-1.5, -1.5, -1.5), "-1.5 -1.5 to -1.5"},
		{roundMean(4, number(math.NaN()), number(math.NaN())), "4 unknown"},
	} {
		if got := c.got.value + " " + c.got.interval(); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

const hostile = "=1+1|<script>alert(1)</script> *[x](http://a.b)*\x01\x1b & _y_"

func hostileResult() *experiments.RunResult {
	r := &experiments.RunResult{Header: experiments.Header{Scenario: hostile, Title: hostile}, Trials: 4}
	r.Outcomes = append(r.Outcomes, experiments.Item[experiments.Rate]{Name: hostile, Value: experiments.Rate{Count: 4, Rate: 1, Low: 0.5, High: 1}})
	r.Metrics = append(r.Metrics, experiments.Item[experiments.Spread]{Name: "constant", Value: experiments.Spread{
		Mean: -2, Low: -2, High: -2, Histogram: [][2]number{{-2, 4}}, Metric: rules.Metric{Meaning: hostile, Unit: hostile},
	}})
	return r
}

func printed(t *testing.T, r *Report, format Format) string {
	t.Helper()
	var out bytes.Buffer
	if err := r.Write(&out, Style{Format: format}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestUsersTextStaysText(t *testing.T) {
	r := Run(hostileResult())
	if text := printed(t, r, Table); strings.ContainsAny(text, "\x01\x1b") {
		t.Errorf("control characters reach the terminal: %q", text)
	}
	const escaped = `=1+1\|&lt;script&gt;alert(1)&lt;/script&gt; \*\[x\](http\://a.b)\*   &amp; \_y\_`
	if text := printed(t, r, Markdown); !strings.Contains(text, "# "+escaped) || !strings.Contains(text, "| "+escaped+" |") {
		t.Errorf("Markdown:\n%s", text)
	}
	rows, err := csv.NewReader(strings.NewReader(printed(t, r, CSV))).ReadAll()
	if err != nil || !strings.HasPrefix(rows[1][1], "'=1+1") || rows[2][2] != "-2" {
		t.Errorf("CSV: %q, %v", rows, err)
	}

	files, err := r.files()
	if err != nil || len(files) != 7 {
		t.Fatalf("%d files, %v", len(files), err)
	}
	for _, f := range files {
		switch filepath.Ext(f.name) {
		case ".png":
			_, err = png.Decode(bytes.NewReader(f.data))
		case ".svg":
			d := xml.NewDecoder(bytes.NewReader(f.data))
			for err == nil {
				_, err = d.Token()
			}
			if errors.Is(err, io.EOF) {
				err = nil
			}
			fallthrough
		case ".html":
			if regexp.MustCompile(`<script|<link|<img|@import|url\(|\b(src|href)=`).Match(f.data) || !bytes.Contains(f.data, []byte("&lt;script&gt;")) {
				t.Errorf("%s has live markup or lost the text", f.name)
			}
		}
		if err != nil {
			t.Fatalf("%s: %v", f.name, err)
		}
	}
}

func TestAFailedSaveLeavesEarlierResultsWhole(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, pageFile)
	if err := errors.Join(os.WriteFile(old, []byte("old"), 0o600), os.Mkdir(filepath.Join(dir, jsonFile), 0o700)); err != nil {
		t.Fatal(err)
	}
	if Prepare(dir) == nil || Run(hostileResult()).Save(dir) == nil {
		t.Fatal("a folder in the place of a result went unnoticed")
	}
	data, err1 := os.ReadFile(old)
	left, err2 := os.ReadDir(dir)
	if string(data) != "old" || len(left) != 2 {
		t.Errorf("the page is %q among %v (%v)", data, left, errors.Join(err1, err2))
	}
}
