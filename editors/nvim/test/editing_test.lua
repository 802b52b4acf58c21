-- The main path through a plan, by Neovim's own commands.
local t = require('harness')

t.step('a finding appears', function()
  t.open('plans/passkey-recovery.md')
  t.has_findings(0, { 'dangling-parent' })
  local finding = vim.diagnostic.get(0)[1]
  t.equal(vim.api.nvim_buf_get_text(0, finding.lnum, finding.col, finding.end_lnum, finding.end_col, {}), { 'passkey-signin' })
end)

t.step('its quick fix removes it', function()
  t.point_at('passkey-signin')
  t.choose('passkey-sign-in', vim.lsp.buf.code_action)
  t.shows('  parent: passkey-sign-in\n')
  t.has_findings(0, {})
end)

t.step('a code action sets the status', function()
  t.point_at('Recover a lost')
  t.choose('Set status: partial', vim.lsp.buf.code_action)
  t.shows('  status: partial\n  pinned: true\n')
end)

t.step('hover shows the lineage', function()
  t.point_at('Recover a lost')
  vim.lsp.buf.hover()
  t.eventually(function()
    local float = vim.api.nvim_win_get_buf(assert(vim.b.lsp_floating_preview))
    t.contains(t.text(float), 'partial', '- [Overhaul accounts]', '  - [Sign in with passkeys]', '    - **Recover a lost passkey**')
  end)
end)

t.step('the title leads to the parent', function()
  vim.lsp.buf.definition()
  t.arrives('passkey-sign-in.md', '# Sign in with passkeys')
end)

t.step('an ordinary README is left alone', function()
  t.open('README.md')
  t.equal(t.request('textDocument/hover'), nil)
  t.has_findings(0, {})
end)
