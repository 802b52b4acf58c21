# shellcheck shell=sh
# Finding and setting up editors, for scripts/try and scripts/install.

has() { command -v "$1" >/dev/null 2>&1; }

# vim.lsp.enable came with Neovim 0.11.
has_neovim() {
	has nvim && NVIM_LOG_FILE=/dev/null nvim --version | awk -F '[v.]' 'NR == 1 { exit !($2 > 0 || $3 >= 11) }'
}

# usage: copy_neovim_plugin BINARY FOLDER
# The link lets the plugin find the program whatever the PATH.
copy_neovim_plugin() {
	mkdir -p "$2/bin"
	for part in doc lsp lua plugin; do
		rm -rf "${2:?}/$part"
		cp -R "editors/nvim/$part" "$2/"
	done
	ln -sf "$1" "$2/bin/planls"
	(cd "$2" && nvim --headless --clean -n -c 'helptags doc' -c quit </dev/null)
}
