package web

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"panguan/internal/testenv"
)

// A browser is a tab of headless Chromium.
type browser struct {
	t   *testing.T
	ctx context.Context // To chromedp, the context is the tab.
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.WindowSize(1280, 1000), chromedp.DisableGPU,
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-background-networking", true), chromedp.Flag("disable-component-update", true),
		// These prepare pages and processes that no test uses, for a fifth of the browser's time.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,"+
			"RenderDocument,BackForwardCache,SpareRendererForSitePerProcess"))
	if os.Geteuid() == 0 { // Chromium will not start as root with its own sandbox.
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil { // The browser lives as long as the context that starts it.
		t.Fatal(err)
	}
	return browser{t: t, ctx: ctx}
}

func findChromium(t *testing.T) string {
	t.Helper()
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	testenv.Missing(t, "chromium on PATH")
	return ""
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`location.href + "\n" + document.body.innerText`))
		b.t.Fatalf("%v, at %s", err, page)
	}
}

// follow clicks something, and waits for the page that it leads to.
func (b browser) follow(target chromedp.CSS) {
	b.t.Helper()
	res, err := chromedp.RunResponse(b.ctx, chromedp.Click(target))
	if err != nil || res.Status != 200 {
		b.t.Fatalf("clicking %s gave %+v, %v", target, res, err)
	}
}

func (b browser) fill(field, value string) {
	b.t.Helper()
	b.do(chromedp.SetValue(chromedp.CSS("[name="+field+"]"), value))
}

func (b browser) see(target chromedp.CSS) {
	b.t.Helper()
	b.do(chromedp.WaitVisible(target))
}

// holds checks a JavaScript expression, without waiting.
func (b browser) holds(expression string) {
	b.t.Helper()
	if held, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](expression)); !held {
		b.t.Errorf("%s does not hold: %v", expression, err)
	}
}

func (b browser) enter(link chromedp.CSS, name string) {
	b.t.Helper()
	b.follow(link)
	b.fill("name", name)
	b.fill("password", password)
	b.follow("#enter")
}

func TestATestAddedInTheBrowserTurnsACIntoWA(t *testing.T) {
	s := newSite(t)
	b := newBrowser(t)

	b.do(chromedp.Navigate(s.url))
	b.follow(".problem-list .name")
	b.enter(`#submit a[href^="/register"]`, "学生")
	b.fill("language", "c")
	b.fill("source", overflowSource)
	b.follow("#send")

	// Only the script adds this class, so the verdict came without a reload.
	b.see(`.ruling[data-verdict="queued"]`)
	s.startJudging()
	b.see(`.just-judged .ruling[data-verdict="AC"]`)
	b.see(`#result td .verdict[data-verdict="AC"]`)

	b.follow(".account button")
	b.enter(`.account a[href^="/login"]`, "setter")
	b.follow(".problem-list .name")
	b.follow(`.tabs a[href$="/tests"]`)
	b.fill("input", "100000")
	b.follow("#add")
	b.see(`#report [data-status="added"]`)
	b.follow("#review")
	b.see(`[name="rejudge"]:checked`)
	b.follow("#publish")

	b.follow("#done a")
	b.follow(".submission-list .id a")
	b.see(`.ruling[data-verdict="WA"]`)
	b.see(`#earlier .verdict[data-verdict="AC"]`)
}

func TestAnUploadedPackageIsTypesetAndGivesAPartialScore(t *testing.T) {
	s := newSite(t)
	needBundle(t)
	b := newBrowser(t)
	file := filepath.Join(t.TempDir(), "subtasks.zip")
	s.check(os.WriteFile(file, []byte(s.zip(s.folder("subtasks").under("")...)), 0o600))

	b.do(chromedp.Navigate(s.url))
	b.enter(`.account a[href^="/login"]`, "setter")
	b.follow(`.sections a[href="/imports"]`)

	// An import ahead of it keeps its progress on the page for as long as the test likes.
	ahead := s.startStuckImport()
	s.setter.awaitEvent(ahead+"/events", answering)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{file}))
	b.follow("#import")
	b.see(`#progress[data-step="waiting"] progress`)
	s.setter.post(ahead+"/cancel", fields()).want(303)
	b.see(`.just-judged .package [data-status="created"]`)

	b.follow(".package h2 a")
	b.see(".prose .math .katex .msupsub")
	b.until(`[...document.fonts].some((f) => f.family == "KaTeX_Math" && f.status == "loaded")`)
	b.fill("source", overflowSource)
	b.follow("#send")
	s.startJudging()
	b.see(`.ruling[data-verdict="PA"] #score`)
	b.see(`#groups .verdict[data-verdict="skipped"]`)
}
