#!/usr/bin/env bash
# Installs what is missing, then builds with the CMake presets. Run it without arguments for the commands.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/scripts/tools.sh
source packaging/scripts/checks.sh
source packaging/cross/roots.sh

package() {
    install "dpkg-dev file" "" nsis
    BUNDLE=ON build release netdojo netdojo-studio
    cpack --config build/release/CPackConfig.cmake
}

command=${1:-}
shift || true
case $command in
run)
    build release netdojo netdojo-studio
    exec build/release/bin/netdojo-studio
    ;;
build) build release netdojo netdojo-studio ;;
test) test_preset "${@:-release}" ;;
package) package ;;
test-packages)
    package
    install "debootstrap xvfb xdotool openssl"
    install_python python -r tests/app/python/requirements.txt
    as_root build/python/bin/pytest -p no:cacheprovider tests/packages "$@"
    ;;
test-python) test_python "$@" ;;
lint) lint ;;
bench) bench "$@" ;;
interop) interop "$@" ;;
fuzz) fuzz "${@:-120}" ;;
*)
    cat >&2 <<'USAGE'
Usage: packaging/bootstrap.sh COMMAND
  run                   Build and open the studio
  build                 Build build/release/bin/netdojo and netdojo-studio
  test [PRESET]         Build and run the tests, without a display. Presets: release, debug, sanitizers, threads,
                        latest (Clang and Qt 6.11), arm and windows (the core, under qemu-user and Wine)
  package               Write this platform's packages to build/release/packages
  test-packages         Install the Linux packages, and follow the Dockerfile, in fresh Debian roots
  test-python           Test the Python package and the server, with OpenEnv and Gymnasium from PyPI
  lint                  Run the linters, and check the translations
  bench [NAME]          Print every speed target beside its yardstick or peer, which it downloads
  interop               Test against real outside programs, which it downloads
  fuzz [SECONDS [NAME]] Fuzz each loader: flow_logs, tasks, rules, policies, runs
USAGE
    exit 2
    ;;
esac
