name: Test, bundle and release

on:
  push:
    branches: [main]
    tags: ["v*"]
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
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: A tag must be the app's version
        if: github.ref_type == 'tag'
        shell: bash
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" jeux/__init__.py
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - run: python tools/run.py lint
      - run: python tools/run.py test
      - run: python tools/run.py bundle --check
      - name: Install the Debian package, and check that
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes --no-install-recommends ./dist/*.deb
          /usr/games/jeux --check
          sudo apt-get remove --yes jeux
      - name: Install with pip, and check that
        shell: bash
        run: |
          python -m pip install .
          cd "$RUNNER_TEMP"
          jeux --check
      - uses: actions/upload-artifact@v4
        with:
          name: jeux-${{ matrix.os }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach everything to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --title "Jeux ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
