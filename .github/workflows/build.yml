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
        # An executable needs a glibc as new as its builder's, so Linux builds on an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that a tag names the version
        if: github.ref_type == 'tag'
        run: grep -Fx "VERSION = \"${GITHUB_REF_NAME#v}\"" game/version.py
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          read -ra packages < <(python -c "from tools.devkit.debian import *; print(*TESTING, *BUILDING)")
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends "${packages[@]}"
      - run: python tools/dev.py test
      - run: python tools/dev.py lint
        if: runner.os == 'Linux'
      - run: python tools/dev.py build
      - run: python tools/dev.py smoke
      - name: Build the wheel
        if: runner.os == 'Linux'
        run: .venv/bin/python -m hatchling build --target=wheel
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the archives to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
