#!/usr/bin/env bash
# Builds libcrux with wasm-pack into the given folder. The first run installs Rust from conda-forge,
# and compiles wasm-bindgen, in the user's cache folder.
set -euo pipefail
cd "$(dirname "$0")"

rust=1.96.0
bindgen=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/pq-simd/rust-$rust

[[ -x $prefix/bin/wasm-pack ]] ||
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    wasm-pack=0.14.0 "rust=$rust" "rust-std-wasm32-unknown-unknown=$rust"
# wasm-opt comes from the binaryen package.
export PATH=$prefix/bin:$PWD/../../../node_modules/.bin:$PATH
cargo install --quiet --locked --debug --root "$prefix" "wasm-bindgen-cli@$bindgen" --bin wasm-bindgen

export CARGO_TARGET_DIR=$prefix/target RUSTFLAGS='-C target-feature=+simd128'
wasm-pack --quiet build --mode no-install --target no-modules --no-pack --no-typescript \
  --out-dir "$1" --out-name libcrux -- --locked
