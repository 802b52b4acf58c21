-- The keys of a side window.
local jump = require('planls.jump')
local preview = require('planls.preview')

---@class planls.Key
---@field key string
---@field desc string
---@field run fun(lines: planls.Line[], panel: planls.Panel) gets the line under the cursor
---@field many? boolean it also takes a selection, or a count of lines

local M = {}

---@return boolean
function M.selecting()
  return vim.fn.mode():find('^[vV\22]') ~= nil
end

--- Shows plain text by the cursor until it moves.
---@param lines string[]
function M.popup(lines)
  vim.lsp.util.open_floating_preview(lines, '', { border = 'rounded', focusable = false, max_width = vim.o.columns - 4 })
end

---@param lines planls.Line[]
local function open(lines)
  if lines[1].place then
    preview.close()
    jump(lines[1].place)
  end
end

---@type planls.Key[]
local COMMON = {
  { key = '<CR>', desc = 'Open', run = open },
  {
    key = 'p',
    desc = 'Preview, or stop',
    run = function(_, panel)
      preview.toggle(panel)
    end,
  },
  {
    key = 'q',
    desc = 'Close',
    run = function()
      preview.close()
      vim.cmd(vim.fn.winnr('$') > 1 and 'close' or 'enew')
    end,
  },
}

---@param panel planls.Panel
---@param key planls.Key
local function press(panel, key)
  local first, last = vim.fn.line('.'), vim.fn.line('.') + (key.many and vim.v.count1 - 1 or 0)
  if M.selecting() then
    first, last = math.min(first, vim.fn.line('v')), math.max(first, vim.fn.line('v'))
    vim.cmd('normal! \27')
  end
  key.run(vim.list_slice(panel.lines, first, last), panel)
end

---@param panel planls.Panel
function M.map(panel)
  local help = {}
  local function map(modes, key, desc, callback)
    vim.keymap.set(modes, key, callback, { buffer = panel.buf, nowait = true, desc = desc })
  end
  for _, key in ipairs(vim.list_extend(vim.list_slice(panel.view.keys), COMMON)) do
    map(key.many and { 'n', 'x' } or 'n', key.key, key.desc, function()
      press(panel, key)
    end)
    table.insert(help, ('%4s  %s%s'):format(key.key, key.desc, key.many and ' *' or ''))
  end
  if table.concat(help):find('*', 1, true) then
    table.insert(help, '   *  Also on a Visual selection')
  end
  map('n', '<2-LeftMouse>', 'Open', function()
    press(panel, COMMON[1])
  end)
  map('n', 'g?', 'List the keys', function()
    M.popup(help)
  end)
end

return M
