FROM --platform=linux/arm64 node:24-bookworm

RUN apt-get update \
  && apt-get install --yes --no-install-recommends cmake ninja-build clang-22 lld-22 \
  && rm -rf /var/lib/apt/lists/*
# The tests start Neon programs through QEMU. Here they run as they are.
RUN ln -s /usr/bin/env /usr/local/bin/qemu-aarch64

WORKDIR /pq-simd
COPY . .
RUN npm ci --no-audit --no-fund

ENTRYPOINT ["docker/test-and-measure.sh"]
