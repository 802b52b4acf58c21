-- :PlanTree
local appearance = require('planls.appearance')
local filter = require('planls.filter')
local panel = require('planls.panel')

local M = { complete = filter.complete }

---@param tree planls.Tree
---@return planls.Line[]
local function draw_empty(tree)
  if tree.total > 0 then
    return { { chunks = { { 'No plan matches.' } } } }
  end
  local lines = { { chunks = { { 'No plans yet. planls looked in:' } } } }
  for _, folder in ipairs(tree.searched) do
    table.insert(lines, { chunks = { appearance.aside(folder) } })
  end
  return lines
end

---@param tree planls.Tree
---@return planls.Line[]
local function draw(tree)
  local lines = {}
  for _, project in ipairs(tree.projects) do
    table.insert(lines, { chunks = { { project.name ~= '' and project.name or 'No project', 'PlanlsTitle' } } })
    for _, row in ipairs(project.plans) do
      local indent = { ('  '):rep(row.depth + 1) }
      table.insert(lines, { chunks = { indent, unpack(appearance.plan(row)) }, place = { uri = row.uri, line = row.line } })
    end
  end
  return #lines > 0 and lines or draw_empty(tree)
end

---@param args string[]
function M.run(args)
  local wanted = filter.parse(args)
  if wanted then
    panel.open({ name = 'tree', side = 'left', method = 'planls/tree', params = { filter = wanted }, draw = draw })
  end
end

return M
