version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, lll, misspell, revive, unconvert, unparam]
  settings:
    lll:
      line-length: 120
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
