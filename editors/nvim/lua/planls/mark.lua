-- :PlanMark
local appearance = require('planls.appearance')
local select = require('planls.select')
local server = require('planls.server')

local M = {}

--- Asks what a state wants to know, in turn. A list is given an entry at a time, until an empty one.
---@param prompts { name: string, label: string, list?: boolean }[]
---@param answers table<string, string|string[]>
---@param done fun() not called if the user gives up
local function ask(prompts, answers, done)
  local prompt = prompts[1]
  if not prompt then
    return done()
  end
  vim.ui.input({ prompt = answers[prompt.name] and 'Another, or nothing to go on: ' or prompt.label .. ': ' }, function(text)
    if not text then
      return
    end
    if prompt.list and text ~= '' then
      answers[prompt.name] = vim.list_extend(answers[prompt.name] or {}, { text })
      return ask(prompts, answers, done)
    end
    if text ~= '' then
      answers[prompt.name] = text
    end
    ask(vim.list_slice(prompts, 2), answers, done)
  end)
end

---@param rows planls.Row[]
function M.plans(rows)
  for _, row in ipairs(rows) do
    if not vim.list_contains(row.can, 'mark') then
      return server.complain(("'%s' is not a plan-tracking plan; set its status instead"):format(row.id))
    end
  end
  server.request('planls/choices', { field = 'state' }, function(states)
    select(states, { prompt = 'Mark', label = appearance.choice }, function(state)
      local argument = { state = state.value }
      ask(state.prompts, argument, function()
        server.change('planls.mark', rows, argument, 'Marked ' .. state.value)
      end)
    end)
  end)
end

function M.run()
  server.with_current_plan(function(row)
    M.plans({ row })
  end)
end

return M
