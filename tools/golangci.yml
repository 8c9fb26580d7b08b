version: "2"

run:
  relative-path-mode: gomod

linters:
  default: standard
  enable:
    - bodyclose
    - errname
    - errorlint
    - exhaustive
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
    # When a closed set gains a member, the linter names every switch and map that lacks it, even one with a default.
    exhaustive:
      check: [switch, map]
      default-signifies-exhaustive: false
    gocognit:
      min-complexity: 30
  exclusions:
    presets: [std-error-handling]
    rules:
      # A test's input reads better when it is added up than when it is built.
      - { path: _test\.go, linters: [modernize], text: stringsbuilder }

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
