---@meta
-- What the server sends. docs/protocol.md describes each field. Lines count from 0.

---@class planls.Place
---@field uri string
---@field line integer

---@class planls.Progress
---@field done integer
---@field total integer

---@class planls.Summary
---@field uri string
---@field title string
---@field status string
---@field statusFrom? string
---@field inferred? boolean
---@field repository? { verdict: string, label: string, sentence: string, looksBuilt?: boolean }
---@field progress? planls.Progress

---@class planls.Row: planls.Summary, planls.Place
---@field depth integer
---@field id string
---@field state? string
---@field intent string
---@field tags? string[]
---@field project? string
---@field findings? integer
---@field severity? 1|2|3
---@field expires? string
---@field can string[]
---@field age string
---@field nextStep? string
---@field snippet? string from planls/search
---@field match? planls.Place from planls/search
---@field reason? string from planls/why

---@class planls.Tree
---@field projects { name: string, plans: planls.Row[] }[]
---@field total integer
---@field searched string[]

---@class planls.Choice
---@field value string
---@field label string
---@field detail? string
---@field current? boolean
---@field prompts? { name: string, label: string, list?: boolean }[]

---@alias planls.Stage 'done'|'now'|'planned'
---@alias planls.Span { text: string, style?: 'code'|'strong'|'emphasis'|'strike' }

---@class planls.Step
---@field text string
---@field spans planls.Span[]
---@field line integer
---@field stage planls.Stage
---@field depth integer
---@field dropped? boolean
---@field group? string
---@field label? string

---@class planls.Section: planls.Progress
---@field title string
---@field spans planls.Span[]
---@field uri? string
---@field line integer
---@field stage planls.Stage
---@field date? string
---@field goalSpans? planls.Span[]
---@field verified? boolean
---@field steps planls.Step[]
---@field evidence? { spans: planls.Span[], proofSpans: planls.Span[], achieved: string, met?: boolean, line: integer }[]

---@class planls.Timeline: planls.Summary
---@field spans planls.Span[]
---@field sections planls.Section[]
