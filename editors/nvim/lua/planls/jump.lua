--- Shows a line of a plan in the current window.
---@param place { uri: string, line: integer } the line counts from 0
return function(place)
  local buf = vim.uri_to_bufnr(place.uri)
  vim.cmd("normal! m'")
  vim.bo[buf].buflisted = true
  vim.api.nvim_win_set_buf(0, buf)
  vim.fn.cursor(place.line + 1, 1)
  vim.cmd('normal! zv')
end
