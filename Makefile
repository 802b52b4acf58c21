# The extension's manifest holds the version. Override it with: make dist VERSION=1.2.3
VERSION ?= $(shell sed -n 's/^  "version": "\(.*\)",$$/\1/p' editors/vscode/package.json)
export VERSION

.PHONY: build try install test lint typecheck dist bench clean

build:
	scripts/build bin/planls

try: build
	@scripts/try bin/planls

install: build
	@scripts/install bin/planls

# Never from the cache, which cannot see the editors that some tests run.
test:
	go test -count=1 -timeout 30m ./...

lint:
	golangci-lint run
	scripts/npm-run lint
	luacheck --quiet editors/nvim scripts
	shellcheck --external-sources .ci/run $(filter-out %.lua,$(wildcard scripts/*))

typecheck:
	go vet ./...
	scripts/npm-run typecheck

dist:
	scripts/dist dist

bench:
	go run ./bench

clean:
	rm -rf bin dist editors/vscode/dist
