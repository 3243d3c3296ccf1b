name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's browsers and WordPress, so it runs as root on Debian.
    container:
      image: node:20-bookworm
      # Browsers need more shared memory than Docker's 64 MB, and an init to reap their processes.
      options: --init --shm-size=2g
    env:
      # GitHub's own home folder belongs to another user, and Firefox refuses to start as root in it.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: bash .ci/run
