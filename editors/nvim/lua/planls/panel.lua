-- A read-only side window that redraws when plans change, and whose lines lead to places in them.
local keys = require('planls.keys')
local layout = require('planls.layout')
local server = require('planls.server')

---@class planls.Line
---@field chunks planls.Chunk[]
---@field id? string what the cursor stays with when lines move
---@field current? boolean the cursor starts here
---@field place? planls.Place
---@field row? planls.Row
---@field step? planls.Step

---@class planls.View
---@field name string its buffer is `planls://NAME`, with the filetype `planls-NAME`
---@field side 'left'|'right' a side holds one view at a time
---@field share number the most of the screen's width that it takes
---@field method string the request that feeds it
---@field params table
---@field draw fun(result: any, width: integer): planls.Line[], string the lines, and a heading
---@field keys planls.Key[]

---@class planls.Panel
---@field view planls.View
---@field buf integer
---@field lines planls.Line[]
---@field private result any
---@field private resting? integer the first line, while the cursor has not left it
---@field private asked? vim.lsp.Client the server that has yet to answer
---@field private stale? boolean something has changed since it was asked
local Panel = {}
Panel.__index = Panel

--- The id under the cursor when each view was last closed.
---@type table<string, string?>
local left_at = {}

--- The buffer on each side.
---@type table<string, integer>
local showing = {}

local MOST_COLUMNS = 64

---@param view planls.View
---@return integer buf
local function split(view)
  local room_for_both = vim.o.columns >= MOST_COLUMNS * 2.5
  for side, other in pairs(showing) do
    if (side == view.side or not room_for_both) and vim.api.nvim_buf_is_valid(other) then
      vim.api.nvim_buf_delete(other, { force = true })
    end
  end
  local buf = layout.scratch()
  showing[view.side] = buf
  vim.api.nvim_buf_set_name(buf, 'planls://' .. view.name)
  local width = math.min(MOST_COLUMNS, math.floor(vim.o.columns * view.share))
  local win = vim.api.nvim_open_win(buf, true, { win = -1, split = view.side, width = width, style = 'minimal' })
  for option, value in pairs({ wrap = false, cursorline = true, winfixwidth = true }) do
    vim.wo[win][0][option] = value
  end
  return buf
end

--- The number of the first line that has a field, or has this value for it.
---@param lines planls.Line[]
---@param field string
---@param value? any
---@return integer?
local function first(lines, field, value)
  return (vim.iter(ipairs(lines)):find(function(_, line)
    return line[field] and (value == nil or line[field] == value)
  end))
end

--- Where the cursor goes in a redraw: on to a new current line, or with its own, or if that went, to the next one that is left.
---@param old planls.Line[]
---@param cursor integer
---@param new planls.Line[]
---@return integer
local function moved(old, cursor, new)
  local line = old[cursor] or {}
  if line.current and first(new, 'current') then
    return first(new, 'current')
  elseif not line.id or new[cursor] and new[cursor].id == line.id then
    return cursor
  end
  local numbers = {}
  for i = #new, 1, -1 do
    numbers[new[i].id or i] = i
  end
  for i = cursor, #old do
    if numbers[old[i].id] then
      return numbers[old[i].id]
    end
  end
  return cursor
end

function Panel:draw()
  local win = vim.fn.win_findbuf(self.buf)[1]
  -- Lines must not move under a selection, or a key would change other plans than those picked.
  if not win or win == vim.api.nvim_get_current_win() and keys.selecting() then
    return
  end
  local lines, heading = self.view.draw(self.result, vim.api.nvim_win_get_width(win) - vim.fn.getwininfo(win)[1].textoff - 1)
  layout.set_bar(win, heading, 'g? keys')
  if vim.deep_equal(lines, self.lines) then
    return
  end
  vim.api.nvim_win_call(win, function()
    local view = vim.fn.winsaveview()
    -- Until it is moved, the cursor stays at the top: a first list is reordered when git's dates arrive.
    self.resting = self.resting == view.lnum and self.resting or nil
    local cursor = math.min(self.resting or moved(self.lines, view.lnum, lines), #lines)
    self.lines = lines
    layout.fill(self.buf, lines)
    local topline = view.topline == 1 and 1 or math.max(1, view.topline + cursor - view.lnum)
    vim.fn.winrestview({ lnum = cursor, col = view.col, topline = topline })
  end)
end

--- Asks the server again, with one request under way at a time.
function Panel:refresh()
  local client = server.running()
  self.stale = true
  if not client or client == self.asked then
    return
  end
  self.stale, self.asked = false, client
  client:request(self.view.method, self.view.params, function(err, result)
    self.asked = nil
    if not vim.api.nvim_buf_is_valid(self.buf) then
      return
    end
    if not err then
      self.result = result
      self:draw()
    end
    if self.stale then
      self:refresh()
    end
  end)
end

---@private
function Panel:listen()
  local group = vim.api.nvim_create_augroup('planls.' .. self.view.name, {})
  local function on(event, options, callback)
    vim.api.nvim_create_autocmd(event, vim.tbl_extend('error', options, { group = group, callback = callback }))
  end
  on('User', { pattern = 'PlanlsChanged' }, function()
    self:refresh()
  end)
  local draw = vim.schedule_wrap(function()
    self:draw()
  end)
  on('WinResized', {}, draw)
  on('ModeChanged', { pattern = '[vV\22]:n' }, draw)
  on('BufWinLeave', { buffer = self.buf }, function()
    left_at[self.view.name] = self.lines[vim.fn.line('.', vim.fn.win_findbuf(self.buf)[1])].id
  end)
  on('BufWipeout', { buffer = self.buf }, function()
    vim.api.nvim_clear_autocmds({ group = group })
  end)
end

--- Puts the cursor on the current line, or else where it last was, or else on the first that leads anywhere.
---@private
function Panel:place_cursor()
  local known = first(self.lines, 'current') or first(self.lines, 'id', left_at[self.view.name] or false)
  self.resting = not known and first(self.lines, 'row') or nil
  vim.fn.cursor(known or first(self.lines, 'id') or 1, 1)
  vim.cmd('normal! zz')
end

local M = {}

--- Takes the place of the view on its side, and on a narrow screen of the other too.
---@param view planls.View
function M.open(view)
  server.request(view.method, view.params, function(result)
    local panel = setmetatable({ view = view, buf = split(view), result = result, lines = {} }, Panel)
    panel:draw()
    panel:place_cursor()
    panel:listen()
    keys.map(panel)
    vim.bo[panel.buf].filetype = 'planls-' .. view.name -- last, so that a user's own keys win
  end)
end

return M
