-- A read-only side window that redraws when plans change, and whose lines lead to places in them.
local appearance = require('planls.appearance')
local jump = require('planls.jump')
local server = require('planls.server')

---@class planls.Line
---@field chunks planls.Chunk[]
---@field place? { uri: string, line: integer }

---@class planls.Panel
---@field name string its buffer is `planls://NAME`, with the filetype `planls-NAME`
---@field side 'left'|'right'
---@field method string the request that feeds it
---@field params table
---@field draw fun(result: any): planls.Line[]

local M = {}

local namespace = vim.api.nvim_create_namespace('planls')

---@param buf integer
---@param lines planls.Line[]
local function fill(buf, lines)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, false, vim.tbl_map(function(line)
    return appearance.text(line.chunks)
  end, lines))
  vim.bo[buf].modifiable = false
  for i, line in ipairs(lines) do
    local column = 0
    for _, chunk in ipairs(line.chunks) do
      if chunk[2] then
        vim.api.nvim_buf_set_extmark(buf, namespace, i - 1, column, { end_col = column + #chunk[1], hl_group = chunk[2] })
      end
      column = column + #chunk[1]
    end
  end
end

--- Replaces any window that the panel already has.
---@param panel planls.Panel
---@return integer buf
local function split(panel)
  local name = 'planls://' .. panel.name
  if vim.fn.bufexists(name) == 1 then
    vim.api.nvim_buf_delete(vim.fn.bufadd(name), { force = true })
  end
  local buf = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buf, name)
  local width = math.min(64, math.floor(vim.o.columns / 2))
  local win = vim.api.nvim_open_win(buf, true, { win = -1, split = panel.side, width = width, style = 'minimal' })
  for option, value in pairs({ wrap = false, cursorline = true, winfixwidth = true }) do
    vim.wo[win][0][option] = value
  end
  vim.bo[buf].bufhidden = 'wipe'
  vim.bo[buf].modifiable = false
  vim.bo[buf].undolevels = -1
  vim.bo[buf].filetype = 'planls-' .. panel.name
  return buf
end

--- Moves to the window that shows a plan, or else to one that shows any file.
---@param uri string
local function leave_for(uri)
  local win = vim.fn.bufwinid(vim.uri_to_bufnr(uri))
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

--- Keeps a buffer up to date, with one request under way at a time.
---@param buf integer
---@param panel planls.Panel
---@param show fun(lines: planls.Line[])
local function follow(buf, panel, show)
  local busy, stale = false, false
  local function refresh()
    local client = server.running()
    stale = true
    if busy or not client then
      return
    end
    stale = false
    busy = client:request(panel.method, panel.params, function(err, result)
      busy = false
      if not err and vim.api.nvim_buf_is_valid(buf) then
        show(panel.draw(result))
        if stale then
          refresh()
        end
      end
    end)
  end
  local group = vim.api.nvim_create_augroup('planls.' .. panel.name, {})
  vim.api.nvim_create_autocmd('User', { group = group, pattern = 'PlanlsChanged', callback = refresh })
  -- A server that stops never answers, and its successor must not wait for that.
  vim.api.nvim_create_autocmd('LspAttach', {
    group = group,
    callback = function()
      busy = false
    end,
  })
  vim.api.nvim_create_autocmd('BufWipeout', {
    group = group,
    buffer = buf,
    callback = function()
      vim.api.nvim_clear_autocmds({ group = group })
    end,
  })
end

---@param panel planls.Panel
function M.open(panel)
  server.request(panel.method, panel.params, function(result)
    local buf = split(panel)
    local shown ---@type planls.Line[]
    local function show(lines)
      if not vim.deep_equal(lines, shown) then
        shown = lines
        fill(buf, lines)
      end
    end
    show(panel.draw(result))
    follow(buf, panel, show)

    vim.keymap.set('n', 'q', '<Cmd>quit<CR>', { buffer = buf, nowait = true, desc = 'Close' })
    vim.keymap.set('n', '<CR>', function()
      local place = shown[vim.fn.line('.')].place
      if place then
        leave_for(place.uri)
        jump(place)
      end
    end, { buffer = buf, desc = 'Go to the plan or step' })
  end)
end

return M
