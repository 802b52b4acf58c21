-- Each of the server's other features, once.
local t = require('harness')

local function about_document(method)
  return t.request(method, { textDocument = vim.lsp.util.make_text_document_params() })
end

t.open('plans/accounts-overhaul.md')
local children = { 'magic-links.md', 'passkey-sign-in.md', 'session-store.md' }

t.step('references', function()
  t.point_at('Overhaul accounts')
  t.equal(t.places(function()
    vim.lsp.buf.references({ includeDeclaration = false })
  end), children)
end)

t.step('call hierarchy', function()
  t.equal(t.places(vim.lsp.buf.incoming_calls), children)
  t.open('plans/passkey-sign-in.md')
  t.point_at('Sign in with passkeys')
  local item = t.request('textDocument/prepareCallHierarchy')[1]
  t.equal(t.pluck(t.request('callHierarchy/outgoingCalls', { item = item }), 'to', 'name'), { 'Overhaul accounts' })
end)

t.step('workspace symbols', function()
  t.equal(t.places(function()
    vim.lsp.buf.workspace_symbol('Refund cancelled')
  end), { 'task_plan.md' })
end)

t.step('document symbols', function()
  t.equal(t.pluck(about_document('textDocument/documentSymbol'), 'name'), {
    'Task 1: Register a passkey',
    'Task 2: Sign in',
    'Task 3: Roll out',
  })
end)

t.step('document links', function()
  local targets = t.pluck(about_document('textDocument/documentLink'), 'target')
  t.equal(vim.tbl_map(vim.fs.basename, targets), { 'accounts-overhaul.md', 'session-store.md' })
end)

t.step('inlay hints', function()
  vim.lsp.inlay_hint.enable(true, { bufnr = 0 })
  t.eventually(function()
    t.equal(t.pluck(vim.lsp.inlay_hint.get({ bufnr = 0 }), 'inlay_hint', 'label'), {
      'Overhaul accounts · partial',
      '3/3',
      '2/4',
      '0/2',
      'Move sessions to the database · complete',
    })
  end)
end)

t.step('code lenses', function()
  local lenses = about_document('textDocument/codeLens')
  t.equal(t.pluck(lenses, 'command', 'title'), { 'Status: partial', '5/9 steps', 'Parent: Overhaul accounts' })
  t.client():exec_cmd(lenses[3].command, { bufnr = 0 })
  t.arrives('accounts-overhaul.md', '# Overhaul accounts')
end)

t.step('findings for all plans', function()
  t.equal(t.request('workspace/executeCommand', { command = 'planls.checkAll' }), { plans = 9, findings = 3 })
  t.has_findings(nil, { 'broken-plan-link', 'dangling-parent', 'off-vocabulary-status' })
end)

t.step('completion finds a parent by its title', function()
  t.open('plans/passkey-recovery.md')
  vim.api.nvim_buf_set_lines(0, 4, 5, true, { '  parent: database ' })
  vim.fn.cursor(5, #'  parent: database ')
  local best = t.request('textDocument/completion').items[1]
  t.equal(best.label, 'Move sessions to the database')
  vim.lsp.util.apply_text_edits({ best.textEdit }, vim.api.nvim_get_current_buf(), t.client().offset_encoding)
  t.shows('  parent: session-store')
end)

t.step('rename moves the file, and references follow', function()
  t.open('plans/offline-timetables.md')
  t.point_at('Work without')
  vim.lsp.buf.rename('no-signal')
  t.arrives('no-signal.md', '# Work without a signal')
  t.equal(vim.uv.fs_stat('plans/offline-timetables.md'), nil)
  t.open('plans/timetable-cache.md')
  t.shows('  parent: no-signal\n')
  t.has_findings(0, { 'broken-plan-link', 'off-vocabulary-status' })
end)
