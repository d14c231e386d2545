name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An executable needs a glibc nearly as new as its builder's, so Linux builds in a
          # Debian 12 container, whatever the runner has.
          - os: ubuntu-latest
            image: python:3.11-bookworm
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container:
      image: ${{ matrix.image }} # With none, the job runs on the runner itself.
      options: --init # Clears away processes that have ended.
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
      - name: Check that a tag names the version
        if: github.ref_type == 'tag'
        run: grep -Fx "VERSION = \"${GITHUB_REF_NAME#v}\"" game/version.py
      - name: Let the container's user clone the checkout
        if: runner.os == 'Linux'
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE/.git"
      - run: python tools/dev.py test
      - run: python tools/dev.py lint
        if: runner.os == 'Linux'
      - run: python tools/dev.py build
      - run: python tools/dev.py smoke
      - name: Build the wheel
        if: runner.os == 'Linux'
        run: .venv/bin/python -m hatchling build --target=wheel
      - uses: actions/upload-artifact@v6
        with:
          name: tricade-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.whl

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
