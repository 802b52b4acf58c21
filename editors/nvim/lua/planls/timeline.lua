-- :PlanTimeline
local appearance = require('planls.appearance')
local panel = require('planls.panel')
local server = require('planls.server')

---@class planls.Section: planls.Progress
---@field title string
---@field line integer
---@field stage 'done'|'now'|'planned'
---@field date? string
---@field goal? string
---@field verified? boolean
---@field steps { text: string, line: integer, stage: string, group?: string, label?: string }[]
---@field evidence? { goal: string, proof: string, achieved: string, line: integer }[]

---@class planls.Timeline
---@field uri string
---@field title string
---@field status string
---@field progress? planls.Progress
---@field sections planls.Section[]

local M = {}

local aside, fraction, stages = appearance.aside, appearance.fraction, appearance.stages
local RAIL = { '│ ', 'PlanlsQuiet' }
local STEP_HIGHLIGHTS = { done = 'PlanlsQuiet', now = 'PlanlsNow' }

---@param section planls.Section
---@param add fun(line: integer?, ...: planls.Chunk)
local function draw_section(section, add)
  local title = { section.title ~= '' and section.title or 'Steps', 'PlanlsTitle' }
  add(section.line, stages[section.stage], title, aside(fraction(section), section.date, section.verified and 'verified'))
  if section.goal then
    add(section.line, RAIL, { section.goal, 'PlanlsQuiet' })
  end
  local group
  for _, step in ipairs(section.steps) do
    if step.group and step.group ~= group then
      add(step.line, RAIL, { step.group })
    end
    group = step.group
    local text = { step.text, STEP_HIGHLIGHTS[step.stage] }
    add(step.line, RAIL, stages[step.stage], text, aside(step.label, step.stage == 'now' and 'now'))
  end
  for _, row in ipairs(section.evidence or {}) do
    add(row.line, RAIL, { row.goal .. ': ' .. row.achieved }, aside(row.proof))
  end
end

---@param timeline planls.Timeline?
---@return planls.Line[]
local function draw(timeline)
  if not timeline then
    return { { chunks = { { 'This plan is no longer there.' } } } }
  end
  local lines = {}
  local function add(line, ...)
    table.insert(lines, { chunks = { ... }, place = line and { uri = timeline.uri, line = line } })
  end
  add(nil, { timeline.title, 'PlanlsTitle' }, aside(timeline.status, fraction(timeline.progress)))
  for _, section in ipairs(timeline.sections) do
    add(nil)
    draw_section(section, add)
  end
  if #timeline.sections == 0 then
    add(nil, { 'No phases, tasks or steps yet.', 'PlanlsQuiet' })
  end
  return lines
end

function M.run()
  server.with_current_plan(function(row)
    panel.open({ name = 'timeline', side = 'right', method = 'planls/timeline', params = { uri = row.uri }, draw = draw })
  end)
end

return M
