-- Neovim's whole configuration during `make try`. The plugin is in a folder beside it.
vim.opt.runtimepath:prepend(vim.fs.dirname(debug.getinfo(1, 'S').source:sub(2)) .. '/plugin')
vim.o.number = true
vim.o.showtabline = 2
vim.o.tabline = ' ]d finding   gra fix   K hover   CTRL-] parent   :PlanTree   :PlanTimeline   :qa! quit'
vim.diagnostic.config({ virtual_text = true })
vim.lsp.inlay_hint.enable()
if vim.lsp.codelens.enable then
  vim.lsp.codelens.enable()
end
