name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  # The release stays a draft until every archive and the image exist.
  draft:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  archive:
    needs: draft
    strategy:
      matrix:
        include:
          # Built on Debian 12, because a binary needs the glibc that it was built with, or a newer one.
          - { os: ubuntu-24.04, container: "rust:1.95-bookworm", target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, container: "rust:1.95-bookworm", target: aarch64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: universal-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    permissions:
      contents: write
    env:
      # Otherwise the Windows binary would need the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      # In a container the checkout belongs to another user, so git would not tell gh the repository's name.
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Install the tools that the upload needs
        if: matrix.container
        run: apt-get update && apt-get install --yes --no-install-recommends gh jq
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: ngame
          target: ${{ matrix.target }}
          locked: true
          leading-dir: true
          include: README.md,LICENSE,PRIVACY.md,.env.example,docs,deploy,assets/Inter-LICENSE.txt,assets/NotoSansCJK-LICENSE.txt
          checksum: sha256
          token: ${{ github.token }}

  # Each architecture is built on a machine of its own kind, since a build under emulation takes hours.
  image:
    needs: draft
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, architecture: amd64 }
          - { os: ubuntu-24.04-arm, architecture: arm64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      ARCHITECTURE: ${{ matrix.architecture }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build the image, play a move in it, and push it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCHITECTURE"
          docker build --file deploy/Dockerfile --tag "$image" .
          printf '/ngame start first:me\n2\n' | docker run --rm --interactive "$image" demo | grep '+2 ann'
          docker push "$image"

  publish:
    needs: [archive, image]
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v4
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Give both architectures one name
        run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          image="$name:${GITHUB_REF_NAME#v}"
          docker buildx imagetools create --tag "$image" --tag "$name:latest" "$image-amd64" "$image-arm64"
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
