name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: scripts/install-tools release
      - run: scripts/test-windows
      - run: scripts/build-release "$GITHUB_REF_NAME"
      - run: scripts/check-install target/release-files
      - uses: actions/upload-artifact@v7
        with:
          name: files
          path: target/release-files
  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: files
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
