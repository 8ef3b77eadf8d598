#!/usr/bin/env bash
# Builds the arm64 image and runs it. An argument such as mlKem768 narrows it to that scheme.
set -euo pipefail
cd "$(dirname "$0")/.."

mkdir -p build/arm64
docker build --platform linux/arm64 --file docker/Dockerfile --tag pq-simd .
# PERFMON lets the benchmark read the cycle counter.
docker run --rm --platform linux/arm64 --cap-add PERFMON \
  --volume "$PWD/build/arm64:/pq-simd/build/arm64" pq-simd "$@"
