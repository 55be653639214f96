VERSION := $(shell git describe --tags --always --dirty 2>/dev/null)

# This leaves out a codec of gin's that nothing uses, which is a tenth of the binary.
export GOFLAGS := $(shell go env GOFLAGS 2>/dev/null) -tags=nomsgpack

BUNDLE := web/static/bundle

# Every current browser takes the first format of a font, so the others are left out.
ESBUILD := node_modules/.bin/esbuild $(wildcard web/bundle/*) pdf.worker=pdfjs-dist/legacy/build/pdf.worker.mjs \
	--bundle --format=esm '--entry-names=[name]' --loader:.woff2=file '--external:*.woff' '--external:*.ttf' --log-level=warning

.PHONY: build bundle run test test-import test-long test-crash test-user test-vm bench bench-data bench-scale bench-board lint portable clean

build: bundle ## bin/panguan
	CGO_ENABLED=1 go build -ldflags '-X main.version=$(VERSION)' -o bin/panguan ./cmd/panguan

# The site is complete without the bundle, so a host with no Node or no network still builds.
bundle: ## CodeMirror, KaTeX and PDF.js, for the binary to embed
	@command -v npm >/dev/null && $(MAKE) -s $(BUNDLE) || echo "CodeMirror, KaTeX and PDF.js were not bundled, which takes Node.js, npm and a network. The site works without them."

$(BUNDLE): node_modules $(wildcard web/bundle/*)
	rm -rf bin/bundle
	$(ESBUILD) --minify --outdir=bin/bundle
	gzip -9n bin/bundle/*.js
	cp node_modules/@codemirror/view/LICENSE bin/bundle/codemirror-license.txt
	cp node_modules/katex/LICENSE bin/bundle/katex-license.txt
	cp node_modules/pdfjs-dist/LICENSE bin/bundle/pdfjs-license.txt
	rm -rf $@ && mv bin/bundle $@

run: build ## Serve the site on 127.0.0.1:8080, with its data in ./data
	exec bin/panguan serve

# The longest packages start first, so that no core idles at the end. Vet is part of lint.
test: build ## Every quick test. The toolchains' caches are built first, where the host can judge.
	@bin/panguan doctor --warm >/dev/null 2>&1 || echo "Some tests will be skipped; bin/panguan doctor says why."
	GOGC=300 go test -vet=off ./cmd/... ./judge ./web ./problems ./internal/app ./...

test-long: ## The judge's tests that take minutes
	PANGUAN_TEST_LONG=1 go test -count=1 -timeout 30m -run '^TestLong' ./judge

test-import: build ## The server's memory while it imports 500 MiB packages
	PANGUAN_TEST_LONG=1 go test -count=1 -timeout 30m -run '^TestLongImport' -v ./cmd/panguan

test-crash: ## Kill a server under load, 60 times
	PANGUAN_TEST_LONG=1 go test -count=1 -timeout 30m -run '^TestLongRandomKills' -v ./cmd/panguan

test-user: ## The judge's tests as an ordinary user without cgroups
	scripts/test-user

test-vm: ## The judge's tests on cgroup v2, under qemu
	scripts/test-vm

bench: build ## The ratios of docs/benchmarks.md
	go run ./judge/internal/bench $(BENCH)

bench-data: build ## Its figures for rejudging and for counter-examples
	go test -p 1 -run '^$$' -bench . -benchtime 1x -timeout 30m ./internal/app ./internal/prepare

bench-scale: build ## The figures of docs/scale.md
	@bin/panguan doctor --warm >/dev/null
	go test ./internal/scale -v -run '^$$' -bench Scale -benchtime 1x -timeout 30m -args $(BENCH)

bench-board: ## Its figure for a contest's board
	go test ./web -run '^$$' -bench Board -benchtime 1x

lint: bin/golangci-lint node_modules portable ## Linters and type checks; needs Node
	go mod tidy -diff
	go vet ./...
	bin/golangci-lint run ./...
	scripts/lint-jury
	npx eslint .
	npx tsc

portable: ## Check that everything compiles for the other systems
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build ./...
	CGO_ENABLED=0 GOOS=windows GOARCH=amd64 go build ./...
	CGO_ENABLED=1 GOOS=linux GOARCH=arm64 CC=aarch64-linux-gnu-gcc go build ./...

bin/golangci-lint: tools/go.mod tools/go.sum
	go build -C tools -o ../$@ github.com/golangci/golangci-lint/v2/cmd/golangci-lint

node_modules: package.json package-lock.json
	npm ci --no-audit --no-fund --ignore-scripts --prefer-offline --fetch-retries=0 --fetch-timeout=30000 --loglevel=error
	@touch $@

clean:
	rm -rf bin node_modules $(BUNDLE)

include packaging/release.mk
