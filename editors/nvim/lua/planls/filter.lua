-- The arguments of :Plans and :PlanTree.
local server = require('planls.server')

---@alias planls.Filter table<string, string|boolean>

local M = { SYNTAX = 'status=, intent=, tag=, project=, starred, open, expiring' }

--- Each key of a filter, and the field whose choices are its values.
local FIELDS = { status = 'status', intent = 'intent', tag = 'tags', project = 'project' }
local FLAGS = { 'expiring', 'open', 'starred' }

--- Reads words such as `status=partial` and `starred`.
---@param words string[]
---@return planls.Filter filter
---@return string[] others the words that are no filter
function M.parse(words)
  local filter, others = vim.empty_dict(), {}
  for _, word in ipairs(words) do
    local key, value = word:match('^(%a+)=(.+)$')
    if FIELDS[key] then
      filter[key] = value
    elseif vim.list_contains(FLAGS, word) then
      filter[word] = true
    else
      table.insert(others, word)
    end
  end
  return filter, others
end

---@param filter planls.Filter
---@return string? words as they would be typed
function M.describe(filter)
  local words = {}
  for key, value in vim.spairs(filter) do
    words[#words + 1] = value == true and key or value and key .. '=' .. value or nil
  end
  return #words > 0 and table.concat(words, ' ') or nil
end

---@return string[]
function M.complete()
  local words = vim.list_slice(FLAGS)
  for key, field in vim.spairs(FIELDS) do
    for _, value in ipairs(server.values(field)) do
      table.insert(words, key .. '=' .. vim.fn.escape(value, ' \\'))
    end
  end
  return words
end

return M
