# shellcheck shell=bash
# Sourced by the other scripts. Fetches what they need into .venv and .tools, and nowhere else
# but the tools' own caches.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
TOOLS=$ROOT/.tools
PYTHON_WANTED='>=3.14.2,<3.15'
export PATH=$PATH:$TOOLS/bin:$TOOLS/python/bin
export UV_PYTHON_INSTALL_DIR=$TOOLS/uv-python
# Without cached bytecode, Home Assistant compiles itself at each start: slow, and it skews memory.
unset PYTHONDONTWRITEBYTECODE

have() { command -v "$1" >/dev/null; }
say() { printf '\n== %s\n' "$*" >&2; }
conda_forge() { have micromamba && micromamba create -qy -p "$TOOLS/$1" -c conda-forge "$2" >&2; }

need_uv() {
  have uv && return
  say "Getting uv"
  python3 -m pip install -q --target "$TOOLS" uv >&2 ||
    { conda_forge uv uv && mkdir -p "$TOOLS/bin" && ln -sf ../uv/bin/uv "$TOOLS/bin/uv"; } ||
    curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL=$TOOLS/bin sh >&2
}

# build FOLDER INSTALLER FILE...: make an environment and fill it, unless the files are as before.
build() {
  local folder=$1 installer=$2 stamp
  stamp=$(cat "${BASH_SOURCE[0]}" "${@:3}" | cksum)
  [ "$(cat "$folder/stamp" 2>/dev/null)" = "$stamp" ] && return
  need_uv
  if [ ! -x "$folder/bin/python" ]; then
    if ! uv python find -q --system --no-project "$PYTHON_WANTED" >/dev/null 2>&1; then
      say "Getting Python 3.14"
      conda_forge python "python$PYTHON_WANTED" || uv python install --no-bin "$PYTHON_WANTED"
    fi
    uv venv -q --no-project --python "$PYTHON_WANTED" "$folder"
  fi
  say "Installing packages in ${folder#"$ROOT"/}"
  (VIRTUAL_ENV=$folder "$installer")
  echo "$stamp" >"$folder/stamp"
}

MANIFESTS=("$ROOT/custom_components/roomprint/manifest.json" "$ROOT/scripts/component_requirements.py")

install_components() {
  # A mirror may lack the frontend's latest patch, and then the one before will do.
  local loosen='s/^home-assistant-frontend==/home-assistant-frontend<=/'
  cd "$VIRTUAL_ENV"
  sed "$loosen" lib/python*/site-packages/homeassistant/package_constraints.txt >constraints.txt
  bin/python "$ROOT/scripts/component_requirements.py" | sed "$loosen" |
    uv pip install -q -r - -c constraints.txt "$@"
}

install_development() {
  uv pip install -q -r "$ROOT/requirements_test.txt"
  install_components -e "$ROOT"
}

# Puts .venv on the PATH. If that is a link to an environment of your own, it is left as it is.
need_venv() {
  [ -L "$ROOT/.venv" ] || build "$ROOT/.venv" install_development \
    "$ROOT/requirements_test.txt" "$ROOT/pyproject.toml" "${MANIFESTS[@]}"
  export PATH=$ROOT/.venv/bin:$PATH
}

install_clean() {
  uv pip install -q "homeassistant==$RELEASE"
  install_components
}

# need_clean_hass [RELEASE]: Home Assistant as users have it, with no scikit-learn and no LiteRT.
need_clean_hass() {
  RELEASE=${1:-$(python -c 'from homeassistant.const import __version__ as v; print(v)')}
  build "$TOOLS/hass-$RELEASE" install_clean "${MANIFESTS[@]}"
  export CLEAN_HASS_PYTHON=$TOOLS/hass-$RELEASE/bin/python
}

install_esphome() { uv pip install -q -r "$ROOT/esphome/requirements.txt"; }

# ESPHome and Home Assistant pin different versions of the same packages.
need_esphome() {
  [ -n "${ESPHOME:-}" ] && return
  build "$TOOLS/esphome" install_esphome "$ROOT/esphome/requirements.txt"
  export ESPHOME=$TOOLS/esphome/bin/esphome
}

need_frontend() {
  export PATH=$TOOLS/node/bin:$PATH
  if ! { have node && have npm && node -e 'process.exit(+!process.features.require_module)'; }; then
    say "Getting Node.js"
    conda_forge node 'nodejs>=22' || { need_uv && uv tool run nodeenv --node=lts "$TOOLS/node"; }
  fi
  local installed=$ROOT/frontend/node_modules/.package-lock.json
  if [ ! "$installed" -nt "$ROOT/frontend/package-lock.json" ]; then
    say "Installing packages in frontend/node_modules"
    npm --prefix "$ROOT/frontend" ci --no-audit --no-fund
  fi
}

need_chromium() {
  have chromium && return
  say "Getting Chromium"
  mkdir -p "$TOOLS/bin"
  local browser
  browser=$(cd "$ROOT/frontend" && npx playwright-core install --no-shell chromium >&2 &&
    node -p 'require("playwright-core").chromium.executablePath()')
  printf '#!/usr/bin/env bash\nexec %q "$@"\n' "$browser" >"$TOOLS/bin/chromium"
  chmod +x "$TOOLS/bin/chromium"
}

need_compiler() {
  have g++ && return
  echo "The firmware's tests need a C++ compiler. Install g++ and run this again." >&2
  exit 1
}
