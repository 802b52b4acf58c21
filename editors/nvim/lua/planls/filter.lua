-- The arguments of :Plans and :PlanTree.
local server = require('planls.server')

local M = {}

--- Each key of a filter, and the field whose choices are its values.
local FIELDS = { status = 'status', intent = 'intent', tag = 'tags' }

--- Reads words such as `status=partial` and `starred`. It complains of any other, and returns nil.
---@param words string[]
---@return table?
function M.parse(words)
  local filter = vim.empty_dict()
  for _, word in ipairs(words) do
    local key, value = word:match('^(%a+)=(.+)$')
    if FIELDS[key] then
      filter[key] = value
    elseif word == 'starred' then
      filter.starred = true
    else
      return server.complain(("'%s' is not status=, intent=, tag= or starred"):format(word))
    end
  end
  return filter
end

---@return string[]
function M.complete()
  local words = { 'starred' }
  for key, field in vim.spairs(FIELDS) do
    for _, value in ipairs(server.values(field)) do
      table.insert(words, key .. '=' .. value)
    end
  end
  return words
end

return M
