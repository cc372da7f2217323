version: "2"
run:
  build-tags:
    - exhaustive
    - full
linters:
  default: standard
  enable:
    - errorlint
    - unconvert
    - unparam
    - wastedassign
  settings:
    errcheck:
      # A failed write to stdout is caught once, in game/cli.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
  exclusions:
    rules:
      # The student's updateCells, which is blank, will call getNeighbors.
      - path: game/starters/life/
        linters: [unused]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
