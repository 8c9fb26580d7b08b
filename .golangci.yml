version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - errname
    - errorlint
    - gocognit
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocognit:
      min-complexity: 30
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt, gci, golines]
  settings:
    golines:
      max-len: 140
      reformat-tags: false
    gci:
      sections: [standard, default, prefix(stepwell)]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
