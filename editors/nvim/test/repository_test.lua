-- What git's history says of a plan.
local t = require('harness')

local function commit(day, subject)
  local env = { GIT_AUTHOR_DATE = day .. 'T12:00:00Z', GIT_COMMITTER_DATE = day .. 'T12:00:00Z' }
  for _, args in ipairs({ { 'init' }, { 'add', '.' }, { 'commit', '-m', subject } }) do
    local ran = vim.system({ 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', unpack(args) }, { env = env }):wait()
    assert(ran.code == 0, ran.stderr)
  end
end

t.write('main.go', { 'package main', '', 'func listenAndServe() {}' })
commit('2025-03-01', 'Start')
t.write('plans/fares.md', { '# Keep fares warm', '', '- [ ] Add `store/fares.go`, `FareCache`', '- [ ] Add `evictStale`, `warmOnStart`' })
commit('2025-03-10', 'Write a plan')
t.write('store/fares.go', { 'package store', '', 'type FareCache struct{}', '', 'func evictStale() {}', '', 'func warmOnStart() {}' })
commit('2025-03-12', 'Add the store')

t.step(':PlanWhy finds the plan behind a file, a line and a symbol', function()
  for line, reason in pairs({ PlanWhy = 'Add the store', ['5PlanWhy'] = 'wrote this line', ['PlanWhy evictStale'] = 'introduced it' }) do
    vim.cmd.edit('store/fares.go')
    t.equal(vim.lsp.get_clients({ bufnr = 0 }), {})
    t.choose(reason, function()
      vim.cmd(line)
    end)
    t.arrives('fares.md', '# Keep fares warm')
  end
  vim.cmd.edit('main.go')
  vim.cmd.PlanWhy()
  t.told('No plan is known to be behind main.go')
end)

t.step('the tree shows the verdict, and x confirms it', function()
  vim.cmd('PlanTree status=complete')
  t.shows_line('^≈ Keep fares warm +built 0/2')
  t.press('Keep fares warm', 'K')
  t.contains(t.text(vim.fn.winbufnr(vim.b.lsp_floating_preview)), 'Repository: built: 4 of 4 new names landed')
  t.press('Keep fares warm', 'x')
  t.shows_line('^✓ Keep fares warm')
end)

t.step('so does the timeline', function()
  t.press('Keep fares warm', 'T')
  t.shows('built: 4 of 4 new names landed')
end)
