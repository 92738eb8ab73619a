name: Firmware

on:
  push:
    paths: ["esphome/**", ".github/workflows/firmware.yaml"]
  pull_request:
    paths: ["esphome/**", ".github/workflows/firmware.yaml"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  compile:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        example: [esp32.yaml, esp32c3.yaml, esp32c6.yaml, esp32s3.yaml]
    defaults:
      run:
        working-directory: esphome
    env:
      EXAMPLE: ${{ matrix.example }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: pip install -r requirements.txt
      - name: Make throwaway secrets
        run: sed "s|REPLACE_WITH_YOUR_OWN_KEY|$(openssl rand -base64 32)|" secrets.example.yaml > secrets.yaml
      - name: Compile as it is
        run: esphome compile "$EXAMPLE"
      - name: Compile with the Wi-Fi beacon
        run: |
          sed -i 's/# wifi_beacon:/wifi_beacon:/' "$EXAMPLE"
          esphome compile "$EXAMPLE"
