- id: planls
  name: planls check
  description: Report what is wrong with the plans among the staged files.
  entry: planls check --only-plans
  language: golang
  types: [markdown]
  require_serial: true
