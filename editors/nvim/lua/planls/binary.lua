local M = {}

local plugin = vim.fs.normalize(debug.getinfo(1, 'S').source:sub(2) .. '/../../..')

--- The program to run: the one that was installed with the plugin, else the one on the PATH.
---@return string
function M.find()
  local installed = plugin .. '/bin/planls'
  return vim.fn.executable(installed) == 1 and installed or 'planls'
end

return M
