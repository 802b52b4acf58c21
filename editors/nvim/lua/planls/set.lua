-- :PlanSet
local appearance = require('planls.appearance')
local server = require('planls.server')

local M = {}

local FIELDS = { 'status', 'intent', 'parent', 'tags' }

--- The choice that undoes a field, and the flag of planls.set that it stands for.
local CLEARING = {
  status = { value = 'unpin', label = 'unpin', detail = "Let the status follow the plan's text.", flag = 'unpin' },
  parent = { value = 'none', label = 'none', detail = 'No parent.', flag = 'clearParent' },
}

---@param row planls.Row
---@param field string
---@param values string[]
local function set(row, field, values)
  local argument, clearing = { uri = row.uri }, CLEARING[field]
  local text = table.concat(values, ' ')
  if field == 'tags' then
    argument.tags = vim.split(text, '[%s,]+', { trimempty = true })
  elseif clearing and text == clearing.value then
    argument[clearing.flag] = true
  else
    argument[field] = text
  end
  server.request('workspace/executeCommand', { command = 'planls.set', arguments = { argument } })
end

---@param choice planls.Choice
---@return string
local function label(choice)
  return choice.label .. appearance.aside(choice.current and 'current', choice.detail)[1]
end

---@param row planls.Row
---@param field string
local function ask(row, field)
  if field == 'tags' then
    return vim.ui.input({ prompt = 'Tags: ', default = table.concat(row.tags or {}, ' ') }, function(text)
      if text then
        set(row, field, { text })
      end
    end)
  end
  server.request('planls/choices', { field = field, uri = row.uri }, function(choices)
    choices[#choices + 1] = CLEARING[field]
    vim.ui.select(choices, { prompt = 'Set ' .. field, format_item = label }, function(choice)
      if choice then
        set(row, field, { choice.value })
      end
    end)
  end)
end

---@param args string[] a field and its value, either of which is asked for if it is missing
function M.run(args)
  local field = args[1]
  if field and not vim.list_contains(FIELDS, field) then
    return server.complain(("'%s' is not one of %s"):format(field, table.concat(FIELDS, ', ')))
  end
  server.with_current_plan(function(row)
    if #args > 1 then
      set(row, field, vim.list_slice(args, 2))
    elseif field then
      ask(row, field)
    else
      vim.ui.select(FIELDS, { prompt = 'Set' }, function(chosen)
        if chosen then
          ask(row, chosen)
        end
      end)
    end
  end)
end

---@param args string[] those before the one being typed
---@return string[]
function M.complete(args)
  local field = args[1]
  if not field then
    return FIELDS
  end
  local values = field ~= 'parent' and server.values(field) or {}
  values[#values + 1] = CLEARING[field] and CLEARING[field].value
  return values
end

return M
