-- Requests to the server. They are described in docs/protocol.md.
local appearance = require('planls.appearance')
local layout = require('planls.layout')

local M = {}

local START_TIMEOUT_MS = 10000

---@param message string
function M.complain(message)
  vim.notify('planls: ' .. message, vim.log.levels.WARN)
end

--- Says something in one line, so that it needs no Enter.
---@param message string
function M.tell(message)
  vim.notify(layout.text(layout.justify({ { message } }, {}, vim.v.echospace)))
end

---@return vim.lsp.Client?
function M.running()
  return vim.iter(vim.lsp.get_clients({ name = 'planls' })):find(function(client)
    return not client:is_stopped()
  end)
end

--- Adds the project of the working directory, which may have changed since the server started.
---@param client vim.lsp.Client
local function add_current_project(client)
  local root = vim.fs.root(vim.fn.getcwd(), client.config.root_markers or {})
  local folders = client.workspace_folders or {}
  if root and not vim.iter(folders):any(function(folder)
    return folder.name == root
  end) then
    local added = { uri = vim.uri_from_fname(root), name = root }
    client.workspace_folders = { added, unpack(folders) }
    client:notify('workspace/didChangeWorkspaceFolders', { event = { added = { added }, removed = {} } })
  end
end

--- Starts the server if no Markdown buffer has, since plans can be listed from anywhere.
---@return vim.lsp.Client?
function M.started()
  if not M.running() then
    local config = vim.deepcopy(vim.lsp.config.planls)
    config.root_dir = vim.fs.root(vim.fn.getcwd(), config.root_markers) or vim.fn.getcwd()
    if vim.lsp.start(config, { attach = false, reuse_client = config.reuse_client }) then
      vim.wait(START_TIMEOUT_MS, function()
        return M.running() ~= nil
      end, 5)
    end
  end
  local client = M.running()
  if client then
    add_current_project(client)
  else
    M.complain('the server is not running; see :checkhealth planls')
  end
  return client
end

--- Sends a request. A refusal is shown to the user, and the callback is then not called.
---@param method string
---@param params table
---@param callback? fun(result: any)
function M.request(method, params, callback)
  local client = M.started()
  if not client then
    return
  end
  client:request(method, params, function(err, result)
    if err then
      M.complain(err.message)
    elseif callback then
      callback(result)
    end
  end)
end

--- Runs a command on all of some plans or on none, and says so, since they may leave the view.
---@param command string
---@param rows planls.Row[]
---@param argument table
---@param outcome string such as "Archived"
function M.change(command, rows, argument, outcome)
  argument.uris = vim.tbl_map(function(row)
    return row.uri
  end, rows)
  M.request('workspace/executeCommand', { command = command, arguments = { argument } }, function()
    M.tell(('%s: %s'):format(outcome, #rows == 1 and rows[1].title or appearance.count(#rows, 'plan')))
  end)
end

--- The values that a field can take, for completion, which cannot wait for a callback.
---@param field string
---@return string[]
function M.values(field)
  local client = M.started()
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
