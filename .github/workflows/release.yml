name: Release
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: The tag must be the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable
      - run: cargo xtask web
      - run: grammar/vscode/check
      - run: |
          mkdir dist
          cp grammar/vscode/fronde.vsix dist
          cd target/web && zip --recurse-paths ../../dist/fronde-studio.zip .
      - uses: actions/upload-artifact@v4
        with: { name: web, path: target/web }
      - uses: actions/upload-artifact@v4
        with: { name: dist-web, path: dist }
      - uses: actions/upload-pages-artifact@v3
        with: { path: target/web }

  command:
    needs: web
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: web, path: target/web }
      - run: rustup update stable && rustup target add "$TARGET"
      - run: .ci/package "$TARGET"
      - uses: actions/upload-artifact@v4
        with: { name: "dist-${{ matrix.target }}", path: target/dist }

  release:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: "dist-*", merge-multiple: true }
      - run: sha256sum fronde* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes fronde* SHA256SUMS

  pages:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
