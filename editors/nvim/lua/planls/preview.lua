-- A window that shows where the cursor of a side window leads, without loading each plan as a buffer.
local layout = require('planls.layout')

local M = {}

local GROUP = 'planls.preview'

---@type integer?
local win

local function is_open()
  return win ~= nil and vim.api.nvim_win_is_valid(win)
end

---@param uri string
---@return string[]
local function read(uri)
  local path = vim.uri_to_fname(uri)
  if vim.fn.bufloaded(path) == 1 and vim.bo[vim.uri_to_bufnr(uri)].modified then
    return vim.api.nvim_buf_get_lines(vim.uri_to_bufnr(uri), 0, -1, false)
  end
  return vim.fn.filereadable(path) == 1 and vim.fn.readfile(path) or {}
end

---@param panel planls.Panel
local function show(panel)
  local place = panel.lines[vim.fn.line('.')].place
  if not place or not is_open() then
    return
  end
  layout.set_bar(win, vim.fn.pathshorten(vim.fn.fnamemodify(vim.uri_to_fname(place.uri), ':~:.'), 8), 'p closes')
  vim.api.nvim_win_call(win, function()
    vim.bo.modifiable = true
    vim.api.nvim_buf_set_lines(0, 0, -1, false, {})
    vim.fn.setline(1, read(place.uri)) -- which, unlike the API, takes a NUL
    vim.bo.modifiable = false
    vim.fn.winrestview({ lnum = place.line + 1, topline = place.line + 1 })
  end)
end

function M.close()
  vim.api.nvim_create_augroup(GROUP, {})
  if is_open() then
    pcall(vim.api.nvim_win_close, win, true) -- it may be the last window
  end
end

---@param panel planls.Panel the current window's
function M.toggle(panel)
  if is_open() then
    return M.close()
  end
  local buf = layout.scratch()
  win = vim.api.nvim_open_win(buf, false, { win = -1, split = 'below', height = math.floor(vim.o.lines * 0.45), style = 'minimal' })
  vim.bo[buf].syntax = 'markdown'
  local group = vim.api.nvim_create_augroup(GROUP, {})
  vim.api.nvim_create_autocmd({ 'CursorMoved', 'TextChanged' }, {
    group = group,
    buffer = panel.buf,
    callback = function()
      show(panel)
    end,
  })
  vim.api.nvim_create_autocmd('BufWipeout', { group = group, buffer = panel.buf, callback = vim.schedule_wrap(M.close) })
  show(panel)
end

return M
