-- :PlanTimeline
local appearance = require('planls.appearance')
local layout = require('planls.layout')
local panel = require('planls.panel')
local server = require('planls.server')

local M = {}

local aside, fraction, marks = appearance.aside, appearance.fraction, appearance.marks
local RAIL = { '│ ', 'PlanlsQuiet' }
local STEP_HIGHLIGHTS = { done = 'PlanlsQuiet', now = 'PlanlsNow', dropped = 'PlanlsQuiet' }
local STYLES = { code = '@markup.raw', strong = '@markup.strong', emphasis = '@markup.italic', strike = '@markup.strikethrough' }

---@param spans planls.Span[]
---@param group? string
---@param ... planls.Chunk to follow them
---@return planls.Chunk[]
local function styled(spans, group, ...)
  return vim.list_extend(vim.tbl_map(function(span)
    local style = STYLES[span.style]
    return { span.text, group and style and { group, style } or group or style }
  end, spans), { ... })
end

--- Adds wrapped text after a margin. A mark stands before its first line.
---@alias planls.Add fun(about: table, margin: planls.Chunk[], mark: planls.Chunk?, text: planls.Chunk[])

---@param section planls.Section
---@param uri string the file that its lines are in
---@param add planls.Add
local function draw_section(section, uri, add)
  local function at(line, more)
    return vim.tbl_extend('error', { place = { uri = uri, line = line } }, more or {})
  end
  local title = section.title ~= '' and section.spans or { { text = 'Steps' } }
  local remark = aside(fraction(section), section.date, section.verified and 'verified')
  add(at(section.line, { id = section.title }), {}, marks[section.stage], styled(title, 'PlanlsTitle', remark))
  if section.goalSpans then
    add(at(section.line), { RAIL }, nil, styled(section.goalSpans, 'PlanlsQuiet'))
  end
  local group
  for _, step in ipairs(section.steps) do
    if step.group and step.group ~= group then
      add(at(step.line), { RAIL }, nil, { { step.group } })
    end
    group = step.group
    local stage = step.dropped and 'dropped' or step.stage
    local about = at(step.line, { id = section.title .. '\n' .. step.text, step = step, current = stage == 'now' })
    local text = styled(step.spans, STEP_HIGHLIGHTS[stage], aside(step.label, (stage == 'now' or stage == 'dropped') and stage))
    add(about, { RAIL, { ('  '):rep(step.depth) } }, marks[stage], text)
  end
  for _, row in ipairs(section.evidence or {}) do
    local mark = row.met and marks.done or row.met == false and marks.failed or marks.unknown
    local outcome = { row.achieved ~= '' and ': ' .. row.achieved or '', mark[2] }
    local text = styled(row.spans, row.met == false and 'PlanlsFailed' or nil, outcome, { '  ' })
    add(at(row.line), { RAIL }, mark, vim.list_extend(text, styled(row.proofSpans, 'PlanlsQuiet')))
  end
end

---@param timeline planls.Timeline?
---@param width integer
---@return planls.Line[], string
local function draw(timeline, width)
  if not timeline then
    return { { chunks = { { 'This plan is no longer there.' } } } }, 'Timeline'
  end
  local lines = {}
  local function add(about, margin, mark, text)
    local hanging = { mark and '  ' or '' }
    for i, chunks in ipairs(layout.wrap(text, width - layout.width(margin) - #hanging[1])) do
      local whole = vim.list_extend(vim.list_slice(margin), { i == 1 and mark or hanging, unpack(chunks) })
      table.insert(lines, vim.tbl_extend('error', about, { chunks = whole }))
    end
  end
  add({ place = { uri = timeline.uri, line = 0 } }, {}, nil, styled(timeline.spans, 'PlanlsTitle'))
  if timeline.repository then
    add({}, {}, nil, { { appearance.verdict(timeline), 'PlanlsQuiet' } })
  end
  for _, section in ipairs(timeline.sections) do
    add({}, {}, nil, {})
    draw_section(section, section.uri or timeline.uri, add)
  end
  if #timeline.sections == 0 then
    add({}, {}, nil, { { 'No phases, tasks or steps yet.', 'PlanlsQuiet' } })
  end
  return lines, appearance.join(timeline.status, fraction(timeline.progress), timeline.inferred and timeline.statusFrom)
end

---@type planls.Key
local TICK = {
  key = 'x',
  desc = 'Tick the step, or untick it',
  run = function(lines)
    local line = lines[1]
    if line.step then
      local argument = { uri = line.place.uri, line = line.place.line, done = line.step.stage ~= 'done' }
      server.request('workspace/executeCommand', { command = 'planls.tick', arguments = { argument } })
    end
  end,
}

---@param row planls.Row
function M.open(row)
  local params = { uri = row.uri }
  panel.open({
    name = 'timeline',
    side = 'right',
    share = 0.5,
    method = 'planls/timeline',
    params = params,
    keys = { TICK },
    draw = function(timeline, width)
      params.uri = timeline and timeline.uri or params.uri -- the server follows a plan that moves
      return draw(timeline, width)
    end,
  })
end

function M.run()
  server.with_current_plan(M.open)
end

return M
