name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/run.py lint
      - run: python tools/run.py test
      - run: python tools/run.py bundle --check
      - name: Install as a user would, and check that
        shell: bash
        run: |
          python -m pip install .
          cd "$RUNNER_TEMP"
          jeux --check
      - uses: actions/upload-artifact@v4
        with:
          name: jeux-${{ matrix.os }}
          path: dist/
