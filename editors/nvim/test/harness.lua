-- What the scripts beside this one share. Each runs in a copy of the demo, and fails by raising an error.
local M = {}

local PATIENCE_MS = 60000

vim.cmd('runtime plugin/planls.lua')

--- What the plugin has told the user.
---@type string[]
M.notices = {}
vim.notify = function(message)
  table.insert(M.notices, message)
end

---@param name string
---@param body fun()
function M.step(name, body)
  io.stdout:write('- ' .. name .. '\n')
  body()
end

function M.equal(got, want)
  assert(vim.deep_equal(got, want), ('got %s, want %s'):format(vim.inspect(got), vim.inspect(want)))
end

---@param text string
---@param ... string
function M.contains(text, ...)
  for _, part in ipairs({ ... }) do
    assert(text:find(part, 1, true), ('%q is missing from:\n%s'):format(part, text))
  end
end

--- Repeats a check until it raises no error.
---@param check fun()
function M.eventually(check)
  if not vim.wait(PATIENCE_MS, function()
    return (pcall(check))
  end, 10) then
    check()
  end
end

---@param buf? integer
---@return string
function M.text(buf)
  return table.concat(vim.api.nvim_buf_get_lines(buf or 0, 0, -1, false), '\n') .. '\n'
end

--- Waits for the current buffer to hold these texts.
---@param ... string
function M.shows(...)
  local parts = { ... }
  M.eventually(function()
    M.contains(M.text(), unpack(parts))
  end)
end

--- Waits for the cursor to be on this line of this file.
function M.arrives(name, line)
  M.eventually(function()
    M.equal({ vim.fn.expand('%:t'), vim.api.nvim_get_current_line() }, { name, line })
  end)
end

---@return vim.lsp.Client
function M.client()
  return assert(vim.lsp.get_clients({ name = 'planls', bufnr = 0 })[1], 'planls is not attached')
end

---@param path string
function M.open(path)
  vim.cmd.edit(path)
  M.eventually(M.client)
end

--- Puts the cursor where a text first starts.
---@param text string
function M.point_at(text)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search('\\V\\C' .. text, 'c') > 0, text .. ' is not in the buffer')
end

--- Types keys, such as 'Vjx' or '<CR>', on the line where a text first starts.
---@param text string
---@param keys string
function M.press(text, keys)
  M.point_at(text)
  vim.api.nvim_feedkeys(vim.keycode(keys), 'mx', false)
end

--- Answers the next prompts, in turn.
---@param ... string
---@return string[] defaults what each prompt started with
function M.answer(...)
  local answers, defaults = { ... }, {}
  vim.ui.input = function(options, done)
    table.insert(defaults, options.default or '')
    done((assert(table.remove(answers, 1), 'one prompt too many: ' .. options.prompt)))
  end
  return defaults
end

--- Waits for the latest notice to hold a text.
---@param text string
function M.told(text)
  M.eventually(function()
    M.contains(M.notices[#M.notices] or '', text)
  end)
end

--- Waits for a line of the current buffer to match a Lua pattern.
---@param pattern string
function M.shows_line(pattern)
  M.eventually(function()
    assert(vim.iter(vim.fn.getline(1, '$')):any(function(line)
      return line:find(pattern)
    end), ('no line matches %q in:\n%s'):format(pattern, M.text()))
  end)
end

--- Waits for the current buffer to lose a text.
---@param text string
function M.drops(text)
  M.eventually(function()
    assert(not M.text():find(text, 1, true), ('%q is still in:\n%s'):format(text, M.text()))
  end)
end

---@param path string
---@param lines string[]
function M.write(path, lines)
  vim.fn.mkdir(vim.fs.dirname(path), 'p')
  vim.fn.writefile(lines, path)
end

--- Waits for a file on disk to hold these texts.
---@param path string
---@param ... string
function M.saved(path, ...)
  local parts = { ... }
  M.eventually(function()
    M.contains(table.concat(vim.fn.readfile(path), '\n') .. '\n', unpack(parts))
  end)
end

--- Sends a request about the cursor's position, unless it is given other params.
---@param method string
---@param params? table
function M.request(method, params)
  params = params or vim.lsp.util.make_position_params(0, M.client().offset_encoding)
  local reply = assert(M.client():request_sync(method, params, PATIENCE_MS, vim.api.nvim_get_current_buf()))
  assert(not reply.err, vim.inspect(reply.err))
  return reply.result
end

--- Waits for a buffer, or all buffers, to have just these findings.
---@param buf integer?
---@param codes string[]
function M.has_findings(buf, codes)
  M.eventually(function()
    M.equal(vim.fn.sort(M.pluck(vim.diagnostic.get(buf), 'code')), codes)
  end)
end

--- The value under a path of keys in each item.
function M.pluck(items, ...)
  local values = {}
  for i, item in ipairs(items) do
    values[i] = vim.tbl_get(item, ...)
  end
  return values
end

--- Does something that opens a list, and picks the entry that holds a text.
---@param text string
---@param open fun()
---@return string[] labels all that was offered
function M.choose(text, open)
  local offered
  vim.ui.select = function(items, options, done)
    offered = { labels = vim.tbl_map(options.format_item or tostring, items), items = items, done = done }
  end
  open()
  M.eventually(function()
    assert(offered, 'no list was offered; notices: ' .. vim.inspect(M.notices))
  end)
  local list = offered
  for i, label in ipairs(list.labels) do
    if label:find(text, 1, true) then
      list.done(list.items[i], i)
      return list.labels
    end
  end
  error(('%q is not among %s'):format(text, vim.inspect(list.labels)))
end

--- Does something that makes a list of places, and returns their file names, sorted.
---@param list fun()
---@return string[]
function M.places(list)
  local win = vim.api.nvim_get_current_win()
  vim.fn.setqflist({}, 'f')
  list()
  M.eventually(function()
    assert(#vim.fn.getqflist() > 0, 'no places were listed')
  end)
  vim.cmd.cclose()
  vim.api.nvim_set_current_win(win)
  return vim.fn.sort(vim.tbl_map(function(item)
    return vim.fs.basename(vim.fn.bufname(item.bufnr))
  end, vim.fn.getqflist()))
end

return M
