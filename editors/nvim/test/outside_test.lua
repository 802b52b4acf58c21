-- An agent writes plans that Neovim holds in hidden buffers, and has not reloaded.
local t = require('harness')

local plans = vim.env.HOME .. '/.claude/plans/'
vim.fn.mkdir(plans, 'p')
vim.fn.writefile({ '# Basecamp', '', '- [ ] Step' }, plans .. 'base.md')
vim.fn.writefile({ '---', 'pentimento:', '  parent: base', '---', '# Child', '', '- [ ] Step' }, plans .. 'child.md')

---@param name string
---@return string
local function on_disk(name)
  return table.concat(vim.fn.readfile(plans .. name), '\n')
end

---@param command string
---@param name string
---@param more table
local function execute(command, name, more)
  local argument = vim.tbl_extend('error', { uri = vim.uri_from_fname(plans .. name) }, more)
  t.request('workspace/executeCommand', { command = command, arguments = { argument } })
end

t.step('a rename that would save the old text is refused', function()
  t.open(plans .. 'base.md')
  t.open(plans .. 'child.md')
  t.request('planls/tree', vim.empty_dict())
  vim.fn.writefile({ 'Appended.' }, plans .. 'base.md', 'a')
  t.point_at('base')
  vim.lsp.buf.rename('renamed')
  t.eventually(function()
    t.contains(table.concat(t.notices, '\n') .. vim.fn.execute('messages'), 'base.md has changed on disk')
  end)
  t.contains(on_disk('base.md'), 'Appended.')
end)

t.step('the command renames from the disk, and the buffers follow', function()
  execute('planls.rename', 'base.md', { name = 'renamed' })
  t.shows('  parent: renamed\n')
  t.contains(on_disk('renamed.md'), 'Appended.')
  t.equal({ vim.fn.bufexists(plans .. 'base.md'), vim.bo.modified }, { 0, false })
end)

t.step(':PlanSet saves, and keeps what was appended', function()
  vim.fn.writefile({ 'Appended too.' }, plans .. 'child.md', 'a')
  vim.cmd.PlanSet('intent', 'active')
  t.shows('  intent: active\n', 'Appended too.')
  t.equal(vim.bo.modified, false)
end)

t.step('an open plan that is moved counts once, and its child notices', function()
  t.open(plans .. 'renamed.md')
  t.open(plans .. 'child.md')
  assert(os.rename(plans .. 'renamed.md', plans .. 'moved.md'))
  t.has_findings(0, { 'dangling-parent' })
  t.eventually(function()
    local found = t.request('workspace/symbol', { query = 'Basecamp' })
    t.equal(t.pluck(found, 'location', 'uri'), { vim.uri_from_fname(plans .. 'moved.md') })
  end)
  assert(os.rename(plans .. 'moved.md', plans .. 'renamed.md'))
  t.has_findings(0, {})
end)

t.step('so does the child of one that is removed', function()
  assert(os.remove(plans .. 'renamed.md'))
  t.has_findings(0, { 'dangling-parent' })
end)

t.step('a rename on the title renames the plan', function()
  t.point_at('Child')
  vim.lsp.buf.rename('heir')
  t.arrives('heir.md', '# Child')
  t.contains(on_disk('heir.md'), 'Appended too.')
end)
