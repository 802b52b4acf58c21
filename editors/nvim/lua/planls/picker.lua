-- :Plans
local appearance = require('planls.appearance')
local filter = require('planls.filter')
local jump = require('planls.jump')
local select = require('planls.select')
local server = require('planls.server')

local M = { complete = filter.complete }

--- Goes to the plan that the user picks.
---@param rows planls.Row[]
---@param prompt string
---@param query? string
function M.pick(rows, prompt, query)
  select(rows, { prompt = prompt, kind = 'planls.plan', label = appearance.label, draw = appearance.found, query = query }, jump)
end

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local wanted, words = filter.parse(call.fargs)
  server.request('planls/tree', { filter = wanted, all = call.bang }, function(tree)
    local rows = {}
    for _, project in ipairs(tree.projects) do
      vim.list_extend(rows, project.plans)
    end
    if #rows == 0 then
      return server.complain(tree.total > 0 and 'no plan matches' or 'no plans yet; :PlanTree shows where it looked')
    end
    M.pick(rows, 'Plans', table.concat(words, ' '))
  end)
end

return M
