# shellcheck shell=bash
# Linters, tests and fuzzers.

lint() {
    install "clang-format-19 clang-tidy-19 shellcheck gettext" "llvm@19 shellcheck gettext"
    install_python python -r tests/app/python/requirements.txt
    build/python/bin/python translations/update.py --check
    find app core tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 "$(llvm_tool clang-format)" --dry-run --Werror
    find .ci/run packaging tests \( -name run -o -name '*.sh' \) -print0 | xargs -0 shellcheck --external-sources
    build/python/bin/ruff check --no-cache .
    build/python/bin/ruff format --no-cache --check .
    build/python/bin/mypy --strict --cache-dir=build/mypy app/python/netdojo app/python/examples translations

    # clang-tidy reads files that the build generates. It is given GCC's options, and Clang takes GCC 12's own
    # std::stable_sort for a use of a deprecated function; the build still checks for real ones.
    build release all
    "$(llvm_tool run-clang-tidy)" -quiet -p build/release \
        -extra-arg=-Wno-unknown-warning-option -extra-arg=-Wno-deprecated-declarations \
        -header-filter="^$PWD/(app|core|tests)/" '^(?!.*(mocs_compilation|resources_[0-9]|/\.rcc/))'
    "$(llvm_tool clang-tidy)" --quiet app/python/core.cpp -- -std=c++20 -I. \
        -isystem "$(build/python/bin/python -c 'import nanobind; print(nanobind.include_dir())')" \
        -isystem "$(build/python/bin/python -c 'import sysconfig; print(sysconfig.get_path("include"))')"
}

# The tests check that a decimal comma changes no result. This gives them one, without changing the system's locales.
provide_german_locale() {
    command -v apt-get >/dev/null || return 0
    install locales
    mkdir -p build/locales
    [[ -d build/locales/de_DE.UTF-8 ]] || localedef -i de_DE -f UTF-8 build/locales/de_DE.UTF-8
    export LOCPATH=$PWD/build/locales:/usr/lib/locale
}

# Takes a preset, then CTest's options.
test_preset() {
    install_libraries
    case $1 in
    arm) prepare_arm ;;
    windows)
        prepare_windows
        start_wine
        ;;
    latest)
        install clang-19
        install_conda qt-latest qt6-main=6.11 qt6-charts=6.11
        ;;
    esac
    build "$1" all
    provide_german_locale
    ctest --preset "$@"
}

# Installs the package as a user would, then tests it and the server with OpenEnv's and Gymnasium's own tools.
test_python() {
    build release netdojo
    install procps
    install_python python -r tests/app/python/requirements.txt
    install_python python --no-build-isolation --no-deps --force-reinstall --config-settings=build-dir=build/wheel .
    build/python/bin/pytest -p no:cacheprovider tests/app/python "$@"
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

# Files of the project, and the first lines of any public samples, give the fuzzers a start.
seed_corpora() {
    local file corpora=build/fuzz/corpora
    mkdir -p $corpora/{flow_logs,tasks,rules,policies,runs}
    for file in "${NETDOJO_SAMPLES:-.}"/flows/*/* "${NETDOJO_SAMPLES:-.}"/flows/*/*/*; do
        [[ ! -f $file ]] || head -n 12 "$file" >"$corpora/flow_logs/${file//\//-}"
    done
    cp resources/tasks/* $corpora/tasks
    cp resources/rules/* $corpora/rules
    cp tests/app/services/stored/policy-*.json $corpora/policies
    cp tests/app/services/stored/runs-*.json $corpora/runs
}

# Takes the seconds to spend on each loader, then the loaders' names.
fuzz() {
    install "clang-19 libclang-rt-19-dev" llvm@19
    CXX=$(llvm_tool clang++) build fuzz fuzz_flow_logs fuzz_documents
    seed_corpora
    local name names=("${@:2}") fuzzer
    (($# > 1)) || names=(flow_logs tasks rules policies runs)
    for name in "${names[@]}"; do
        fuzzer=(build/fuzz/tests/fuzz_documents)
        [[ $name != flow_logs ]] || fuzzer=(build/fuzz/tests/fuzz_flow_logs -max_len=8192)
        "${fuzzer[@]}" -max_total_time="$1" -timeout=20 -artifact_prefix="build/fuzz/$name-" "build/fuzz/corpora/$name"
    done
}

# Takes the names of benchmarks. Those in Python have a peer or an interface in Python.
bench() {
    local name names=("$@") status=0
    (($#)) || names=(studio simulation models history decisions training redteam features importing serving learners clients)
    build release benchmarks load_client
    for name in "${names[@]}"; do
        if [[ -f tests/benchmarks/$name.py ]]; then
            if [[ -z ${peers_installed:-} ]]; then
                install_python python -r tests/app/python/requirements.txt
                install_learners
                local peers_installed=yes
            fi
            build/learners/bin/python "tests/benchmarks/$name.py" || status=1
        else
            QT_LOGGING_RULES=default.warning=false QT_QPA_PLATFORM="${QT_QPA_PLATFORM:-offscreen}" \
                build/release/tests/benchmarks "$name" || status=1
        fi
    done
    return $status
}
