#include <pq_simd/ntru.h>

#include "kernel.h"
#include "ntru/dpke.h"
#include "ntru/encode.h"

enum { MAX_LENGTH = 832 };

static ntru_poly a, b, result;
static vec multiplier[NTRU_MULTIPLIER_LENGTH(MAX_LENGTH)], work[NTRU_WORK_LENGTH(MAX_LENGTH)];
static ntru_sample_scratch sampling;
static uint8_t bytes[NTRU_SAMPLE_BYTES(NTRU_MAX_N, 1)];

static void toeplitz(const pqs_kem *kem) {
  pqs_ntru_prepare(kem->parameters, multiplier, &a, work);
  pqs_ntru_multiply(kem->parameters, &result, multiplier, &b, work);
}

static void toeplitz509(void) { toeplitz(&pqs_ntruhps2048509); }
static void toeplitz701(void) { toeplitz(&pqs_ntruhrss701); }
static void toeplitz821(void) { toeplitz(&pqs_ntruhps4096821); }

#define HPS pqs_ntruhps2048677.parameters
#define HRSS pqs_ntruhrss701.parameters

static void prepare(void) { pqs_ntru_prepare(HRSS, multiplier, &a, work); }
static void invert3(void) { pqs_ntru_invert3(HRSS, &result, &b); }
static void sample(void) { pqs_ntru_sample_rm(HPS, &a, &b, bytes, &sampling); }
static void sort(void) { pqs_sort32(sampling.words, 676, sampling.sorting); }
static void encode3(void) { pqs_ntru_encode3(HRSS, bytes, &b); }

const kernel KERNELS[] = {
    {"multiply, n = 509: Toeplitz Toom-4", toeplitz509},
    {"multiply, n = 701: Toeplitz Toom-4", toeplitz701},
    {"multiply, n = 821: Toeplitz Toom-4", toeplitz821},
    {"prepare a multiplier, n = 701", prepare},
    {"invert modulo 3, n = 701", invert3},
    {"sample r and m, n = 677", sample},
    {"sort 676 words", sort},
    {"encode ternary, n = 701", encode3},
    {0},
};
