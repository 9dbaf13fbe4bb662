# Builds what a release is made of, and keeps it as artifacts of the run. It publishes nothing.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, flags: -C target-feature=+crt-static }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, flags: -C target-feature=+crt-static }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin, is-foreign: true }
          - { os: windows-2025, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static, ending: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/tilewright${{ matrix.ending }}
      RUSTFLAGS: -C strip=symbols ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --bin tilewright --target "$TARGET"
      - name: Check that a seed gives the same bytes here
        if: ${{ !matrix.is-foreign }}
        run: |
          "$PROGRAM" generate --preset village --seed 2 --out made
          "$PROGRAM" validate made
          cmp made/village.json golden/village/map.json
      # An artifact's own zip would lose the right to execute.
      - name: Pack
        run: |
          mkdir tilewright
          cp -r "$PROGRAM" README.md LICENSE licenses tilewright/
          tar czf "tilewright-$TARGET.tar.gz" tilewright
      - uses: actions/upload-artifact@v4
        with:
          name: tilewright-${{ matrix.target }}
          path: tilewright-${{ matrix.target }}.tar.gz
          if-no-files-found: error

  npm:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm run build && npm pack
        working-directory: npm
      - name: Check that the tarball runs
        run: |
          cd "$RUNNER_TEMP"
          npm install "$GITHUB_WORKSPACE"/npm/tilewright-*.tgz
          npx tilewright generate --preset village --seed 2 --out made
          cmp made/village.json "$GITHUB_WORKSPACE/golden/village/map.json"
      - uses: actions/upload-artifact@v4
        with:
          name: tilewright-npm
          path: npm/tilewright-*.tgz
          if-no-files-found: error
