# Builds a binary for each system when a version is tagged, and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - {runner: ubuntu-22.04, name: linux-x86_64}
          - {runner: macos-latest, name: macos-arm64}
          - {runner: windows-latest, name: windows-x86_64}
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --path . --root stage
      - name: Run the whole loop in an empty folder
        run: .ci/loop stage/bin/setwright
      - name: Pack it with its notices
        env:
          NAME: setwright-${{ github.ref_name }}-${{ matrix.name }}
        run: |
          mv stage/bin "$NAME"
          cp README.md NOTICE LICENSE-* "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            setwright-*.tar.gz
            setwright-*.zip

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./setwright-*
        env:
          GH_TOKEN: ${{ github.token }}
