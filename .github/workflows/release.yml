name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  godot-header:
    runs-on: ubuntu-24.04
    steps:
      - run: |
          gh release download 4.6-stable --repo godotengine/godot --pattern '*stable_linux.x86_64.zip'
          unzip ./*.zip && ./Godot_*.x86_64 --headless --dump-gdextension-interface
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-artifact@v4
        with:
          name: godot-header
          path: gdextension_interface.h

  native:
    needs: godot-header
    strategy:
      matrix:
        include:
          - { platform: windows-x64, runner: windows-2025, triples: x86_64-pc-windows-msvc, godot: true }
          - { platform: linux-x64, runner: ubuntu-24.04, triples: x86_64-unknown-linux-gnu, godot: true }
          - { platform: macos, runner: macos-15, triples: aarch64-apple-darwin x86_64-apple-darwin, godot: true }
          - { platform: android-arm64, runner: ubuntu-24.04, triples: aarch64-linux-android }
          - { platform: ios-arm64, runner: macos-15, triples: aarch64-apple-ios }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup target add ${{ matrix.triples }}
      - if: matrix.platform == 'android-arm64'
        run: |
          tools="$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin"
          echo "CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$tools/aarch64-linux-android24-clang" >>"$GITHUB_ENV"
      - if: matrix.platform == 'linux-x64'
        uses: mamba-org/setup-micromamba@v2
      - name: Link against an old glibc
        if: matrix.platform == 'linux-x64'
        run: |
          source .ci/tools.sh
          echo "CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=$(old_glibc_linker)" >>"$GITHUB_ENV"
          echo "CXX=$(from_conda gxx_impl_linux-64=13 sysroot_linux-64=2.28)/bin/x86_64-conda-linux-gnu-g++" >>"$GITHUB_ENV"
      - uses: actions/download-artifact@v4
        with:
          name: godot-header
          path: godot-header
      - run: python tools/bindings/package.py --build ${{ matrix.platform }} ${{ matrix.godot && '--godot godot-header' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/native/${{ matrix.platform }}

  package:
    needs: native
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist/native
      - run: |
          sudo apt-get update && sudo apt-get install --yes binutils-multiarch
          for platform in linux-x64 windows-x64 android-arm64; do
            python3 tools/bindings/portable.py "$platform" "dist/native/$platform"
          done
      - run: |
          python3 tools/bindings/package.py --build
          for platform in dist/command/*; do (cd "$platform" && zip -qr "../../standin-command-${platform##*/}.zip" .); done
          (cd dist && zip -qr standin-sdk.zip sdk)
          (cd dist/godot && zip -qr ../standin-godot.zip addons)
          (cd dist/unreal && zip -qr ../standin-unreal.zip Standin)
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*.zip
            dist/*.tgz
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --draft --title "Standin $GITHUB_REF_NAME" dist/*.zip dist/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
      - name: Tag the Unity package, with its binaries
        if: github.ref_type == 'tag'
        run: tools/bindings/tag_unity.sh dist/com.standin.bots-*.tgz "upm/$GITHUB_REF_NAME" && git push origin "upm/$GITHUB_REF_NAME"
