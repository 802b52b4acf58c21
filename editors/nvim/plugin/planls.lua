if vim.g.loaded_planls or vim.fn.has('nvim-0.11') == 0 then
  return
end
vim.g.loaded_planls = true

if vim.g.planls_enable ~= false and vim.g.planls_enable ~= 0 then
  vim.lsp.enable('planls')
end

-- A buffer that is older than the server may be behind its file, which the server would take for an edit.
vim.api.nvim_create_autocmd('LspAttach', {
  group = vim.api.nvim_create_augroup('planls', {}),
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == 'planls' and not vim.bo[event.buf].modified and vim.uv.fs_stat(event.file) then
      client:notify('planls/didLoad', { uri = vim.uri_from_bufnr(event.buf) })
    end
  end,
})

--- Defines a command whose module is loaded on first use.
---@param name string
---@param module string has `run(args)`, and `complete(args)` if the command takes arguments
---@param desc string
---@param nargs? '*'
local function command(name, module, desc, nargs)
  local function complete(lead, line, cursor)
    local before = vim.split(line:sub(1, cursor - #lead), '%s+', { trimempty = true })
    return vim.tbl_filter(function(word)
      return vim.startswith(word, lead)
    end, require(module).complete(vim.list_slice(before, 2)))
  end
  vim.api.nvim_create_user_command(name, function(call)
    require(module).run(call.fargs)
  end, { desc = desc, nargs = nargs, complete = nargs and complete })
end

command('Plans', 'planls.picker', 'Go to a plan', '*')
command('PlanTree', 'planls.tree', 'Show the lineage of all plans', '*')
command('PlanTimeline', 'planls.timeline', "Show this plan's timeline")
command('PlanSet', 'planls.set', "Set this plan's status, intent, parent or tags", '*')
