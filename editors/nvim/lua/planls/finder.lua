-- A prompt above a list that follows what is typed.
local layout = require('planls.layout')

---@class planls.Finder
---@field title string
---@field query? string typed already
---@field height? integer the most lines that the list needs
---@field find fun(query: string, show: fun(items: any[], remark: string?)) may show later, or never if a newer query follows
---@field draw fun(item: any, width: integer): planls.Chunk[][] the same number of lines for every item
---@field on_choice fun(item: any)

local M = {}

local namespace = vim.api.nvim_create_namespace('planls.finder')

--- More are reached by typing.
local MOST_SHOWN = 200

---@param finder planls.Finder
---@return integer prompt, integer list windows
local function open_windows(finder)
  local width = math.max(1, math.min(110, vim.o.columns - 4))
  local height = math.max(1, math.min(24, vim.o.lines - 8, finder.height or math.huge))
  local function float(row, config)
    local shared = { relative = 'editor', style = 'minimal', width = width, row = row, col = (vim.o.columns - width - 2) / 2 }
    return vim.api.nvim_open_win(layout.scratch(), config.title ~= nil, vim.tbl_extend('error', shared, config))
  end
  local top = math.max(0, math.floor((vim.o.lines - height - 6) / 3))
  local list = float(top + 2, { height = height, focusable = false, border = { '├', '─', '┤', '│', '╯', '─', '╰', '│' } })
  local prompt = float(top, { height = 1, title = ' ' .. finder.title .. ' ', border = { '╭', '─', '╮', '│', '', '', '', '│' } })
  vim.wo[list][0].wrap = false
  vim.wo[list][0].scrolloff = 1
  vim.bo.buftype = 'prompt' -- which completion plugins leave alone
  vim.fn.prompt_setprompt(vim.api.nvim_get_current_buf(), '')
  vim.bo.filetype = 'planls-finder'
  return prompt, list
end

---@param win integer
---@param query string
local function highlight_words(win, query)
  vim.fn.clearmatches(win)
  for word in query:gmatch('%S+') do
    vim.fn.matchadd('PlanlsMatch', '\\c\\V' .. vim.fn.escape(word, '\\'), 10, -1, { window = win })
  end
end

---@param finder planls.Finder
function M.open(finder)
  local origin = vim.api.nvim_get_current_win()
  local prompt, list = open_windows(finder)
  local prompt_buf, list_buf = vim.api.nvim_win_get_buf(prompt), vim.api.nvim_win_get_buf(list)
  local items, selected, asked, answered, accepted, closed = {}, 1, nil, nil, false, false

  local function close()
    if not closed then
      closed = true
      vim.cmd.stopinsert()
      for _, buf in ipairs({ prompt_buf, list_buf }) do
        pcall(vim.api.nvim_buf_delete, buf, { force = true }) -- :quit has wiped the prompt already
      end
      vim.fn.win_gotoid(origin)
    end
  end

  local function select(index)
    if #items > 0 then
      selected = (index - 1) % #items + 1
      local size = vim.api.nvim_buf_line_count(list_buf) / #items
      local first = (selected - 1) * size
      vim.api.nvim_buf_set_extmark(list_buf, namespace, first, 0, { id = 1, end_row = first + size - 1, line_hl_group = 'Visual' })
      vim.api.nvim_win_set_cursor(list, { first + 1, 0 })
    end
  end

  -- Enter may outrun the answer to the last letter. It then waits for that.
  local function choose_if_ready()
    if accepted and answered == asked then
      accepted = false
      if items[selected] then
        close()
        vim.schedule_wrap(finder.on_choice)(items[selected]) -- once Insert mode has ended, which moves the cursor
      end
    end
  end

  local function show(query, found, remark)
    items, answered = vim.list_slice(found, 1, MOST_SHOWN), query
    local lines = {}
    for _, item in ipairs(items) do
      for _, chunks in ipairs(finder.draw(item, vim.api.nvim_win_get_width(list) - 1)) do
        table.insert(lines, { chunks = chunks })
      end
    end
    vim.api.nvim_buf_clear_namespace(list_buf, namespace, 0, -1)
    layout.fill(list_buf, #lines > 0 and lines or { { chunks = { { remark or 'Nothing matches.', 'PlanlsQuiet' } } } })
    highlight_words(list, #lines > 0 and query or '')
    select(1)
    choose_if_ready()
  end

  local function ask()
    local query = vim.trim(table.concat(vim.api.nvim_buf_get_lines(prompt_buf, 0, -1, false), ' '))
    if query ~= asked then
      asked = query
      finder.find(query, function(found, remark)
        if query == asked and not closed then
          show(query, found, remark)
        end
      end)
    end
  end

  local function map(names, callback)
    for _, name in ipairs(names) do
      vim.keymap.set({ 'i', 'n' }, name, callback, { buffer = prompt_buf, nowait = true })
    end
  end
  map({ '<Esc>', '<C-c>' }, close)
  map({ '<CR>' }, function()
    ask()
    accepted = true
    choose_if_ready()
  end)
  for step, names in pairs({ [1] = { '<Down>', '<C-n>', '<Tab>' }, [-1] = { '<Up>', '<C-p>', '<S-Tab>' } }) do
    map(names, function()
      ask()
      select(selected + step)
    end)
  end
  vim.keymap.set('i', '<C-w>', '<C-S-w>', { buffer = prompt_buf }) -- in a prompt it would start a window command
  vim.api.nvim_create_autocmd({ 'TextChanged', 'TextChangedI' }, { buffer = prompt_buf, callback = ask })
  vim.api.nvim_create_autocmd('WinLeave', { buffer = prompt_buf, callback = vim.schedule_wrap(close) })

  vim.api.nvim_buf_set_lines(prompt_buf, 0, -1, false, { finder.query or '' })
  vim.cmd('startinsert!')
  ask()
end

return M
