-- Follows the server when it changes open plans on disk.

---@class planls.Written
---@field uri string
---@field movedTo? string

local M = {}

--- Shows another file in every window that shows a buffer, and drops the buffer.
---@param buf integer
---@param uri string
local function replace(buf, uri)
  local moved = vim.uri_to_bufnr(uri)
  vim.bo[moved].buflisted = vim.bo[buf].buflisted
  for _, win in ipairs(vim.fn.win_findbuf(buf)) do
    vim.api.nvim_win_set_buf(win, moved)
  end
  vim.api.nvim_buf_delete(buf, {})
end

---@param files planls.Written[]
function M.run(files)
  for _, file in ipairs(files) do
    local buf = vim.uri_to_bufnr(file.uri)
    if not vim.bo[buf].modified then
      if file.movedTo then
        replace(buf, file.movedTo)
      else
        local autoread = vim.bo[buf].autoread
        vim.bo[buf].autoread = true -- the user asked for this change, so there is nothing to confirm
        vim.cmd.checktime(buf)
        vim.bo[buf].autoread = autoread
      end
    end
  end
end

return M
