#!/usr/bin/env bash
# Installs what is missing, then builds with the CMake presets. Run it without arguments for the commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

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
    export CMAKE_PREFIX_PATH="${CMAKE_PREFIX_PATH:-$(brew --prefix)}"
    PATH="$PATH:$(brew --prefix)/opt/llvm@19/bin"
}

# Takes Debian's names for some packages, then Homebrew's.
install() {
    local packages
    if command -v apt-get >/dev/null; then
        read -rd '' -a packages <<<"$1" || true
        install_with_apt "${packages[@]}"
    elif command -v brew >/dev/null; then
        read -ra packages <<<"$2"
        install_with_brew "${packages[@]}"
    else
        echo "Found neither apt nor Homebrew, so these must be installed already: $2" >&2
    fi
}

# Takes the name of a virtual environment under build/, then pip's arguments.
install_python() {
    install python3-venv python
    [[ -x build/$1/bin/pip ]] || python3 -m venv "build/$1"
    "build/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# Takes a preset, then any targets.
build() {
    install "g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins
             libqt6sql6-sqlite libgl-dev qtkeychain-qt6-dev nlohmann-json3-dev libhwy-dev libcli11-dev libfmt-dev
             libfast-float-dev libzstd-dev fonts-dejavu-core" \
        "cmake ninja ccache qt qtkeychain nlohmann-json highway cli11 fmt fast_float zstd"
    cmake --preset "$1" --log-level=WARNING -DNETDOJO_WERROR="${NETDOJO_WERROR:-OFF}"
    cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}

lint() {
    install "clang-format-19 clang-tidy-19 shellcheck" "llvm@19 shellcheck"
    install_python lint 'ruff==0.14.*'
    find app core tests \( -name '*.cpp' -o -name '*.h' \) -print0 |
        xargs -0 "$(command -v clang-format-19 || command -v clang-format)" --dry-run --Werror
    shellcheck packaging/*.sh .ci/run
    build/lint/bin/ruff check --no-cache .
    build/lint/bin/ruff format --no-cache --check .

    # clang-tidy reads files that the build generates.
    build release all
    "$(command -v run-clang-tidy-19 || command -v run-clang-tidy)" -quiet -p build/release \
        -header-filter="^$PWD/(app|core|tests)/" '^(?!.*mocs_compilation)'
}

interop() {
    build release netdojo
    install_python interop -r tests/interop/requirements.txt
    if ! command -v ollama >/dev/null && [[ ! -x build/ollama/bin/ollama ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "These tests need Ollama, or micromamba to install it with." >&2
            exit 1
        fi
        micromamba create -y -q -p "$PWD/build/ollama" -c conda-forge 'ollama=*=cpu*'
    fi
    PATH="$PATH:$PWD/build/ollama/bin" build/interop/bin/pytest -p no:cacheprovider -s tests/interop "$@"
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
interop) interop "${@:2}" ;;
*)
    cat >&2 <<'USAGE'
Usage: packaging/bootstrap.sh COMMAND
  run            Build and open the studio
  build          Build build/release/bin/netdojo and netdojo-studio
  test [PRESET]  Build and run the tests, without a display (release, debug or sanitizers)
  lint           Run the linters
  bench [NAME]   Run the benchmarks
  interop        Test against real outside programs, which it downloads
USAGE
    exit 2
    ;;
esac
