# What each ./dev command needs, and how it gets it. Sourced in the checkout's root.

# A command's groups in packages.txt, then after the colon the CMake presets that it configures.
declare -A needs_of=(
  [build]="build : release"
  [demo]="build : release"
  [test]="build test : release"
  [bench]="build bench ratios : release"
  [ratios]="build ratios : release"
  [soak]="build bench : release"
  [format]="lint :"
  [lint]="build test bench lint : release"
  [sanitize]="build test : sanitize"
  [fuzz]="build fuzz : fuzz"
  [determinism]="build test determinism : release gcc-debug-tsan clang-debug clang-release aarch64 i686"
  [threads]="build test : gcc-debug-tsan"
  [windows]="build test windows : release"
  [web]="web :"
  [package]="build test package : release"
  [pictures]="build pictures : release"
  [godot]="build godot : release"
  [isolated]="build test bench ratios lint fuzz determinism package pictures godot :"
  [bare]="bare :"
)

packages_of() {
  awk -v groups=" ${needs_of[$1]%:*}" 'index(groups, " " $1 " ") { for (i = 2; i <= NF; i++) print $i }' tools/packages.txt | sort -u
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. As root, run: $*" >&2
    exit 1
  fi
}

# install_for COMMAND: the packages that it lacks.
install_for() {
  local package missing=()
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system. Furnish needs its equivalents of: $(packages_of "$1" | xargs)" >&2
    return
  fi
  for package in $(packages_of "$1"); do
    # Node.js from its makers brings its own npm, which Debian's package would conflict with.
    [[ $package != npm ]] || ! command -v npm >/dev/null || continue
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  as_root sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${missing[*]}"
}

# configure PRESET OPTION...: an option that was switched on stays on, since switching it off and on again would
# recompile what it adds. A tree that does not configure as it is starts again with no cache, and keeps its objects.
configure() {
  local tree=build-$1 defaults=()
  [[ $1 != release ]] || tree=build defaults=(-DFURNISH_TESTS=OFF)
  if [[ -f $tree/build.ninja ]]; then
    cmake --preset "$@" &>/dev/null && return
    echo "$tree/ does not configure as it is, so its cached options are dropped." >&2
  fi
  rm -rf "$tree"/{CMakeCache.txt,CMakeFiles,build.ninja}
  cmake --preset "$1" --log-level=WARNING "${defaults[@]}" "${@:2}" >/dev/null
}

# configure_for COMMAND: it switches on only what it has the packages for.
configure_for() {
  local preset options
  for preset in ${needs_of[$1]#*:}; do
    options=()
    [[ $preset != release || ${needs_of[$1]} != *test*:* ]] || options+=(-DFURNISH_TESTS=ON)
    [[ $preset != release || ${needs_of[$1]} != *bench*:* ]] || options+=(-DFURNISH_BENCHMARKS=ON)
    configure "$preset" "${options[@]}"
  done
}
