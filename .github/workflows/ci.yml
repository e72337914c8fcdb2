name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  every-check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      CHROMIUM_PATH: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install --yes fonts-noto-cjk
      - run: .ci/run

  # The editor suite runs in desktop VS Code here, and each system runs its own package.
  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, display: xvfb-run --auto-servernum }
          - { os: macos-15 }
          - { os: windows-2025 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run test:packages
      - run: ${{ matrix.display }} npm test
        if: ${{ !cancelled() }}

  packages:
    needs: [every-check, systems]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      # The listing takes its screenshot and its links from here.
      - run: npm pkg set repository="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: npm run package
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            *.vsix
            *.tgz
          compression-level: 0
          if-no-files-found: error
