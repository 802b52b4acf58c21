--- Moves to the window that shows a buffer, or else to one that shows any file.
---@param buf integer
local function leave_for(buf)
  local win = vim.fn.bufwinid(buf)
  if win == -1 then
    local previous = vim.fn.win_getid(vim.fn.winnr('#'))
    win = vim.iter({ previous, unpack(vim.api.nvim_tabpage_list_wins(0)) }):find(function(other)
      return other ~= 0 and vim.bo[vim.api.nvim_win_get_buf(other)].buftype == ''
    end)
  end
  if win then
    vim.api.nvim_set_current_win(win)
  else
    vim.cmd.vnew()
  end
end

--- Shows a line of a plan in the current window, unless that is one of the plugin's own.
---@param place planls.Place
return function(place)
  local buf = vim.uri_to_bufnr(place.uri)
  if vim.startswith(vim.bo.filetype, 'planls-') then
    leave_for(buf)
  end
  vim.cmd("normal! m'")
  vim.bo[buf].buflisted = true
  vim.api.nvim_win_set_buf(0, buf)
  vim.cmd.checktime(buf) -- a hidden buffer may be behind the file that the line counts in
  vim.fn.cursor(place.line + 1, 1)
  vim.cmd('normal! zvzz')
end
