version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close]
    # Imports run one way: cli, server, corpus, codeactions, analysis.
    depguard:
      rules:
        pure:
          files: ["**/analysis/**", "**/codeactions/**", "!$test"]
          deny:
            - { pkg: planls/corpus, desc: analysis and codeactions are below corpus }
            - { pkg: os, desc: analysis and codeactions know no disk or environment }
        analysis:
          files: ["**/analysis/**", "!$test"]
          deny:
            - { pkg: planls/codeactions, desc: analysis is the lowest layer }
        below-server:
          files: ["**/analysis/**", "**/codeactions/**", "**/corpus/**"]
          deny:
            - { pkg: planls/server, desc: only cli may import server }
            - { pkg: go.lsp.dev, desc: only server speaks LSP }
        below-cli:
          files: ["**/analysis/**", "**/codeactions/**", "**/corpus/**", "**/server/**"]
          deny:
            - { pkg: planls/cli, desc: cli is the top layer }
        doors:
          files: ["**/cli/**", "**/server/**", "!$test"]
          deny:
            - { pkg: planls/corpus$, desc: &doors cli and server reach plans through corpus/ops }
            - { pkg: planls/codeactions, desc: *doors }
            - { pkg: planls/analysis$, desc: *doors }
        # A convention is known only to the registry and to its own commands.
        antigravity:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/antigravity/**"]
          deny: [{ pkg: planls/analysis/antigravity, desc: &convention use the interfaces in analysis/convention }]
        bmad:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/bmad/**"]
          deny: [{ pkg: planls/analysis/bmad, desc: *convention }]
        gsd:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/gsd/**"]
          deny: [{ pkg: planls/analysis/gsd, desc: *convention }]
        specs:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/specs/**"]
          deny: [{ pkg: planls/analysis/specs, desc: *convention }]
        superpowers:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/superpowers/**"]
          deny: [{ pkg: planls/analysis/superpowers, desc: *convention }]
        phased:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/phased/**", "!**/cli/phasedcmd/**"]
          deny: [{ pkg: planls/analysis/phased, desc: *convention }]
        progresslog:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/progresslog/**", "!**/cli/progresslogcmd/**"]
          deny: [{ pkg: planls/analysis/progresslog, desc: *convention }]
        tracking:
          files: ["$all", "!**/analysis/registry.go", "!**/analysis/tracking/**", "!**/cli/trackingcmd/**"]
          deny: [{ pkg: planls/analysis/tracking, desc: *convention }]
    forbidigo:
      forbid:
        - { pattern: '^time\.(Now|Since|Until)$', msg: analysis and codeactions are given the time }
  exclusions:
    paths: [node_modules]
    rules:
      - { linters: [forbidigo], path-except: ^(analysis|codeactions)/ }

formatters:
  enable: [gofmt]
