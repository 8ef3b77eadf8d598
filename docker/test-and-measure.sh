#!/usr/bin/env bash
# What the image runs: the tests of both builds, and then their benchmarks, into build/arm64/.
set -euo pipefail
cd "$(dirname "$0")/.."

npx vitest run --project node --testNamePattern "${1:-.}"
npx vitest run --project targets tests/targets/native.test.js --testNamePattern "kernels|${1:-.}"

npx tsx bench/native/main.ts --no-build --json build/arm64/native.json "$@"
npx tsx bench/main.ts --no-build --json build/arm64/wasm.json "$@"
