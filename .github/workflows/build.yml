name: Build, test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    # Packages run on systems that are at least as new as the one that built them.
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: packaging/bootstrap.sh package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/packages/netdojo*
          if-no-files-found: error

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - id: msys2
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: packaging/bootstrap.ps1 test
        env:
          MSYS2_ROOT: ${{ steps.msys2.outputs.msys2-location }}
      - run: packaging/bootstrap.ps1 package
        env:
          MSYS2_ROOT: ${{ steps.msys2.outputs.msys2-location }}
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/release/packages/netdojo*
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: packaging/bootstrap.sh test
      - run: packaging/bootstrap.sh package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/release/packages/netdojo*
          if-no-files-found: error
