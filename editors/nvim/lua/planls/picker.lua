-- :Plans
local appearance = require('planls.appearance')
local filter = require('planls.filter')
local jump = require('planls.jump')
local server = require('planls.server')

local M = { complete = filter.complete }

---@param row planls.Row
---@return string
local function label(row)
  return appearance.text(appearance.plan(row)) .. appearance.aside(row.project, row.id)[1]
end

---@param tree planls.Tree
local function pick(tree)
  local rows = {}
  for _, project in ipairs(tree.projects) do
    vim.list_extend(rows, project.plans)
  end
  if #rows == 0 then
    return server.complain(tree.total > 0 and 'no plan matches' or 'no plans yet; :PlanTree shows where it looked')
  end
  vim.ui.select(rows, { prompt = 'Plans', kind = 'planls.plan', format_item = label }, function(row)
    if row then
      jump(row)
    end
  end)
end

---@param args string[]
function M.run(args)
  local wanted = filter.parse(args)
  if wanted then
    server.request('planls/tree', { filter = wanted }, pick)
  end
end

return M
