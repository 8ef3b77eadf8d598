#include "kernel.h"
#include "saber/multiply.h"

static saber_poly poly;
static saber_operand a[3], s[3];
static saber_dot_scratch scratch;
static void pub(void) { pqs_saber_prepare_public(a, &poly); }
static void sec(void) { pqs_saber_prepare_secret(s, &poly); }
static void dot(void) { pqs_saber_dot(&poly, a, s, 3, &scratch); }
const kernel KERNELS[] = {{"public", pub}, {"secret", sec}, {"dot", dot}, {0}};
