name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: node:22-bookworm # .ci/run installs Debian's browsers, which Ubuntu has only as snaps
    timeout-minutes: 45
    steps:
      - name: Install Python
        run: |
          apt-get update -qq
          apt-get install -qq --yes --no-install-recommends python3-dev python3-venv
      - uses: actions/checkout@v5
      - name: Install micromamba, from which the tests get MicroPython
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
