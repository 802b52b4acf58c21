-- How plans look.
local layout = require('planls.layout')

local M = {}

for group, link in pairs({
  PlanlsTitle = 'Title',
  PlanlsDone = 'DiagnosticOk',
  PlanlsNow = 'DiagnosticInfo',
  PlanlsFailed = 'DiagnosticError',
  PlanlsQuiet = 'Comment',
  PlanlsMatch = 'Special',
}) do
  vim.api.nvim_set_hl(0, group, { link = link, default = true })
end

---@type table<string, planls.Chunk>
M.marks = {
  done = { '✓ ', 'PlanlsDone' },
  now = { '◐ ', 'PlanlsNow' },
  planned = { '○ ' },
  dropped = { '⊘ ', 'PlanlsQuiet' },
  failed = { '✗ ', 'PlanlsFailed' },
  unknown = { '? ', 'PlanlsQuiet' },
}

local STATUSES = { complete = M.marks.done, partial = M.marks.now, ['not-started'] = M.marks.planned, superseded = M.marks.dropped }
local INFERRED = { complete = { '≈ ', 'PlanlsDone' }, partial = { '≈ ', 'PlanlsNow' } }
local SEVERITIES = { 'DiagnosticError', 'DiagnosticWarn', 'DiagnosticInfo' }

--- The cells that a title keeps before notes are left out for it.
local LEAST_TITLE = 22

---@param count integer
---@param noun string
---@return string
function M.count(count, noun)
  return ('%d %s%s'):format(count, noun, count == 1 and '' or 's')
end

---@param progress? planls.Progress
---@return string?
function M.fraction(progress)
  return progress and progress.total > 0 and ('%d/%d'):format(progress.done, progress.total) or nil
end

--- Joins the parts that are there.
---@param ... string|false|nil
---@return string
function M.join(...)
  local parts = {}
  for i = 1, select('#', ...) do
    parts[#parts + 1] = select(i, ...) or nil
  end
  return table.concat(parts, ' · ')
end

--- A quiet remark to follow a text.
---@param ... string|false|nil
---@return planls.Chunk
function M.aside(...)
  local text = M.join(...)
  return { text ~= '' and '  ' .. text or '', 'PlanlsQuiet' }
end

---@param plan planls.Summary
---@return string?
function M.verdict(plan)
  return plan.repository and ('%s: %s'):format(plan.repository.label, plan.repository.sentence)
end

--- What else is worth saying of a plan, the most pressing first.
---@param row planls.Row
---@return planls.Chunk[]
local function notes(row)
  local found = {}
  local function note(text, group)
    found[#found + 1] = text and { ' ' .. text, group } or nil
  end
  note(row.intent == 'abandoned' and row.intent, 'PlanlsQuiet')
  note(row.expires and 'expires', 'DiagnosticWarn')
  note(row.repository and row.repository.label, row.repository and row.repository.verdict == 'built' and 'PlanlsDone' or 'PlanlsQuiet')
  note(row.findings and '!' .. row.findings, SEVERITIES[row.severity])
  note(row.intent ~= 'abandoned' and row.intent ~= 'unset' and row.intent, 'PlanlsQuiet')
  note(row.state ~= row.intent and row.state, 'PlanlsQuiet')
  return found
end

--- A plan in one line. A long title gives way to its first note, its progress and its age.
---@param row planls.Row
---@param width integer
---@param depth? integer
---@return planls.Chunk[]
function M.plan(row, width, depth)
  local mark = row.inferred and INFERRED[row.status] or STATUSES[row.status] or M.marks.unknown
  local indent = { ('  '):rep(math.min(depth or 0, math.floor(width / 12))) }
  local left = { indent, mark, { row.title, row.intent == 'abandoned' and 'PlanlsQuiet' or nil } }
  local progress = M.fraction(row.progress)
  local figures = { ('%s %3s'):format(progress and ' ' .. progress or '', row.age == 'just now' and 'now' or row.age), 'PlanlsQuiet' }
  local right = notes(row)
  while #right > 1 and math.min(layout.width(left), LEAST_TITLE) + layout.width(right) + #figures[1] > width do
    table.remove(right)
  end
  table.insert(right, figures)
  return layout.justify(left, right, width)
end

--- A plan in a finder, above why it is there.
---@param row planls.Row
---@param width integer
---@return planls.Chunk[][]
function M.found(row, width)
  local why = row.snippet or row.reason or M.join(row.id, row.tags and '#' .. table.concat(row.tags, ' #'))
  return { M.plan(row, width), layout.justify({ M.aside(why) }, { M.aside(row.project) }, width) }
end

---@param choice planls.Choice
---@return string
function M.choice(choice)
  return choice.label .. M.aside(choice.current and 'current', choice.detail)[1]
end

--- A plan in words, for a list that is searched by what is typed.
---@param row planls.Row
---@return string
function M.label(row)
  local tags = row.tags and '#' .. table.concat(row.tags, ' #')
  local intent = row.intent ~= 'unset' and row.intent
  return row.title .. M.aside(row.reason, row.status, M.fraction(row.progress), row.state, intent, tags, row.project, row.id)[1]
end

--- All that is known of a plan, a fact to a line.
---@param row planls.Row
---@return string[]
function M.details(row)
  local lines = { row.title, vim.fn.fnamemodify(vim.uri_to_fname(row.uri), ':~:.') }
  local function add(name, value)
    lines[#lines + 1] = value and ('%s: %s'):format(name, value) or nil
  end
  add('Status', M.join(row.status, row.statusFrom, row.state, M.fraction(row.progress)))
  add('Repository', M.verdict(row))
  add('Next', row.nextStep)
  add('Intent', row.intent ~= 'unset' and row.intent)
  add('Tags', row.tags and table.concat(row.tags, ', '))
  add('Findings', row.findings)
  add('Expires', row.expires)
  return lines
end

return M
