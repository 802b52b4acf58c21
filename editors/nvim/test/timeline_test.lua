-- :PlanTimeline, on a screen 80 columns wide.
local t = require('harness')

local function show(path, ...)
  vim.cmd.only()
  t.open(path)
  vim.cmd.PlanTimeline()
  t.shows(...)
end

t.step('it starts on the current step, follows edits, and leads to a step', function()
  t.open('plans/passkey-sign-in.md')
  local plan = vim.api.nvim_get_current_buf()
  vim.cmd.PlanTimeline()
  t.shows('✓ Task 1: Register a passkey  3/3')
  t.contains(vim.fn.getline('.'), '◐ Fill in passkeys')
  local line = vim.fn.match(vim.fn.getbufline(plan, 1, '$'), 'Fill in passkeys')
  vim.api.nvim_buf_set_text(plan, line, 3, line, 4, { 'x' })
  t.shows('✓ Fill in passkeys', '◐ Fall back when')
  t.contains(vim.fn.getline('.'), '◐ Fall back when')
  t.press('Fall back', '<CR>')
  t.arrives('passkey-sign-in.md', '- [ ] Fall back when there is no passkey')
  vim.cmd.write()
end)

t.step('steps are whole, wrapped, nested, and free of markup', function()
  t.write('plans/gate.md', {
    '# Open the `gate`',
    '',
    '## Progress',
    '',
    '- [x] Read **the** [manual](https://example.com) of `gatectl`',
    '- [ ] Teach the scanners to check a signed ticket',
    '  while neither side is online',
    '  - [ ] Ship the key',
    '- [-] Paint it',
    '- [ ] ' .. ('改札'):rep(12),
  })
  show('plans/gate.md', 'Open the gate\n', '│ ✓ Read the manual of gatectl\n', '│   ○ Ship the key', '│ ⊘ Paint it  dropped\n')
  t.shows('Teach the scanners to check a\n│   signed ticket while neither side is\n│   online')
  t.shows('│ ○ ' .. ('改札'):rep(8) .. '改\n│   札' .. ('改札'):rep(3) .. '\n')
end)

t.step('x ticks a step, and unticks it', function()
  t.press('Ship the key', 'x')
  t.shows('✓ Ship the key')
  t.saved('plans/gate.md', '  - [x] Ship the key\n')
  t.press('Ship the key', 'x')
  t.saved('plans/gate.md', '  - [ ] Ship the key\n')
end)

t.step('it follows a plan that is moved', function()
  assert(os.rename('plans/gate.md', 'plans/turnstile.md'))
  vim.fn.writefile({ '- [ ] Oil it' }, 'plans/turnstile.md', 'a')
  t.shows('Oil it')
  t.press('Ship the key', '<CR>')
  t.arrives('turnstile.md', '  - [ ] Ship the key')
end)

t.step('a goal that was missed looks it', function()
  local evidence = { '| Goal | Evidence | Achieved |', '|---|---|---|', '| Opens | `make test` | Yes |', '| Is fast | 9 s | No |' }
  t.write('progress.md', { '# Reports', '', '## Export (2026-03-02)', 'Goal: download one.', '- [x] Encoder', '', unpack(evidence) })
  show('progress.md', '│ ✓ Opens: Yes  make test\n', '│ ✗ Is fast: No  9 s\n')
  t.point_at('Is fast')
  t.equal(t.pluck(vim.inspect_pos().extmarks, 'opts', 'hl_group'), { 'PlanlsFailed' })
end)

t.step('a plan that is a folder is one row, and a step opens its own file', function()
  t.write('openspec/changes/add-bikes/proposal.md', { '## Why', '', 'Cyclists ask.', '', '## What Changes', '', '- Racks' })
  t.write('openspec/changes/add-bikes/tasks.md', { '## 1. Racks', '', '- [x] 1.1 Count them', '- [ ] 1.2 Bolt them down' })
  vim.cmd.PlanTree()
  t.shows_line('^◐ [Aa]dd.bikes +1/2 now$')
  t.equal(vim.fn.winnr('$'), 2) -- there is no room for both side windows
  t.press('bikes', '<CR>')
  show('openspec/changes/add-bikes/proposal.md', 'Bolt them down')
  t.press('Bolt them down', '<CR>')
  t.arrives('tasks.md', '- [ ] 1.2 Bolt them down')
end)
