name: Build the app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, task: ship, built: doble-nueve }
          - { os: windows-latest, task: app, built: doble-nueve }
          - { os: macos-latest, task: app, built: Doble Nueve.app }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool
      - run: python run.py ${{ matrix.task }}
      # An artifact alone would lose the links and the permission to run.
      - run: tar -czf doble-nueve.tar.gz -C dist "${{ matrix.built }}"
      - uses: actions/upload-artifact@v6
        with:
          name: doble-nueve-${{ runner.os }}
          path: doble-nueve.tar.gz
