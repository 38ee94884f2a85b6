# This workflow has never run. docs/engineering/android.md says what it does, and what to expect of its first run.
name: build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    # The checks are made for Debian, and the touchscreen's X server needs root.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git python3 python3-venv
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run

  portable:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --requirement requirements-dev.txt --editable .
      - run: python -m pytest @tests/portable.args --numprocesses auto --dist loadfile

  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install what the recipes need
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake autopoint cmake gettext libffi-dev libltdl-dev libssl-dev \
            libtool pkg-config zlib1g-dev
      - run: scripts/build android
      - name: Build the APK
        env:
          APP_ANDROID_ACCEPT_SDK_LICENSE: "True"
          # Gradle's default of 512 MB leaves little room to unpack ONNX Runtime's archive.
          GRADLE_OPTS: -Dorg.gradle.jvmargs=-Xmx3g
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          P4A_RELEASE_KEYSTORE: ${{ runner.temp }}/release.keystore
          P4A_RELEASE_KEYALIAS: kidsplay
          P4A_RELEASE_KEYSTORE_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          P4A_RELEASE_KEYALIAS_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          source build/venv/bin/activate # which has the locked Buildozer
          if [[ $GITHUB_REF_TYPE == tag && -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$P4A_RELEASE_KEYSTORE"
            buildozer android release
          else
            buildozer android debug
          fi
      - name: Check that it asks for the microphone alone, and so has no network
        run: |
          aapt2=$(find "$ANDROID_HOME/build-tools" -name aapt2 | sort --version-sort | tail -n 1)
          asked=$("$aapt2" dump permissions dist/*.apk | sed -n "s/^uses-permission[^']*'\([^']*\)'.*/\1/p")
          echo "$asked"
          [[ $asked == android.permission.RECORD_AUDIO ]]
      - name: Check that ONNX Runtime is there for both processors, and for no other
        run: |
          found=$(unzip -Z1 dist/*.apk 'lib/*/libonnxruntime.so' | cut -d/ -f2 | sort | xargs)
          echo "$found"
          [[ $found == "arm64-v8a x86_64" ]]
      - uses: actions/upload-artifact@v4
        with:
          name: installer-android
          path: dist/*.apk
          if-no-files-found: error

  emulator:
    needs: apk
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: installer-android
          path: dist
      - name: Let the emulator use the runner's virtualization
        run: sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 36
          target: google_apis
          profile: pixel_c
          disk-size: 4096M
          arch: x86_64
          script: scripts/check-android dist/*.apk
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: emulator
          path: build/checks

  installers:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          - { name: windows, arguments: windows }
          - { name: deb-amd64, arguments: deb --arch amd64 }
          - { name: deb-arm64, arguments: deb --arch arm64 }
    steps:
      - uses: actions/checkout@v5
      - if: matrix.name == 'windows'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/build ${{ matrix.arguments }}
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.name }}
          path: |
            dist/*.exe
            dist/*.deb
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, emulator, installers]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installer-*
          merge-multiple: true
          path: dist
      - name: Attach the installers to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
