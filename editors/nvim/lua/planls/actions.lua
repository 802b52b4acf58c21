-- The keys of a side window that lists plans.
local appearance = require('planls.appearance')
local context = require('planls.context')
local jump = require('planls.jump')
local keys = require('planls.keys')
local mark = require('planls.mark')
local server = require('planls.server')
local set = require('planls.set')
local timeline = require('planls.timeline')

local M = {}

--- A key that acts on the plans in some lines, once each.
---@param key string
---@param desc string
---@param act fun(rows: planls.Row[])
---@return planls.Key
local function on_plans(key, desc, act)
  local function run(lines)
    local rows = {}
    for _, line in ipairs(lines) do
      if line.row ~= rows[#rows] then
        rows[#rows + 1] = line.row
      end
    end
    if #rows > 0 then
      act(rows)
    end
  end
  return { key = key, desc = desc, run = run, many = true }
end

---@param key string
---@param desc string
---@param act fun(row: planls.Row)
---@return planls.Key
local function on_plan(key, desc, act)
  local one = on_plans(key, desc, function(rows)
    act(rows[1])
  end)
  one.many = false
  return one
end

---@param field string
---@param value? string asked for if it is missing
local function setting(field, value)
  return function(rows)
    set.field(rows, field, value)
  end
end

---@param command string
---@param outcome string
local function executing(command, outcome)
  return function(rows)
    server.change(command, rows, {}, outcome)
  end
end

---@type planls.Key[]
M.keys = {
  on_plans('x', 'Done', setting('status', 'complete')),
  on_plans('X', 'Abandon', setting('intent', 'abandoned')),
  on_plans('s', 'Set status', setting('status')),
  on_plans('i', 'Set intent', setting('intent')),
  on_plans('t', 'Set tags', setting('tags')),
  on_plans('P', 'Set parent', setting('parent')),
  on_plans('m', 'Mark a plan-tracking plan', mark.plans),
  on_plans('E', 'Keep a plan that would expire', executing('planls.keep', 'Kept')),
  on_plans('A', 'Archive', executing('planls.archive', 'Archived')),
  on_plan('c', 'Copy context for an agent', context.copy),
  on_plan('T', 'Open with its timeline', function(row)
    jump(row)
    timeline.open(row)
  end),
  on_plan('K', 'Details', function(row)
    keys.popup(appearance.details(row))
  end),
  {
    key = 'R',
    desc = 'All repositories, or this one',
    run = function(_, panel)
      panel.view.params.all = not panel.view.params.all
      panel:refresh()
    end,
  },
}

--- A line that stands for a plan.
---@param row planls.Row
---@param chunks planls.Chunk[]
---@return planls.Line
function M.line(row, chunks)
  return { chunks = chunks, id = row.uri, place = row, row = row }
end

return M
