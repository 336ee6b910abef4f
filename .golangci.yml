version: "2"

linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    misspell:
      locale: UK
      ignore-rules: [color, finalize, finalized, serialized] # MPI's spellings
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]
