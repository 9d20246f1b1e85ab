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

# Debian 12's default, Boost 1.74, does not compile as C++20. Later releases have a newer default.
boost_package() {
    if grep -qs 'VERSION_CODENAME=bookworm' /etc/os-release; then echo libboost1.81-dev; else echo libboost-dev; fi
}

# Takes a preset, then any targets.
build() {
    install "g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins
             libqt6sql6-sqlite libgl-dev qtkeychain-qt6-dev nlohmann-json3-dev libhwy-dev libcli11-dev libfmt-dev
             libfast-float-dev libzstd-dev libcsv-dev zlib1g-dev $(boost_package) fonts-dejavu-core" \
        "cmake ninja ccache qt qtkeychain nlohmann-json highway cli11 fmt fast_float zstd libcsv boost"
    cmake --preset "$1" --log-level=WARNING -DNETDOJO_WERROR="${NETDOJO_WERROR:-OFF}"
    cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}

lint() {
    install "clang-format-19 clang-tidy-19 shellcheck" "llvm@19 shellcheck"
    install python3-dev python
    install_python python -r tests/app/python/requirements.txt
    find app core tests \( -name '*.cpp' -o -name '*.h' \) -print0 |
        xargs -0 "$(command -v clang-format-19 || command -v clang-format)" --dry-run --Werror
    shellcheck packaging/*.sh .ci/run
    build/python/bin/ruff check --no-cache .
    build/python/bin/ruff format --no-cache --check .
    build/python/bin/mypy --strict --cache-dir=build/mypy app/python/netdojo app/python/examples

    # clang-tidy reads files that the build generates. It is given GCC's options, and Clang takes GCC 12's own
    # std::stable_sort for a use of a deprecated function; the build still checks for real ones.
    build release all
    "$(command -v run-clang-tidy-19 || command -v run-clang-tidy)" -quiet -p build/release \
        -extra-arg=-Wno-unknown-warning-option -extra-arg=-Wno-deprecated-declarations \
        -header-filter="^$PWD/(app|core|tests)/" '^(?!.*mocs_compilation)'
    "$(command -v clang-tidy-19 || command -v clang-tidy)" --quiet app/python/core.cpp -- -std=c++20 -I. \
        -isystem "$(build/python/bin/python -c 'import nanobind; print(nanobind.include_dir())')" \
        -isystem "$(build/python/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"
}

# Installs the package as a user would, then tests it and the server with OpenEnv's and Gymnasium's own tools.
test_python() {
    build release netdojo
    install "python3-dev procps" python
    install_python python -r tests/app/python/requirements.txt
    install_python python --no-build-isolation --no-deps --force-reinstall --config-settings=build-dir=build/wheel .
    build/python/bin/pytest -p no:cacheprovider tests/app/python "$@"
}

# Takes the name of an environment under build/, then packages of conda-forge.
install_conda() {
    [[ ! -d build/$1/conda-meta ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to install ${*:2}." >&2
        exit 1
    fi
    micromamba create -y -q -p "$PWD/build/$1" -c conda-forge "${@:2}"
}

# PyPI's PyTorch would bring gigabytes of GPU libraries.
install_learners() {
    install_conda learners python=3.11 pytorch-cpu pip
    build/learners/bin/pip install --quiet --disable-pip-version-check pandas stable-baselines3 'ray[rllib]' .
}

interop() {
    build release netdojo
    install_python interop -r tests/interop/requirements.txt
    command -v ollama >/dev/null || install_conda ollama 'ollama=*=cpu*'
    install_learners
    PATH="$PATH:$PWD/build/ollama/bin" build/interop/bin/pytest -p no:cacheprovider -s "${@:-tests/interop}"
}

# Takes the seconds to run for. The first lines of any public samples give it a start.
fuzz() {
    install "clang-19 libclang-rt-19-dev" llvm@19
    CXX=$(command -v clang++-19 || command -v clang++) build fuzz fuzz_flow_logs
    mkdir -p build/fuzz/corpus
    local sample
    for sample in "${NETDOJO_SAMPLES:-.}"/flows/*/* "${NETDOJO_SAMPLES:-.}"/flows/*/*/*; do
        [[ ! -f $sample ]] || head -n 12 "$sample" >"build/fuzz/corpus/${sample//\//-}"
    done
    build/fuzz/tests/fuzz_flow_logs -max_total_time="$1" -max_len=8192 -artifact_prefix=build/fuzz/ build/fuzz/corpus
}

# Takes the names of scripts in tests/benchmarks.
peers() {
    build release netdojo load_client benchmarks
    install_python python -r tests/app/python/requirements.txt
    install_learners
    local name status=0
    for name in "$@"; do
        build/learners/bin/python "tests/benchmarks/$name.py" || status=1
    done
    return $status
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
test-python) test_python "${@:2}" ;;
lint) lint ;;
bench)
    build release benchmarks
    QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-offscreen}" build/release/tests/benchmarks "${@:2}"
    ;;
peers) if (($# > 1)); then peers "${@:2}"; else peers importing serving learners; fi ;;
interop) interop "${@:2}" ;;
fuzz) fuzz "${2:-600}" ;;
*)
    cat >&2 <<'USAGE'
Usage: packaging/bootstrap.sh COMMAND
  run            Build and open the studio
  build          Build build/release/bin/netdojo and netdojo-studio
  test [PRESET]  Build and run the tests, without a display (release, debug or sanitizers)
  test-python    Test the Python package and the server, with OpenEnv and Gymnasium from PyPI
  lint           Run the linters
  bench [NAME]   Run the benchmarks
  peers [NAME]   Run the benchmarks beside outside programs, which it downloads
  interop        Test against real outside programs, which it downloads
  fuzz [SECONDS] Fuzz the readers of flow logs
USAGE
    exit 2
    ;;
esac
