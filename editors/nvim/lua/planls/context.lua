-- :PlanContext
local server = require('planls.server')

local M = {}

--- Yanks what an agent needs to carry on with a plan, to the clipboard too if there is one.
---@param row planls.Row
function M.copy(row)
  server.request('planls/context', { uri = row.uri }, function(context)
    if not context then
      return server.complain('this plan is no longer there')
    end
    vim.fn.setreg('"', context.text)
    local has_clipboard = vim.fn.has('clipboard') == 1
    if has_clipboard then
      vim.fn.setreg('+', context.text)
    end
    server.tell(('%s: %s'):format(has_clipboard and 'Context copied' or 'Context yanked (no clipboard)', row.title))
  end)
end

function M.run()
  server.with_current_plan(M.copy)
end

return M
