# Shared by check-godot and check-godot4.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# build_godot_plugin NAME OPTION...: with its demo project, in build/NAME/demo.
build_godot_plugin() {
  quietly cmake -S "decorator/plugins/$1" -B "build/$1" -G Ninja "-Dfurnish_DIR=$PWD/build" \
    "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror" "${@:2}"
  quietly cmake --build "build/$1"
  quietly cmake --install "build/$1" --prefix "build/$1/demo"
}

# run_godot PROGRAM...: a script error makes Godot hang or carry on, never exit with a failure.
run_godot() {
  XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_CACHE_HOME=$scratch timeout 900 "$@" >"$scratch/log" 2>&1 ||
    fail "$(tail -40 "$scratch/log")"
  if grep -A1 'SCRIPT ERROR' "$scratch/log"; then fail "a script failed"; fi
}
