name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  linux:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: .ci/run
  wine:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/prepare
      - run: scripts/install-tools windows
      - run: scripts/test-windows
