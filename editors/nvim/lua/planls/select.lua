-- Picks one of a list. Neovim's own vim.ui.select cannot be typed in, so the finder stands in for it.
local finder = require('planls.finder')
local layout = require('planls.layout')

---@class planls.Selection
---@field prompt string
---@field kind? string
---@field label fun(item: any): string
---@field draw? fun(item: any, width: integer): planls.Chunk[][] two lines for the finder to show, in place of the label
---@field query? string

--- The items whose labels hold every word, in any order and letter case.
---@param items any[]
---@param label fun(item: any): string
---@param query string
---@return any[]
local function matching(items, label, query)
  local words = vim.split(vim.fn.tolower(query), '%s+', { trimempty = true })
  local leading, others = {}, {}
  for _, item in ipairs(items) do
    local text = vim.fn.tolower(label(item))
    if vim.iter(words):all(function(word)
      return text:find(word, 1, true)
    end) then
      -- "complete" means that status, not one whose description has the word.
      table.insert(vim.startswith(text, words[1] or '') and leading or others, item)
    end
  end
  return vim.list_extend(leading, others)
end

---@generic T
---@param items T[]
---@param options planls.Selection
---@param on_choice fun(item: T) not called if the user gives up
return function(items, options, on_choice)
  if not debug.getinfo(vim.ui.select, 'S').source:find('vim[/\\]ui%f[%W]') then
    local offered = matching(items, options.label, options.query or '')
    return vim.ui.select(offered, { prompt = options.prompt, kind = options.kind, format_item = options.label }, function(item)
      if item then
        on_choice(item)
      end
    end)
  end
  finder.open({
    title = options.prompt,
    query = options.query,
    height = #items * (options.draw and 2 or 1),
    find = function(query, show)
      show(matching(items, options.label, query))
    end,
    draw = options.draw or function(item, width)
      return { layout.justify({ { options.label(item) } }, {}, width) }
    end,
    on_choice = on_choice,
  })
end
