// Each check that a standard or a promise of ours requires, and an edit that removes it or moves its
// bound by one: [what, file in csrc/, text, replacement].

const IMPLICIT_REJECTION = ['pqs_copy_if(rejected,', 'pqs_copy_if(0 & rejected,'];
const KEY_CHECK = ['reveal_fault(', 'reveal_fault(0 & '];

export const REQUIRED_CHECKS = [
  [
    'ML-KEM: the modulus check',
    'mlkem/keys.c',
    '!pqs_mlkem_is_reduced(',
    '0 & pqs_mlkem_is_reduced(',
  ],
  ['ML-KEM: the hash check', 'mlkem/keys.c', 'reveal_mismatch(test,', '0 & reveal_mismatch(test,'],
  ['ML-KEM: s against t', 'mlkem/keys.c', ...KEY_CHECK],
  ['ML-KEM: implicit rejection', 'mlkem/kem.c', ...IMPLICIT_REJECTION],
  [
    "ML-KEM: the ciphertext's last byte",
    'mlkem/transform.c',
    'c_prime, kem->ciphertext_bytes',
    'c_prime, kem->ciphertext_bytes - 1',
  ],
  [
    'ML-KEM: rejecting q in sampling',
    'mlkem/sample.c',
    'i16_splat(MLKEM_Q)',
    'i16_splat(MLKEM_Q + 1)',
  ],
  ['Kyber: implicit rejection', 'mlkem/kyber.c', ...IMPLICIT_REJECTION],

  [
    'ML-DSA: the bound on z, up',
    'mldsa/sign.c',
    's1, parameters->gamma1,',
    's1, parameters->gamma1 + 1,',
  ],
  [
    'ML-DSA: the bound on z, down',
    'mldsa/sign.c',
    's1, parameters->gamma1,',
    's1, parameters->gamma1 - 1,',
  ],
  [
    'ML-DSA: the bound on r0, up',
    'mldsa/sign.c',
    's2, parameters->gamma2,',
    's2, parameters->gamma2 + 1,',
  ],
  [
    'ML-DSA: the bound on r0, down',
    'mldsa/sign.c',
    's2, parameters->gamma2,',
    's2, parameters->gamma2 - 1,',
  ],
  ['ML-DSA: the norm of c t0', 'mldsa/sign.c', 'ct0, parameters->gamma2)', 'ct0, MLDSA_Q)'],
  ['ML-DSA: the number of hints, up', 'mldsa/sign.c', 'omega - 1)', 'omega - 2)'],
  ['ML-DSA: the number of hints, down', 'mldsa/sign.c', 'omega - 1)', 'omega)'],
  ["ML-DSA: MakeHint's case of zero", 'mldsa/hints.c', 'i32_add(bottom, hints[j])', 'bottom'],
  ["ML-DSA: UseHint's case of zero", 'mldsa/hints.c', '[at] > 0', '[at] >= 0'],
  ['ML-DSA: hints in order', 'mldsa/hints.c', '>= encoded[i]', '> encoded[i]'],
  ['ML-DSA: hint counts in order', 'mldsa/hints.c', 'end < start || ', ''],
  ["ML-DSA: the hints' padding", 'mldsa/hints.c', ' && encoded[start] == 0', ''],
  [
    "ML-DSA: the verifier's bound on z",
    'mldsa/verify.c',
    'gamma1 - parameters->beta',
    'gamma1 - parameters->beta + 1',
  ],
  [
    'ML-DSA: the commitment',
    'mldsa/verify.c',
    'c_tilde, parameters->c_tilde_bytes)',
    'c_tilde, parameters->c_tilde_bytes & 0)',
  ],
  ['ML-DSA: s1 and s2 in range', 'mldsa/keys.c', ...KEY_CHECK],
  [
    'ML-DSA: t0 against s1 and s2',
    'mldsa/keys.c',
    'reveal_mismatch(scratch->t0',
    '0 & reveal_mismatch(scratch->t0',
  ],
  ['ML-DSA: tr', 'mldsa/keys.c', 'reveal_mismatch(scratch->tr', '0 & reveal_mismatch(scratch->tr'],

  [
    'X-Wing: low-order points',
    'xwing/kem.c',
    'pqs_x25519_has_low_order(u) ?',
    '(0 & pqs_x25519_has_low_order(u)) ?',
  ],
  ['seal: the tag', 'seal/seal.c', 'tag, sizeof expected', 'tag, sizeof expected - 1'],

  ['NTRU Prime: implicit rejection', 'ntruprime/kem.c', 'rejected = ', 'rejected = 0 & '],
  [
    'NTRU Prime: the weight of r',
    'ntruprime/streamlined.c',
    'vec_select(is_short,',
    'vec_select(i16_equal(is_short, is_short),',
  ],
  ['NTRU Prime: an invertible g', 'ntruprime/streamlined.c', '!invert_mod3(', '0 & invert_mod3('],
  ['NTRU Prime: f against h', 'ntruprime/streamlined.c', ...KEY_CHECK],
  ['NTRU: the weight of m', 'ntru/dpke.c', '|= check_weight(', '|= 0 & check_weight('],
  ['NTRU: a ternary r', 'ntru/dpke.c', '|= clamp_to_ternary(', '|= 0 & clamp_to_ternary('],
  [
    "NTRU: the ciphertext's spare bits",
    'ntru/dpke.c',
    '= pqs_ntru_decode_sum_zero(',
    '= 0 & pqs_ntru_decode_sum_zero(',
  ],
  ['NTRU: the private key', 'ntru/kem.c', ...KEY_CHECK],
  ['Falcon: the norm', 'falcon/verify.c', 'beta_squared - 1', 'beta_squared - 2'],
  ['Falcon: minus zero', 'falcon/encode.c', ' || magnitude < negative', ''],
  [
    'Falcon: the largest coefficient',
    'falcon/encode.c',
    'MAX_MAGNITUDE = 2047',
    'MAX_MAGNITUDE = 2048',
  ],
  ['Falcon: trailing bits', 'falcon/encode.c', 'return window == 0', 'return true'],
  [
    "Falcon: the signature's header",
    'falcon/verify.c',
    ' || sig[0] != SIGNATURE_HEADER + parameters->log_n',
    '',
  ],
  ['Falcon: h below q', 'falcon/encode.c', 'FALCON_Q - 1)', 'FALCON_Q)'],
  ['Falcon: the NTRU equation', 'falcon/keys.c', 'is_below(1, error)', '0 & is_below(1, error)'],
  ['SLH-DSA: the root of a private key', 'slhdsa/scheme.c', 'sk + 3 * n, n) ?', 'sk + 3 * n, 0) ?'],
  ['SLH-DSA: the root of a signature', 'slhdsa/scheme.c', 'pk + n, n)', 'pk + n, 0)'],
  ['Saber: implicit rejection', 'saber/kem.c', ...IMPLICIT_REJECTION],
  ['Saber: s against b', 'saber/kem.c', 'reveal_mismatch(b,', '0 & reveal_mismatch(b,'],
  ['LAC: implicit rejection', 'lac/kem.c', ...IMPLICIT_REJECTION],
  ['LAC: s against b', 'lac/kem.c', ...KEY_CHECK],
];
