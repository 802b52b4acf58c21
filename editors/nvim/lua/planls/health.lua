-- :checkhealth planls
local M = {}

local health = vim.health

---@param cmd string[]|function
local function check_program(cmd)
  if type(cmd) ~= 'table' then
    return health.info('The server is started by a function of yours')
  end
  if vim.fn.executable(cmd[1]) == 0 then
    return health.error(cmd[1] .. ' was not found', 'Put planls on the PATH, or set cmd: see :help planls-setup')
  end
  local ran = vim.system({ cmd[1], '--version' }, { text = true }):wait(10000)
  if ran.code == 0 then
    health.ok(('%s (%s)'):format(vim.trim(ran.stdout), vim.fn.exepath(cmd[1])))
  else
    health.error(('%s --version failed: %s'):format(cmd[1], ran.stderr))
  end
end

local function check_server()
  local client = require('planls.server').running()
  if not client then
    return health.info('The server is not running. It starts with the first Markdown buffer')
  end
  local reply = client:request_sync('planls/tree', vim.empty_dict(), 10000)
  if reply and reply.result then
    health.ok(('The server is running, and has found %d plans'):format(reply.result.total))
    health.info('It looks in:\n' .. table.concat(reply.result.searched, '\n'))
  else
    health.error('The server does not answer', 'See ' .. vim.lsp.log.get_filename())
  end
end

function M.check()
  health.start('planls')
  if vim.fn.has('nvim-0.11') == 0 then
    return health.error('Neovim 0.11 or later is needed')
  end
  check_program(vim.lsp.config.planls.cmd)
  if vim.lsp.is_enabled and not vim.lsp.is_enabled('planls') then
    health.warn('The server is not enabled for Markdown buffers', "Call vim.lsp.enable('planls')")
  end
  check_server()
end

return M
