-- :PlanSet
local appearance = require('planls.appearance')
local select = require('planls.select')
local server = require('planls.server')

local M = {}

local FIELDS = { 'status', 'intent', 'parent', 'tags' }

--- The choice that undoes a field, and the flag of planls.set that it stands for.
local CLEARING = {
  status = { value = 'unpin', label = 'unpin', detail = "Let the status follow the plan's text.", flag = 'unpin' },
  parent = { value = 'none', label = 'none', detail = 'No parent.', flag = 'clearParent' },
}

--- One plan's tags are replaced. Several plans keep theirs, and gain these or lose those after a minus.
---@param rows planls.Row[]
---@param text string as in "auth, Tech Debt"
local function set_tags(rows, text)
  local tags = vim.split(vim.trim(text), '%s*,%s*', { trimempty = true })
  if #rows == 1 then
    return server.change('planls.set', rows, { tags = tags }, 'Tags set')
  end
  local argument = { addTags = {}, removeTags = {} }
  for _, tag in ipairs(tags) do
    local minus, name = tag:match('^(%-?)(.*)')
    table.insert(minus == '' and argument.addTags or argument.removeTags, name)
  end
  server.change('planls.set', rows, argument, 'Tags set')
end

---@param rows planls.Row[]
---@param field string
local function ask(rows, field)
  local only = #rows == 1 and rows[1] or nil
  if field == 'tags' then
    local prompt = only and 'Tags, with commas: ' or 'Tags to add or -remove, with commas: '
    return vim.ui.input({ prompt = prompt, default = only and table.concat(only.tags or {}, ', ') }, function(text)
      if text then
        set_tags(rows, text)
      end
    end)
  end
  server.request('planls/choices', { field = field, uri = rows[1].uri }, function(choices)
    for _, choice in ipairs(choices) do
      choice.current = only and choice.current
    end
    choices[#choices + 1] = CLEARING[field]
    select(choices, { prompt = 'Set ' .. field, label = appearance.choice }, function(choice)
      M.field(rows, field, choice.value)
    end)
  end)
end

---@param rows planls.Row[]
---@param field string
---@param value? string asked for if it is missing
function M.field(rows, field, value)
  local clearing = CLEARING[field]
  if not value then
    ask(rows, field)
  elseif field == 'tags' then
    set_tags(rows, value)
  elseif clearing and value == clearing.value then
    server.change('planls.set', rows, { [clearing.flag] = true }, 'Cleared the ' .. field)
  else
    server.change('planls.set', rows, { [field] = value }, field == 'parent' and 'Parent set' or 'Now ' .. value)
  end
end

---@param call vim.api.keyset.create_user_command.command_args a field and its value, either of which may be missing
function M.run(call)
  local field = call.fargs[1]
  if field and not vim.list_contains(FIELDS, field) then
    return server.complain(("'%s' is not one of %s"):format(field, table.concat(FIELDS, ', ')))
  end
  -- `tags auth web` is two tags, and so is `tags auth, Tech Debt`.
  local separator = field == 'tags' and not call.args:find(',') and ',' or ' '
  local value = call.fargs[2] and table.concat(call.fargs, separator, 2)
  server.with_current_plan(function(row)
    if field then
      return M.field({ row }, field, value)
    end
    select(FIELDS, { prompt = 'Set', label = tostring }, function(chosen)
      ask({ row }, chosen)
    end)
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
