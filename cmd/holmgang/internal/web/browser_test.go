package web

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save a picture of each view")

// A tab is the workbench in a real browser. Its test fails if the page logs any error.
type tab struct {
	*testing.T
	ctx context.Context
	url string
}

func openBrowser(t *testing.T) context.Context {
	var program string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		found, _ := exec.LookPath(name) // it is "" if there is none
		program = cmp.Or(program, found)
	}
	if program == "" && os.Getenv("CI") != "" {
		t.Fatal("CI must run these tests, and there is no chromium on the PATH")
	} else if program == "" {
		t.Skip("these tests need chromium on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WindowSize(1360, 900),
		chromedp.WSURLReadTimeout(2*time.Minute), // a first start on a busy machine is slow
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

func newTab(ctx context.Context, t *testing.T, url string) tab {
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	b, heard := tab{t, ctx, url}, make(chan bool)
	b.do(chromedp.EmulateViewport(1360, 900))
	messages := chromedp.Console(ctx)
	go func() {
		defer close(heard)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Type == "error" || m.Type == "warning") {
				t.Errorf("the console says: %v", m)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		cancel()
		<-heard
	})
	return b
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) ask(script string) string {
	b.Helper()
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+script+")")))(b.T)
}

func find(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (b tab) text(selector string) string { return b.ask(find(selector) + "?.textContent") }

func (b tab) until(script string) {
	b.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool]("Boolean("+script+")", chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(time.Minute))); err != nil {
		b.Fatalf("%s: %v; the page says %q", script, err, b.text("#faults"))
	}
}

// sees waits until a run is over, and an element holds some text.
func (b tab) sees(selector, text string) {
	b.Helper()
	b.until(fmt.Sprintf(`%s?.textContent.includes(%q) && document.getElementById("view").ariaBusy === "false"`, find(selector), text))
}

func (b tab) visit(address string) {
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.url+"/"+address))
}

func (b tab) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }

func (b tab) typeIn(selector, text string) {
	b.until(find(selector))
	b.ask(find(selector) + ".select()")
	b.do(chromedp.SendKeys(chromedp.CSS(selector), text))
}

// looksRight fails if a control has no name for a screen reader, or the page is wider than the window.
func (b tab) looksRight(name string) {
	b.Helper()
	const unnamed = `[...document.querySelectorAll("input, select, textarea, button, img, [role=img]")]
		.filter(e => !(e.labels?.length || e.ariaLabel || e.hasAttribute("alt") || (e.tagName === "BUTTON" && e.textContent))).map(e => e.outerHTML)`
	if found := b.ask(unnamed); found != "" {
		b.Errorf("%s: these have no label: %s", name, found)
	}
	if b.ask("document.documentElement.scrollWidth <= innerWidth") != "true" {
		b.Errorf("%s scrolls sideways", name)
	}
	if *screenshots != "" {
		b.do(chromedp.Sleep(400 * time.Millisecond))
		if err := os.WriteFile(filepath.Join(*screenshots, name+".png"), must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))(b.T), 0o600); err != nil {
			b.Fatal(err)
		}
	}
}

func TestInABrowser(t *testing.T) {
	url, _ := serve(t)
	ctx := openBrowser(t)
	for name, test := range map[string]func(tab){
		"a tweak": tab.tweak, "a bad value": tab.badValue, "a replay": tab.replay, "studies": tab.studies, "own files": tab.ownFiles, "an edited study": tab.editedStudy, "a stop": tab.stop, "a tablet": tab.tablet,
	} {
		t.Run(name, func(t *testing.T) { test(newTab(ctx, t, url)) })
	}
}

const rateOfA = "[data-outcome=a] td.now b"

func (b tab) tweak() {
	b.visit("")
	b.sees(rateOfA, "48.8%")
	b.looksRight("start")
	b.do(chromedp.SendKeys(chromedp.CSS(`[data-path="a.armour"]`), "m"))
	b.sees("#effect", "With a.armour=mail, a's win rate rises from 48.8% to 53.")
	b.sees(".field.changed", "Reset to none")
	b.sees("#commands", "holmgang compare troll/duel --vs a.armour=mail")
	b.looksRight("tweak")

	rate, link := b.text(rateOfA), b.ask("location.hash")
	b.visit(link)
	b.sees(rateOfA, rate)
	if value := b.ask(find(`[data-path="a.armour"]`) + ".value"); value != "mail" {
		b.Errorf("the link %s shows %s", link, value)
	}

	b.downloads("report", "report.html", "Beside the unchanged rules")
	b.downloads("study", "study.yaml", "holmgang compare study.yaml")

	b.pick("troll/karls")
	b.pick("troll/duel")
	b.sees(rateOfA, rate)
	b.click("#reset-all")
	b.sees(rateOfA, "48.8%")
	b.ask("history.back()")
	b.sees(rateOfA, rate)
	b.click(".field.changed .reset")
	b.sees(rateOfA, "48.8%")
}

func (b tab) pick(scenario string) {
	b.ask(fmt.Sprintf(`(s => (s.value = %q, s.dispatchEvent(new Event("change"))))(%s)`, scenario, find("#scenario")))
	b.sees("#title", scenario)
}

// downloads presses a button, and waits for a file with some text in it.
func (b tab) downloads(button, file, text string) {
	folder := b.TempDir()
	must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))(b.T)
	b.click("[data-download=" + button + "]")
	for data := []byte(nil); !strings.Contains(string(data), text); data, _ = os.ReadFile(filepath.Join(folder, file)) { // it is not there at first
		b.do(chromedp.Sleep(20 * time.Millisecond))
	}
}

// After Stop, the command and the downloads are of the games on show.
func (b tab) stop() {
	b.visit("#scenario=saga/fulford&view=results&n=100M&set=english.points=5")
	b.until(find("[data-outcome=draw]"))
	b.click("#stop")
	played := strings.ReplaceAll(strings.Fields(b.text("#status"))[1], ",", "")
	b.sees("#commands", "--vs english.points=5 --method sample -n "+played)
	b.downloads("study", "study.yaml", "trials: "+played+" ")
	b.ask(`[...document.querySelectorAll("#form summary")].find(s => s.textContent.startsWith("troops")).click()`)
	b.until(find(`.grid [data-path="troops.levy.armour"]`))
	b.ask(find(`.grid [data-path="troops.levy.armour"]`) + `.scrollIntoView({block: "center"})`)
	b.looksRight("troops")
}

func (b tab) editedStudy() {
	file := filepath.Join(b.TempDir(), "secret.yaml")
	b.visit("#scenario=troll/karls")
	b.sees("#verdict", "wins")
	for _, vs := range []string{"a.armour=mail", "a.weapon=two-handed"} {
		if err := os.WriteFile(file, []byte("scenario: troll/duel\ntrials: 100k\nvs: "+vs), 0o600); err != nil {
			b.Fatal(err)
		}
		b.do(chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{file}, chromedp.NodeReady))
		b.sees("#effect", "With "+vs+",")
	}
	b.pick("troll/karls")
	if link := b.ask("location.hash"); strings.Contains(link, "secret") {
		b.Errorf("the link %s holds a file that the view does not use", link)
	}
}

func (b tab) badValue() {
	// The first run would take minutes, so this ends only if an edit cancels it.
	b.visit("#scenario=saga/fulford&view=results&n=100M")
	b.until(find("[data-outcome=draw]"))
	b.typeIn(`[data-path="turns"]`, "99")
	b.sees(".field.changed .problem", "turns: 99 is out of range")
	b.looksRight("bad-value")
	b.typeIn("#box-n", "500")
	b.typeIn("#search", "thor cost")
	b.sees("#form", "abilities.thor.cost")
	b.click("#reset-all")
	b.sees("#status", "500 trials of seed 1, with the default settings")
	b.looksRight("search")
}

func (b tab) replay() {
	b.do(chromedp.EmulateViewport(1366, 700))
	b.visit("#scenario=toltec/temples&view=replay&trial=3")
	b.sees("#step-heading", "The start")
	first := b.ask(find(".step img") + ".src")
	for range 5 {
		b.click("#next")
	}
	b.until(find(".step img") + ".naturalWidth > 0")
	heading := b.text("#step-heading")
	if b.ask(find(".step img")+".src") == first || !strings.HasPrefix(heading, "Move") {
		b.Errorf("the map has not moved by %s", heading)
	}
	if b.ask(`["#next", ".step img", ".step ul"].map(s => document.querySelector(s).getBoundingClientRect()).every(r => r.top > 0 && r.bottom < innerHeight)`) != "true" {
		b.Error("the buttons, the map and the words are not in view together")
	}
	b.looksRight("replay")
	b.visit(b.ask("location.hash"))
	b.sees("#step-heading", heading)
}

func (b tab) studies() {
	b.visit("#scenario=shipped/troll-axe")
	b.sees("#report", "edge")
	b.until(find("#report img") + ".naturalWidth > 0")
	b.looksRight("sweep")
	b.click("#tab-cards")
	b.sees("#report", "The card table")
	b.ask(`[...document.querySelectorAll("#form summary")].find(s => s.textContent.startsWith("matrix")).click()`)
	before := b.text("#report table")
	b.typeIn(`[data-path="matrix.swing.parry.attack"]`, "4")
	b.sees("#status", "matrix.swing.parry.attack=4")
	if b.text("#report table") == before {
		b.Error("the card table has not changed")
	}
	b.ask(find(`[data-path="matrix.swing.parry.attack"]`) + `.scrollIntoView({block: "center"})`)
	b.looksRight("cards")
	b.visit("#scenario=troll/exchange&view=solve")
	b.sees("#report", "Crib sheet")
	b.looksRight("crib")
	b.visit("#scenario=shipped/odin-classes&n=100")
	b.sees("#report", "Break-even")
	b.looksRight("study")
}

func (b tab) ownFiles() {
	const markup = `<img src=x onerror=alert(1)>`
	study, game := filepath.Join(b.TempDir(), "mine.yaml"), filepath.Join(b.TempDir(), "mine.star")
	for file, text := range map[string]string{
		study: "\ufeffscenario: mine.star\r\ntitle: " + markup,
		game: "params = {\n'need': 4,  # " + markup + "\n}\noutcomes = ['a', '" + markup + "']\ndef start(p):\n  return 0\n" +
			"def step(p, state):\n  say(outcomes[1])\n  return end(outcomes[0 if roll('d6') >= p.need else 1])\n",
	} {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	b.visit("#scenario=troll/karls")
	b.sees("#verdict", "wins")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{study}, chromedp.NodeReady))
	b.sees("#faults", `"mine.star" has not been opened`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{game}, chromedp.NodeReady))
	b.sees("#title", markup)
	b.typeIn("[data-path=need]", "1")
	b.sees(rateOfA, "100%")
	b.visit(b.ask("location.hash"))
	b.sees(".outcomes", markup)
	b.sees("#form", markup)
	b.looksRight("script")
	b.click("#tab-replay")
	b.sees(".step", markup)
}

func (b tab) tablet() {
	b.do(chromedp.EmulateViewport(820, 1100, chromedp.EmulateTouch))
	b.visit("#scenario=troll/duel&set=a.weapon=two-handed")
	b.sees("#effect", "two-handed")
	b.click("#theme")
	defer b.ask("localStorage.clear()")
	b.until(`getComputedStyle(document.body).backgroundColor === "rgb(17, 22, 29)"`)
	b.looksRight("tablet")
	b.click("#tab-sweep")
	b.sees("#status", "A sweep of")
	b.looksRight("tablet-sweep")
}
