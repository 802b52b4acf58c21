-- Fits highlighted text to a window. Widths are in screen cells.

--- A piece of text and its highlight group, or groups.
---@alias planls.Chunk { [1]: string, [2]: string|string[]|nil }

local M = {}

local namespace = vim.api.nvim_create_namespace('planls')
local cells = vim.api.nvim_strwidth

---@param chunks planls.Chunk[]
---@return string
function M.text(chunks)
  return table.concat(vim.tbl_map(function(chunk)
    return chunk[1]
  end, chunks))
end

---@param chunks planls.Chunk[]
---@return integer
function M.width(chunks)
  return cells(M.text(chunks))
end

--- As much of a text's start as fits.
---@param text string
---@param width integer
---@return string
local function head(text, width)
  local count = math.max(width, 0)
  while count > 0 and cells(vim.fn.strcharpart(text, 0, count, true)) > width do
    count = count - 1
  end
  return vim.fn.strcharpart(text, 0, count, true)
end

--- One line with `right` at its end. `left` is cut short to make room.
---@param left planls.Chunk[]
---@param right planls.Chunk[]
---@param width integer
---@return planls.Chunk[]
function M.justify(left, right, width)
  local line, room = {}, width - M.width(right)
  local too_long = M.width(left) > room
  for _, chunk in ipairs(left) do
    if too_long and cells(chunk[1]) >= room then
      table.insert(line, { head(chunk[1], room - 1) .. '…', chunk[2] })
      break
    end
    table.insert(line, chunk)
    room = room - cells(chunk[1])
  end
  if #right > 0 then
    table.insert(line, { (' '):rep(width - M.width(right) - M.width(line)) })
  end
  return vim.list_extend(line, right)
end

--- Breaks text at spaces, or anywhere in a word that is longer than a line.
---@param chunks planls.Chunk[]
---@param width integer
---@return planls.Chunk[][] lines
function M.wrap(chunks, width)
  width = math.max(width, 8)
  local lines, room = { {} }, width
  for _, chunk in ipairs(chunks) do
    for space, word in chunk[1]:gmatch('( *)([^ ]*)') do
      while word ~= '' and cells(space .. word) > room do
        if cells(word) > width then
          local start = head(word, room - #space)
          table.insert(lines[#lines], { start ~= '' and space .. start or '', chunk[2] })
          word = word:sub(#start + 1)
        end
        table.insert(lines, {})
        space, room = '', width
      end
      table.insert(lines[#lines], { space .. word, chunk[2] })
      room = room - cells(space .. word)
    end
  end
  return lines
end

--- Replaces the text of a read-only buffer.
---@param buf integer
---@param lines { chunks: planls.Chunk[] }[]
function M.fill(buf, lines)
  vim.api.nvim_buf_clear_namespace(buf, namespace, 0, -1)
  vim.bo[buf].modifiable = true
  vim.api.nvim_buf_set_lines(buf, 0, -1, false, vim.tbl_map(function(line)
    return M.text(line.chunks)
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

--- A buffer that goes when its window does.
---@return integer buf
function M.scratch()
  local buf = vim.api.nvim_create_buf(false, true)
  vim.bo[buf].bufhidden = 'wipe'
  vim.bo[buf].undolevels = -1
  return buf
end

--- Shows a text as it is in a window's bar, which would read `%` as code.
---@param win integer
---@param text string
---@param hint string
function M.set_bar(win, text, hint)
  local fitted = M.text(M.justify({ { text } }, {}, vim.api.nvim_win_get_width(win) - #hint - 2))
  vim.wo[win][0].winbar = ('%s%%=%%#PlanlsQuiet# %s '):format(fitted:gsub('%%', '%%%%'), hint)
end

return M
