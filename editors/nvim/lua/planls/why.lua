-- :PlanWhy
local picker = require('planls.picker')
local server = require('planls.server')

local M = {}

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local in_file = vim.bo.buftype == '' and vim.api.nvim_buf_get_name(0) ~= ''
  local params, subject = { uri = in_file and vim.uri_from_bufnr(0) or nil }, vim.fn.expand('%:t')
  if call.args ~= '' then
    params.symbol, subject = call.args, call.args
  elseif not in_file then
    return server.complain('open a file first, or name a symbol')
  elseif call.range > 0 then
    if vim.bo.modified then
      return server.complain('save the file first, since lines are looked up on disk')
    end
    params.line, subject = call.line1 - 1, ('%s:%d'):format(subject, call.line1)
  end
  server.request('planls/why', params, function(rows)
    if #rows == 0 then
      return server.tell('No plan is known to be behind ' .. subject)
    end
    picker.pick(rows, 'Plans behind ' .. subject)
  end)
end

return M
