name: Release

on:
  push:
    tags: ["v*"]
  # A rehearsal, which builds and tries everything and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Built once, so that every download holds the same site.
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  host:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: dist
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build the downloads
        run: scripts/release --from-dist
      - name: Start the unpacked program, and play a move
        run: npm ci && npx playwright install --with-deps chromium && node tests/downloads/host.js
      - name: Run it on a Linux from 2020
        if: runner.os == 'Linux'
        run: |
          tar -xf target/downloads/ayo-host-*.tar.gz
          docker run --detach --publish 127.0.0.1:8090:8080 --volume "$PWD/Ayo:/Ayo" ubuntu:20.04 "/Ayo/Start Ayo.sh"
          curl --fail --retry 10 --retry-all-errors --output /dev/null http://127.0.0.1:8090/ayo.html
      - uses: actions/upload-artifact@v4
        with:
          name: host-${{ matrix.target }}
          path: target/downloads/ayo-host-*

  publish:
    if: github.ref_type == 'tag'
    needs: host
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: built
      - run: |
          mkdir downloads
          cp built/site/ayo.html built/site/ayo-site.zip built/host-*/* downloads
          (cd downloads && sha256sum ayo* > SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --title "Ayo $GITHUB_REF_NAME" --notes-file .github/release-notes.md
        env:
          GH_TOKEN: ${{ github.token }}
