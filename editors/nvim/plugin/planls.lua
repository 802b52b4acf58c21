if vim.g.loaded_planls or vim.fn.has('nvim-0.11') == 0 then
  return
end
vim.g.loaded_planls = true

if vim.g.planls_enable ~= false and vim.g.planls_enable ~= 0 then
  vim.lsp.enable('planls')
end

-- A buffer may be behind its file by the time the server opens it, or reopens it after a reload.
-- The server would take that for an edit.
vim.api.nvim_create_autocmd({ 'LspAttach', 'FileChangedShellPost' }, {
  group = vim.api.nvim_create_augroup('planls', {}),
  callback = function(event)
    local client = vim.lsp.get_clients({ name = 'planls', bufnr = event.buf })[1]
    if client and not vim.bo[event.buf].modified and vim.uv.fs_stat(event.file) then
      client:notify('planls/didLoad', { uri = vim.uri_from_bufnr(event.buf) })
    end
  end,
})

--- Defines a command whose module is loaded on first use.
---@param name string
---@param module string has `run(call)`, and `complete(args)` if the options ask for it
---@param options vim.api.keyset.user_command
local function command(name, module, options)
  options.complete = options.complete and function(lead, line, cursor)
    local before = vim.split(line:sub(1, cursor - #lead), '%s+', { trimempty = true })
    return vim.tbl_filter(function(word)
      return vim.startswith(word, lead)
    end, require(module).complete(vim.list_slice(before, 2)))
  end
  vim.api.nvim_create_user_command(name, function(call)
    require(module).run(call)
  end, options)
end

command('Plans', 'planls.picker', { desc = 'Go to a plan', nargs = '*', bang = true, complete = true })
command('PlanSearch', 'planls.search', { desc = 'Search the text of all plans', nargs = '*', bang = true })
command('PlanTree', 'planls.tree', { desc = 'Show the open plans by lineage', nargs = '*', bang = true, complete = true })
command('PlanNext', 'planls.next', { desc = 'Show what is under way, and what is next', bang = true })
command('PlanWhy', 'planls.why', { desc = 'List the plans behind this file, a line or a symbol', nargs = '?', range = true })
command('PlanTimeline', 'planls.timeline', { desc = "Show this plan's timeline" })
command('PlanSet', 'planls.set', { desc = "Set this plan's status, intent, parent or tags", nargs = '*', complete = true })
command('PlanMark', 'planls.mark', { desc = 'Mark this plan-tracking plan' })
command('PlanContext', 'planls.context', { desc = "Copy this plan's context for an agent" })
