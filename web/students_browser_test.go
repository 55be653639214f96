package web

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"panguan/internal/testenv"
)

// until waits for a JavaScript expression to hold.
func (b browser) until(expression string) {
	b.t.Helper()
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](expression)); err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
}

func needBundle(t *testing.T) {
	t.Helper()
	if Lacks() != "" {
		testenv.Missing(t, "the npm packages, which make bundles")
	}
}

const editorText = `document.querySelector(".editor").shadowRoot.querySelector(".cm-content").innerText`

func TestAStudentTriesFixesAndSubmitsInTheEditor(t *testing.T) {
	s := newSite(t)
	needBundle(t)
	s.startJudging()
	b := newBrowser(t)
	b.do(chromedp.Navigate(s.url + "/problems/square"))
	b.enter(`#submit a[href^="/login"]`, "rival")

	// A dropped file chooses its language, and is read though it is GBK.
	b.see(".editor")
	b.until(fmt.Sprintf(`(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["// ", new Uint8Array([0xc4, 0xe3]), %q], "a.c"));
		return !document.querySelector(".editor").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})()`, "\nbroken\n"+crashSource))
	b.until(editorText + `.startsWith("// 你")`)
	b.do(chromedp.Click(chromedp.CSS("#run-samples")))

	// The compiler's message selects its line, which typing then replaces, however late the browser tells of the selection.
	b.do(chromedp.Click(chromedp.CSS(`#compile-log a[href="#L2"]`)), chromedp.KeyEvent("/"))
	b.until(`!document.querySelector("[name=source]").value.includes("broken")`)
	b.holds(`document.querySelector("[name=source]").dispatchEvent(new Event("select"))`)
	b.do(chromedp.KeyEvent("/"))
	b.until(`document.querySelector("[name=source]").value.includes("\n//\n")`)
	b.do(chromedp.Reload())
	b.until(editorText + `.includes("squares") && document.querySelector("[name=language]").value == "c"`)
	b.do(chromedp.Click(chromedp.CSS("#run-samples")))
	b.see(`#run .case [data-verdict="AC"]`)
	b.do(chromedp.Click(chromedp.CSS(".example .copy")))
	b.until(`document.querySelector(".example .copy").textContent == "Copied"`)

	b.do(chromedp.Click(chromedp.CSS("#own summary")), chromedp.SendKeys(chromedp.CSS("[name=input]"), "77"), chromedp.Click(chromedp.CSS("#run-input")))
	b.do(chromedp.Click(chromedp.CSS("#run #explain")), chromedp.Click(chromedp.CSS(`.crash a[href="#L7"]`)))
	if _, err := chromedp.RunResponse(b.ctx, chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl))); err != nil {
		t.Fatal(err)
	}
	b.see(`.ruling[data-verdict="RE"] meter`)
	b.follow("#resubmit")
	b.until(editorText + `.includes("squares")`)
}

func TestSubmittingAndReadingTheVerdictNeedNoScript(t *testing.T) {
	s := newSite(t)
	b := newBrowser(t)
	b.do(chromedp.Navigate(s.url + "/problems/square"))
	b.enter(`#submit a[href^="/login"]`, "rival")
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	s.check(err)
	b.do(chromedp.Reload(), chromedp.SendKeys(chromedp.CSS("[name=source]"), `int main() { __builtin_puts("8"); }`))
	b.follow("#run-samples")
	b.see("#run mark")
	b.follow("#send")
	b.see("#place")
	s.startJudging()
	b.see(`.ruling[data-verdict="WA"]`)
}

func TestNoPageHasASeriousAccessibilityFault(t *testing.T) {
	s := newSite(t)
	needBundle(t)
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		testenv.Missing(t, "axe-core, which make installs")
	}
	s.startJudging()
	s.account("root", "admin")
	for _, source := range []string{rightSource, `int main(void) { __builtin_puts("8"); }`, "int main( {", crashSource} {
		s.user.judged(s.user.submit(source))
	}
	s.user.post("/api/v1/problems/square/tests", s.json("input", "6")).want(202)
	s.setter.post("/api/v1/problems/square/tests", s.json("input", "5")).want(200)
	s.addContest("start", s.now().UTC().Format(time.RFC3339))
	s.rival.judged(s.rival.submitTo("1:A", rightSource))
	s.setter.judged(s.setter.submitTo("1:A", crashSource))
	s.addClass("setter", "账号\nrival")
	s.addHomework(s.setter)

	b := newBrowser(t)
	audit := func(theme string, paths ...string) {
		for _, path := range paths {
			b.do(chromedp.Navigate(s.url + path + "?theme=" + theme))
			faults, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](string(axe)+`;
				axe.run({resultTypes: ["violations"]}).then((found) => found.violations
					.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + ": " + v.nodes[0].html).join("; "))`,
				chromedp.EvalAwaitPromise))
			if faults != "" || err != nil {
				t.Errorf("%s, %s: %s, %v", path, theme, faults, err)
			}
		}
	}
	audit("light", "/login")
	b.enter(`.account a[href^="/login"]`, "root")
	const p = "/problems/square"
	audit("dark", p, "/submissions/2", "/submissions", p+"/publish", "/contests/1/board")
	audit("light", p, "/submissions/2", "/submissions", "/submissions/3", "/submissions/4", "/problems", p+"/statistics", "/ranking", "/users/小明", "/settings",
		"/languages", "/users", "/queue", "/imports", "/new-problem", p+"/edit", p+"/edit/statement", p+"/edit/programs/reference",
		p+"/tests", p+"/proposals", p+"/publish", p+"/history", "/nothing", "/contests", "/contests/1", "/contests/1/board",
		"/contests/1/messages", "/contests/1/plan", "/classes", "/classes/1", "/homework/1", "/homework/1/plan")
}
