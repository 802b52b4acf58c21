-- How plans and steps look.

--- A piece of text and its highlight group.
---@alias planls.Chunk { [1]: string, [2]: string? }

local M = {}

for group, link in pairs({
  PlanlsTitle = 'Title',
  PlanlsDone = 'DiagnosticOk',
  PlanlsNow = 'DiagnosticInfo',
  PlanlsQuiet = 'Comment',
}) do
  vim.api.nvim_set_hl(0, group, { link = link, default = true })
end

---@type table<string, planls.Chunk>
M.stages = { done = { '✓ ', 'PlanlsDone' }, now = { '◐ ', 'PlanlsNow' }, planned = { '○ ' } }

---@type table<string, planls.Chunk>
local STATUSES = {
  complete = M.stages.done,
  partial = M.stages.now,
  ['not-started'] = M.stages.planned,
  superseded = { '⊘ ', 'PlanlsQuiet' },
}

local SEVERITIES = { 'DiagnosticError', 'DiagnosticWarn', 'DiagnosticInfo' }

---@param progress? planls.Progress
---@return string?
function M.fraction(progress)
  return progress and progress.total > 0 and ('%d/%d'):format(progress.done, progress.total) or nil
end

--- A quiet remark made of the parts that are there.
---@param ... string|false|nil
---@return planls.Chunk
function M.aside(...)
  local parts = {}
  for i = 1, select('#', ...) do
    parts[#parts + 1] = select(i, ...) or nil
  end
  return { #parts > 0 and '  ' .. table.concat(parts, ' · ') or '', 'PlanlsQuiet' }
end

---@param row planls.Row
---@return planls.Chunk[]
function M.plan(row)
  local chunks = {
    STATUSES[row.status] or { '? ', 'PlanlsQuiet' },
    { row.title },
    M.aside(row.status, M.fraction(row.progress), row.state, row.intent ~= 'unset' and row.intent),
  }
  if row.findings then
    table.insert(chunks, { ('  %d finding%s'):format(row.findings, row.findings == 1 and '' or 's'), SEVERITIES[row.severity] })
  end
  if row.expires then
    table.insert(chunks, { '  expires ' .. row.expires, 'DiagnosticWarn' })
  end
  return chunks
end

---@param chunks planls.Chunk[]
---@return string
function M.text(chunks)
  return table.concat(vim.tbl_map(function(chunk)
    return chunk[1]
  end, chunks))
end

return M
