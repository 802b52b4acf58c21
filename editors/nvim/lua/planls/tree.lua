-- :PlanTree
local actions = require('planls.actions')
local appearance = require('planls.appearance')
local filter = require('planls.filter')
local panel = require('planls.panel')
local server = require('planls.server')

local M = { complete = filter.complete }

---@param tree planls.Tree
---@param wanted planls.Filter
---@return planls.Line[]
local function draw_empty(tree, wanted)
  if tree.total > 0 then
    return { { chunks = { { wanted.open and 'No open plan. H shows finished ones.' or 'No plan matches.' } } } }
  end
  local lines = { { chunks = { { 'No plans yet. planls looked in:' } } } }
  for _, folder in ipairs(tree.searched) do
    table.insert(lines, { chunks = { appearance.aside(folder) } })
  end
  return lines
end

---@param tree planls.Tree
---@param width integer
---@param params { filter: planls.Filter, all: boolean }
---@return planls.Line[], string
local function draw(tree, width, params)
  local lines = {}
  for _, project in ipairs(tree.projects) do
    table.insert(lines, { chunks = { { project.name ~= '' and project.name or 'No project', 'PlanlsTitle' } } })
    for _, row in ipairs(project.plans) do
      table.insert(lines, actions.line(row, appearance.plan(row, width, row.depth)))
    end
  end
  local shown = ('%d of %s'):format(#lines - #tree.projects, appearance.count(tree.total, 'plan'))
  local heading = appearance.join(shown, filter.describe(params.filter), params.all and 'all repositories')
  return #lines > 0 and lines or draw_empty(tree, params.filter), heading
end

---@type planls.Key
local HIDE_FINISHED = {
  key = 'H',
  desc = 'Show finished plans, or hide them',
  run = function(_, shown)
    local wanted = shown.view.params.filter
    wanted.open = not wanted.open
    shown:refresh()
  end,
}

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local wanted, others = filter.parse(call.fargs)
  if #others > 0 then
    return server.complain(("'%s' is not one of %s"):format(others[1], filter.SYNTAX))
  end
  -- Asking for a status or an intent already says which plans are of interest.
  wanted.open = wanted.open or not (wanted.status or wanted.intent or wanted.expiring)
  local params = { filter = wanted, all = call.bang }
  panel.open({
    name = 'tree',
    side = 'left',
    share = 0.6,
    method = 'planls/tree',
    params = params,
    keys = vim.list_extend(vim.list_slice(actions.keys), { HIDE_FINISHED }),
    draw = function(tree, width)
      return draw(tree, width, params)
    end,
  })
end

return M
