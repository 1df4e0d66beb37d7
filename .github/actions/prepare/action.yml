name: Prepare
description: Adds Node and micromamba to Rust's Debian image
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 20
    - uses: mamba-org/setup-micromamba@v3
    # Git and Firefox refuse folders that belong to another user, as the runner's do.
    - run: chown -R root:root . "$HOME"
      shell: bash
