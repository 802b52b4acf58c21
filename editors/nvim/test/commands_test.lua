-- The plugin's own commands.
local t = require('harness')

local function command(line)
  return function()
    vim.cmd(line)
  end
end

local function complains(line, notice)
  vim.cmd(line)
  t.told(notice)
end

t.step(':Plans starts the server and opens a plan', function()
  t.equal(#t.choose('Sign in with passkeys', command('Plans')), 9)
  t.arrives('passkey-sign-in.md', '# Sign in with passkeys')
  t.eventually(t.client)
  t.equal(#vim.lsp.get_clients({ name = 'planls' }), 1)
end)

t.step(':Plans filters', function()
  t.equal(#t.choose('Sign in with passkeys', command('Plans starred status=partial')), 2)
  t.equal(vim.fn.getcompletion('Plans tag=', 'cmdline'), { 'tag=auth', 'tag=offline' })
  complains('Plans tag=none', 'no plan matches')
  complains('PlanTree nonsense', "'nonsense' is not")
end)

t.step(':Plans takes words in any order', function()
  t.equal(#t.choose('Sign in with passkeys', command('Plans PASSKEYS auth sign')), 1)
end)

t.step(':PlanSet takes a value, or asks for one', function()
  vim.cmd('PlanSet intent someday')
  t.shows('  intent: someday\n')
  vim.cmd('PlanSet tags auth, web')
  t.shows('  tags: [auth, web]\n')
  t.choose('Move sessions to the database', command('PlanSet parent'))
  t.shows('  parent: session-store\n')
  t.equal(vim.fn.getcompletion('PlanSet status co', 'cmdline'), { 'complete' })
  complains('PlanSet status finnished', 'finnished')
  complains('PlanSet colour red', "'colour' is not")
  vim.cmd.write()
end)

t.step('a tag may have a space where commas part the tags', function()
  vim.cmd('PlanSet tags auth security')
  t.shows('  tags: [auth, security]\n')
  vim.cmd('PlanSet tags auth, Tech Debt')
  t.shows('  tags: [auth, tech-debt]\n')
  local defaults = t.answer('Big Idea')
  vim.cmd('PlanSet tags')
  t.shows('  tags: [big-idea]\n')
  t.equal(defaults, { 'auth, tech-debt' })
end)

t.step(':PlanContext yanks the open steps', function()
  complains('PlanContext', 'Context')
  t.contains(vim.fn.getreg('"'), 'Sign in with passkeys', 'Fall back when there is no passkey')
end)

t.step(':PlanMark keeps a commit whole, and asks for results', function()
  complains('PlanMark', 'is not a plan-tracking plan')
  local argument = { kind = 'plan-tracking', title = 'Encode tickets' }
  t.open(vim.uri_to_fname(t.request('workspace/executeCommand', { command = 'planls.new', arguments = { argument } }).uri))
  t.answer('a1b2c3d - Add the encoder', 'e4f5a6b', '', 'Tickets scan at the gate')
  t.choose('done', command('PlanMark'))
  t.shows('a1b2c3d - Add the encoder\n', 'e4f5a6b', 'Tickets scan at the gate')
  t.equal({ vim.endswith(vim.fn.expand('%'), '-DONE.md'), vim.bo.modified }, { true, false })
end)

t.step('commands refuse a file that is not a plan', function()
  t.open('README.md')
  complains('PlanTimeline', 'this buffer is not a plan')
end)

t.step(':checkhealth', function()
  vim.cmd.checkhealth('planls')
  t.shows('planls version', 'has found 10 plans')
  vim.lsp.config('planls', { cmd = { 'no-such-planls' } })
  vim.cmd.checkhealth('planls')
  t.shows('no-such-planls was not found')
end)
