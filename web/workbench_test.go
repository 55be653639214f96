package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestADraftTestIsViewedDownloadedAndRemoved(t *testing.T) {
	s := newSite(t)
	const page = "/problems/square"
	s.user.submit(rightSource)
	s.setter.get(page+"/publish").want(200, "the same as what is published").without(`name="rejudge"`)
	s.setter.post(page+"/tests", s.multipart("input", "1234")).want(200, "Added to the draft", "Added a final newline", ">\n</textarea>")

	test := testPath("1234\n")
	s.setter.get(page+"/publish").want(200, `name="rejudge"`, test)
	s.setter.get(test).want(200, "1522756")
	if input, answer := s.setter.get(test+"/input").body, s.setter.get(test+"/answer").body; input != "1234\n" || answer != "1522756\n" {
		t.Errorf("downloaded %q and %q", input, answer)
	}
	s.setter.post(page+"/arrange", fields("action", "remove", "test", strings.TrimPrefix(test, page+"/tests/"))).want(303)
	s.setter.get(test + "/input").want(404) // Its blob is still there, but a digest is no key to it.

	after := func(path string) response {
		return s.setter.get(s.setter.post(page+path, fields()).want(303).header.Get("Location"))
	}
	after("/publish").want(200, "no draft to publish").without("older tests")
	s.setter.post(page+"/tests", s.multipart("@5.in", "5", "@6.in", "6", "@6.out", "36")).want(200, "5.in", "6.in")
	after("/publish").want(200, "The draft is published", "1 submission was judged on older tests")
	after("/rejudge").want(200, "1 submission is being rejudged").without("older tests")
}

func (b browser) saveProgram(role, source string) {
	b.t.Helper()
	b.follow(`.tabs a[href$="/edit"]`)
	b.follow(chromedp.CSS("#" + role + " .button"))
	b.fill("language", "c")
	b.fill("source", source)
	b.follow("#save")
	b.see("#done")
}

func (b browser) switchTo(name string) {
	b.t.Helper()
	b.follow(".account button")
	b.enter(`.account a[href^="/login"]`, name)
}

func TestASetterGoesFromNothingToFixedDataAndBack(t *testing.T) {
	s := newSite(t)
	s.startJudging()
	b := newBrowser(t)
	open := func(path string) { b.do(chromedp.Navigate(s.url + path)) }

	open("/")
	b.enter(`.account a[href^="/login"]`, "setter")
	b.follow(`a[href="/new-problem"]`)
	b.fill("title", "Squares")
	b.fill("slug", "squares")
	b.follow("#create")
	b.fill("time", "2")
	b.follow("#save")
	b.follow("#statements a")
	b.do(chromedp.SendKeys(chromedp.CSS("[name=source]"), "Print the **square** of $n$."))
	b.see("#preview .prose strong")
	b.follow("#save")

	b.saveProgram("reference", rightSource)
	b.saveProgram("validator", "#include <stdio.h>\nint main(void) { long n; return scanf(\"%ld\", &n) == 1 && n > 0 && n <= 1000000 ? 42 : 43; }")
	b.saveProgram("generator", "#include <stdio.h>\n#include <stdlib.h>\n"+
		`int main(int c, char **v) { int size = atoi(v[2]); printf("%d\n", 1 + atoi(v[1]) % (size * size * size)); }`)
	b.follow(`.tabs a[href$="/publish"]`)
	b.see("#obstacle")

	b.follow(`.tabs a[href$="/tests"]`)
	b.follow("#generate")
	b.do(chromedp.Click(chromedp.CSS("[name=test]")))
	b.follow(`[value="sample"]`)
	b.follow("#review")
	b.follow("#publish")

	// A wrong solution passes.
	b.switchTo("小明")
	open("/problems/squares")
	b.see(".example")
	b.fill("language", "c")
	b.fill("source", overflowSource)
	b.follow("#send")
	b.see(`.ruling[data-verdict="AC"]`)

	b.switchTo("setter")
	open("/problems/squares/proposals")
	b.fill("seconds", "600")
	b.follow("#hunt")
	b.see(`#hunted[data-done="true"]`)
	b.see(`.just-judged .breaks[data-broken="1"], #queue:not([data-events]) .breaks[data-broken="1"]`)
	b.follow("#proposals .primary")
	b.follow(`.tabs a[href$="/publish"]`)
	b.see(`#changes [data-how="added"][data-part="test"]`)
	b.see(`#shifts .after [data-verdict="WA"]`)
	b.follow("#publish")

	s.user.judged("/submissions/1")
	b.switchTo("小明")
	b.follow("#changed a")
	b.see(`.ruling[data-verdict="WA"]`)
	b.see(`#change [data-verdict="AC"]`)
	b.follow("#find")
	b.see("#counter-example")

	b.switchTo("setter")
	open("/problems/squares/history")
	b.follow("#revision-1 button")
	b.see(`#shifts .after [data-verdict="AC"]`)
	b.follow("#publish")
	open("/submissions/1")
	b.see(`.ruling[data-verdict="AC"]`)
	b.see(`#earlier [data-verdict="WA"]`)
	s.user.get("/submissions/1").want(200, "The test secret/added-006 was removed")
	s.user.get("/problems").want(200).without("has changed the verdict")
}

func TestOnlyAFilesLineEndsAreReportedAsRepaired(t *testing.T) {
	s := newSite(t)
	const repair = "Changed the line ends"
	s.setter.post("/problems/square/tests", s.multipart("input", "5\r\n")).want(200, `data-status="added"`).without(repair)
	s.setter.post("/problems/square/tests", s.multipart("@6.in", "6\r\n")).want(200, `data-status="added"`, repair)
}
