-- :PlanNext
local actions = require('planls.actions')
local appearance = require('planls.appearance')
local layout = require('planls.layout')
local panel = require('planls.panel')

local M = {}

---@param groups { title: string, plans: planls.Row[] }[]
---@param width integer
---@return planls.Line[]
local function draw(groups, width)
  local lines = {}
  for _, group in ipairs(groups) do
    table.insert(lines, { chunks = { { group.title, 'PlanlsTitle' }, appearance.aside(tostring(#group.plans)) } })
    for _, row in ipairs(group.plans) do
      table.insert(lines, actions.line(row, appearance.plan(row, width)))
      if row.nextStep then
        table.insert(lines, actions.line(row, layout.justify({ { '  → ' .. row.nextStep, 'PlanlsQuiet' } }, {}, width)))
      end
    end
  end
  return #lines > 0 and lines or { { chunks = { { 'No open plan.' } } } }
end

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local params = { all = call.bang }
  panel.open({
    name = 'next',
    side = 'left',
    share = 0.6,
    method = 'planls/next',
    params = params,
    keys = actions.keys,
    draw = function(result, width)
      return draw(result.groups, width), appearance.join('Next', params.all and 'all repositories')
    end,
  })
end

return M
