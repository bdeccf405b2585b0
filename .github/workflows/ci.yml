name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          # The last is the default.
          java-version: |
            25
            17
          cache: maven
      - run: rustup default 1.95.0 && rustup component add clippy rustfmt
      - run: sudo apt-get update && sudo apt-get install -y clang-format valgrind
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: make lint test memcheck test-install lint-client test-client JAVA_25="$JAVA_HOME_25_X64/bin/java"

  paper-api:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: rustup default 1.95.0
      - run: make plugin
      - name: Run that jar under MockBukkit
        run: mvn -B -f java-bindings/pom.xml verify -pl mockbukkit-tests -am -Dpaper.api=1.21.11-R0.1-SNAPSHOT
      - name: Compile against Paper's own API
        run: |
          for version in 1.21.4 1.21.11; do
            mvn -B -f java-bindings/pom.xml clean package -Dmaven.test.skip -pl paper,examples/boss-plugin -am -Dpaper.api="$version-R0.1-SNAPSHOT"
          done

  dist:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: >-
          rustup default 1.94.0 && rustup target add aarch64-unknown-linux-gnu x86_64-unknown-linux-musl
          x86_64-pc-windows-gnu aarch64-apple-darwin x86_64-apple-darwin
      - run: >-
          sudo apt-get update && sudo apt-get install -y --no-install-recommends gcc-mingw-w64-x86-64
          gcc-aarch64-linux-gnu libc6-dev-arm64-cross musl-tools qemu-user wine wine64
      - run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install ziglang cargo-zigbuild
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - run: make test-dist
      - uses: actions/upload-artifact@v4
        with:
          name: cueline
          path: dist/
          if-no-files-found: error
