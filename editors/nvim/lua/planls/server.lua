-- Requests to the server. They are described in docs/protocol.md.

---@class planls.Progress
---@field done integer
---@field total integer

---@class planls.Row
---@field uri string
---@field line integer from 0
---@field depth integer
---@field id string
---@field title string
---@field status string
---@field state? string
---@field intent string
---@field tags? string[]
---@field project? string
---@field progress? planls.Progress
---@field findings? integer
---@field severity? 1|2|3
---@field expires? string

---@class planls.Tree
---@field projects { name: string, plans: planls.Row[] }[]
---@field total integer
---@field searched string[]

---@class planls.Choice
---@field value string
---@field label string
---@field detail? string
---@field current? boolean

local M = {}

local START_TIMEOUT_MS = 10000

---@param message string
function M.complain(message)
  vim.notify('planls: ' .. message, vim.log.levels.WARN)
end

---@return vim.lsp.Client?
function M.running()
  return vim.iter(vim.lsp.get_clients({ name = 'planls' })):find(function(client)
    return not client:is_stopped()
  end)
end

--- Starts the server if no Markdown buffer has, since plans can be listed from anywhere.
---@return vim.lsp.Client?
local function started()
  if not M.running() then
    local config = vim.deepcopy(vim.lsp.config.planls)
    config.root_dir = vim.fs.root(vim.fn.getcwd(), config.root_markers) or vim.fn.getcwd()
    if vim.lsp.start(config, { attach = false, reuse_client = config.reuse_client }) then
      vim.wait(START_TIMEOUT_MS, function()
        return M.running() ~= nil
      end, 5)
    end
  end
  return M.running()
end

--- Sends a request. A refusal is shown to the user, and the callback is then not called.
---@param method string
---@param params table
---@param callback? fun(result: any)
function M.request(method, params, callback)
  local client = started()
  if not client then
    return M.complain('the server is not running; see :checkhealth planls')
  end
  client:request(method, params, function(err, result)
    if err then
      M.complain(err.message)
    elseif callback then
      callback(result)
    end
  end)
end

--- The values that a field can take, for completion, which cannot wait for a callback.
---@param field 'status'|'intent'|'tags'
---@return string[]
function M.values(field)
  local client = started()
  local reply = client and client:request_sync('planls/choices', { field = field }, 2000)
  return vim.tbl_map(function(choice)
    return choice.value
  end, reply and reply.result or {})
end

--- Calls back with the plan in the current buffer, or says that there is none.
---@param callback fun(row: planls.Row)
function M.with_current_plan(callback)
  M.request('planls/plan', { uri = vim.uri_from_bufnr(0) }, function(row)
    if row then
      callback(row)
    else
      M.complain('this buffer is not a plan')
    end
  end)
end

return M
