---@type vim.lsp.Config
return {
  cmd = { require('planls.binary').find(), 'serve' },
  filetypes = { 'markdown' },
  root_markers = { '.planls.toml', '.git' },
  capabilities = { experimental = { planls = true, planlsDidWrite = true } },
  handlers = {
    ['planls/didChange'] = function()
      vim.api.nvim_exec_autocmds('User', { pattern = 'PlanlsChanged', modeline = false })
    end,
    ['planls/didWrite'] = function(_, written)
      require('planls.reload').run(written.files)
    end,
  },
  commands = {
    -- Sent with a key of the header, so that its values follow. Other completion plugins ask again by themselves.
    ['editor.action.triggerSuggest'] = function()
      vim.schedule(vim.lsp.completion.get)
    end,
  },
  -- Lineage crosses projects, and the server finds an opened plan's project by itself, so one serves all.
  reuse_client = function(client, config)
    return client.name == config.name and not client:is_stopped()
  end,
}
