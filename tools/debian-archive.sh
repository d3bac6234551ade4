# What the builds for other platforms take from Debian's archive and cannot install. It is kept outside the checkout.
# Sourced after common.sh.

downloads=${XDG_CACHE_HOME:-$HOME/.cache}/furnish
shopt -s extglob
# shellcheck source=/dev/null
debian_release=$(source /etc/os-release && echo "${VERSION_CODENAME-}")

# download FOLDER TYPE RELEASE APT_ARGUMENT...: runs apt-get in a new FOLDER, on a private copy of this machine's
# package sources that lists the packages of one TYPE and RELEASE. The system's lists stay as they are.
download() {
  local work=$1 type=$2 release=$3 address
  rm -rf "$work"
  mkdir -p "$work"/{none,lists/partial,cache}
  # shellcheck disable=SC2016
  address=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
    awk -v release="$debian_release" '$1 == release && $2 == "main" && !found++ { print $3 }')
  [[ -n $address ]] || fail "apt knows of no archive for Debian $debian_release"
  echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $address $release main" >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache")
  (cd "$work" && quietly "${apt[@]}" update && quietly "${apt[@]}" "${@:4}")
}

# fetch_sources PACKAGE...: the upstream sources of each, in $downloads/sources/PACKAGE.
fetch_sources() {
  local package missing=() work=$downloads/sources.partial
  for package; do [[ -d $downloads/sources/$package ]] || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  echo "Fetching the sources of: ${missing[*]}" >&2
  download "$work" deb-src "$debian_release" source --only-source --download-only --tar-only "${missing[@]}"
  mkdir -p "$downloads/sources"
  for package in "${missing[@]}"; do
    mkdir "$work/$package"
    tar -xf "$work/$package"_*.orig.tar.@(gz|xz|bz2) -C "$work/$package" --strip-components=1 --no-same-owner
    mv "$work/$package" "$downloads/sources/"
  done
  rm -rf "$work"
}

# licence_of PACKAGE: the text of a fetched source's licence.
licence_of() { cat "$downloads/sources/$1"/@(LICENSE|LICENSE.*|COPYING); }

# build_dependencies PRESET TOOLCHAIN: the libraries of cmake/dependencies, installed in build-PRESET/dependencies.
build_dependencies() {
  local tree=$PWD/build-$1
  quietly cmake -S cmake/dependencies -B "$tree/dependencies-build" -G Ninja --toolchain "$2" \
    "-DSOURCES=$downloads/sources" --install-prefix "$tree/dependencies"
  quietly cmake --build "$tree/dependencies-build" --parallel "$(nproc)" --target install
}

# use_emscripten: sets EMSCRIPTEN to the folder of emcc, unless it names one already. Debian 12's has a libc++ without
# ranges. Debian 13's is only scripts and WebAssembly libraries, and runs on the clang 19 that Debian 12 has too.
use_emscripten() {
  [[ -z ${EMSCRIPTEN-} ]] || return 0
  export EMSCRIPTEN=$downloads/emscripten
  export EM_CONFIG=$EMSCRIPTEN/.emscripten
  [[ ! -d $EMSCRIPTEN ]] || return 0
  local work=$EMSCRIPTEN.partial
  echo "Fetching Emscripten" >&2
  download "$work" deb trixie download emscripten/trixie
  dpkg-deb --fsys-tarfile "$work"/*.deb | tar -x -C "$work" --no-same-owner --exclude=lto --exclude=pic --exclude=lto-pic \
    --exclude=test --exclude='*-mt[-.]*' --exclude='*-ww[-.]*' ./usr/share/emscripten ./usr/share/doc/emscripten/copyright
  mv "$work/usr/share/doc/emscripten/copyright" "$work/usr/share/emscripten/LICENSE"
  cat >"$work/usr/share/emscripten/.emscripten" <<CONFIG
LLVM_ROOT = '/usr/lib/llvm-19/bin'
BINARYEN_ROOT = '/usr'
NODE_JS = '$(command -v node)'
FROZEN_CACHE = True
CONFIG
  mv "$work/usr/share/emscripten" "$EMSCRIPTEN"
  rm -rf "$work"
}
