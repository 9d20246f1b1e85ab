# shellcheck shell=bash
# Installs what is missing, and builds.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_with_apt() {
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_with_brew() {
    local package
    for package in "$@"; do
        brew list "$package" >/dev/null 2>&1 || brew install "$package"
    done
    export CMAKE_PREFIX_PATH="${CMAKE_PREFIX_PATH:-$(brew --prefix)}"
    PATH="$PATH:$(brew --prefix)/opt/llvm@19/bin"
}

# Takes Debian's names for some packages, then Homebrew's, then those of MSYS2.
# shellcheck disable=SC2086 # Each argument is a list of words.
install() {
    if command -v apt-get >/dev/null; then
        install_with_apt $1
    elif command -v brew >/dev/null; then
        install_with_brew ${2:-}
    elif [[ -n ${MINGW_PACKAGE_PREFIX:-} ]]; then
        [[ -z ${3:-} ]] || printf "$MINGW_PACKAGE_PREFIX-%s\n" $3 | xargs pacman -S --needed --noconfirm
    else
        echo "Found no apt, Homebrew or MSYS2, so these must be installed already:" ${2:-} >&2
    fi
}

# Takes the name of a virtual environment under build/, then pip's arguments.
install_python() {
    install "python3-venv python3-dev" python
    [[ -x build/$1/bin/pip ]] || python3 -m venv "build/$1"
    "build/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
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

# Prints the path of one of LLVM's programs, which Debian names with their version.
llvm_tool() {
    command -v "$1-19" || command -v "$1"
}

debian_release() {
    sed -n 's/^VERSION_CODENAME=//p' /etc/os-release 2>/dev/null || true
}

install_libraries() {
    # Debian 12's default, Boost 1.74, does not compile as C++20. Later releases have a newer default.
    local boost=libboost-dev
    [[ $(debian_release) != bookworm ]] || boost=libboost1.81-dev
    install "g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-charts-dev libqt6opengl6-dev qt6-qpa-plugins
             libqt6sql6-sqlite libgl-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
             qtkeychain-qt6-dev nlohmann-json3-dev libhwy-dev libcli11-dev libfmt-dev libfast-float-dev libzstd-dev
             libcsv-dev zlib1g-dev $boost fonts-dejavu-core fonts-wqy-microhei" \
        "cmake ninja ccache qt qtkeychain nlohmann-json highway cli11 fmt fast_float zstd libcsv boost" \
        "gcc cmake ninja ccache qt6-base qt6-svg qt6-charts qt6-tools qt6-translations qtkeychain-qt6 nlohmann-json
         highway cli11 fmt fast_float zstd zlib boost"
}

# Takes a preset, then targets.
build() {
    install_libraries
    cmake --preset "$1" --log-level=WARNING -DNETDOJO_WERROR="${NETDOJO_WERROR:-OFF}" -DNETDOJO_BUNDLE="${BUNDLE:-OFF}"
    cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}
