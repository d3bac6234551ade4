# Shared by the check-* scripts, which source it. They run from the checkout's root, and expect build/ to be built.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source tools/needs.sh

if command -v ccache >/dev/null; then
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
fi

step() { printf '\n== %s\n' "$*"; }

fail() {
  echo "$*" >&2
  exit 1
}

# quietly COMMAND...: shows its output only when it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || fail "$output"$'\n'"failed: $*"
}

# build_preset PRESET TARGET...: into build-PRESET/.
build_preset() {
  configure "$1"
  quietly cmake --build "build-$1" --parallel "$(nproc)" --target "${@:2}"
}

# Sets $scratch to a folder outside the checkout, which is removed on exit.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
}

# copy_checkout FOLDER: as an archive of the sources would be, with no build trees and no git.
copy_checkout() {
  mkdir -p "$1"
  # Entry by entry, since tar fails on a folder that gains a build tree while it is read.
  find . -mindepth 1 -maxdepth 1 ! -name 'build*' ! -name .git ! -name .cache -print0 |
    tar -c --anchored --exclude=./web/node_modules --null -T - | tar -x --no-same-owner -C "$1"
}

# checksum_of SCENE: the checksum of a whole scene file, which follows those of its rooms.
checksum_of() { grep -o '"checksum": *"[0-9a-f]*"' "$1" | tail -1 | cut -d'"' -f4; }
