version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 35
    misspell:
      ignore-rules: [armor, defense]
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: {begin: false}
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: context-as-argument
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
    staticcheck:
      # Errors are read by designers, and may end in "did you mean …?".
      checks: [all, -ST1005]
    # Data flows one way: rules -> strategies and sim -> experiments -> reports -> cmd.
    depguard:
      rules:
        rules-import-nothing-above:
          files: ["**/rules/**", "!$test"]
          deny:
            - {pkg: example.com/holmgang/strategies}
            - {pkg: example.com/holmgang/sim}
            - {pkg: example.com/holmgang/experiments}
            - {pkg: example.com/holmgang/reports}
        sim-imports-nothing-above:
          files: ["**/sim/**", "**/strategies/**", "!$test"]
          deny:
            - {pkg: example.com/holmgang/experiments}
            - {pkg: example.com/holmgang/reports}
        experiments-print-nothing:
          files: ["**/experiments/**", "!$test"]
          deny:
            - {pkg: example.com/holmgang/reports}
        only-the-catalog-knows-the-games:
          files: ["$all", "!$test", "!**/experiments/catalog/**", "!**/strategies/**"]
          deny:
            - {pkg: example.com/holmgang/rules/odin}
            - {pkg: example.com/holmgang/rules/saga}
            - {pkg: example.com/holmgang/rules/toltec}
            - {pkg: example.com/holmgang/rules/troll}
            - {pkg: example.com/holmgang/strategies}
        only-the-command-knows-the-catalog:
          files: ["$all", "!$test", "!**/cmd/**"]
          deny:
            - {pkg: example.com/holmgang/experiments/catalog}
        only-chart-plots:
          files: ["$all", "!**/reports/chart/**"]
          deny:
            - {pkg: gonum.org/v1/plot}
        only-dice-rolls:
          files: ["$all", "!$test"]
          deny:
            - {pkg: math/rand}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
