target_sources(pq_simd PRIVATE tables.c)
