-- :PlanSearch
local appearance = require('planls.appearance')
local finder = require('planls.finder')
local jump = require('planls.jump')
local server = require('planls.server')

local M = {}

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local client = server.started()
  if not client then
    return
  end
  local under_way ---@type integer?
  local function find(query, show)
    if client.requests[under_way] then
      client:cancel_request(under_way)
    end
    under_way = select(2, client:request('planls/search', { query = query, all = call.bang }, function(err, hits)
      if not err then
        show(hits or {}, query == '' and 'Type words from a title, a tag or a body.' or nil)
      elseif err.code ~= vim.lsp.protocol.ErrorCodes.RequestCancelled then
        show({}, err.message)
      end
    end))
  end
  finder.open({
    title = call.bang and 'Search plans in all repositories' or 'Search plans',
    query = call.args,
    find = find,
    draw = appearance.found,
    on_choice = function(hit)
      jump(hit.match)
    end,
  })
end

return M
