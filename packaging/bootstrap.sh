#!/usr/bin/env bash
# Installs what is missing, then builds with the CMake presets. Run it without arguments for the commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

apt_build=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins
    libqt6sql6-sqlite libgl-dev nlohmann-json3-dev libhwy-dev libcli11-dev libfmt-dev libfast-float-dev
    fonts-dejavu-core)
brew_build=(cmake ninja ccache qt nlohmann-json highway cli11 fmt fast_float)
apt_lint=(clang-format-19 clang-tidy-19 shellcheck)
brew_lint=(llvm@19 shellcheck)

install_with_apt() {
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_with_brew() {
    local package
    for package in "$@"; do
        brew list "$package" >/dev/null 2>&1 || brew install "$package"
    done
}

# Takes "build" or "lint".
install() {
    local for_apt="apt_$1[@]" for_brew="brew_$1[@]"
    if command -v apt-get >/dev/null; then
        install_with_apt "${!for_apt}"
    elif command -v brew >/dev/null; then
        install_with_brew "${!for_brew}"
        export CMAKE_PREFIX_PATH="${CMAKE_PREFIX_PATH:-$(brew --prefix)}"
        PATH="$PATH:$(brew --prefix)/opt/llvm@19/bin"
    else
        echo "Found neither apt nor Homebrew, so these must be installed already: ${!for_brew}" >&2
    fi
}

# Takes a preset, then any targets.
build() {
    install build
    cmake --preset "$1" --log-level=WARNING -DNETDOJO_WERROR="${NETDOJO_WERROR:-OFF}"
    cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}

lint() {
    install lint
    # clang-tidy reads files that the build generates.
    build release all
    find app core tests \( -name '*.cpp' -o -name '*.h' \) -print0 |
        xargs -0 "$(command -v clang-format-19 || command -v clang-format)" --dry-run --Werror
    shellcheck packaging/*.sh .ci/run
    "$(command -v run-clang-tidy-19 || command -v run-clang-tidy)" -quiet -p build/release \
        -header-filter="^$PWD/(app|core|tests)/" '^(?!.*mocs_compilation)'
}

case "${1:-}" in
run)
    build release netdojo netdojo-studio
    exec build/release/bin/netdojo-studio
    ;;
build) build release netdojo netdojo-studio ;;
test)
    build "${2:-release}" all
    ctest --preset "${2:-release}"
    ;;
lint) lint ;;
bench)
    build release benchmarks
    QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-offscreen}" build/release/tests/benchmarks "${@:2}"
    ;;
*)
    cat >&2 <<'USAGE'
Usage: packaging/bootstrap.sh COMMAND
  run            Build and open the studio
  build          Build build/release/bin/netdojo and netdojo-studio
  test [PRESET]  Build and run the tests, without a display (release, debug or sanitizers)
  lint           Run the linters
  bench [NAME]   Run the benchmarks
USAGE
    exit 2
    ;;
esac
