// The module's cryptography, by mbedTLS 2.28 or 3.6.
#include <mbedtls/aes.h>
#include <mbedtls/ccm.h>
#include <mbedtls/ecdh.h>
#include <mbedtls/platform_util.h>
#include <string.h>

#include "engine.h"
#include "imports.h"
#include "sha256.h"

enum { BLOCK_BYTES = 16, DIGEST_BYTES = 32, CURVE_BYTES = 32, STREAM_COUNT = HASH_SLICED + 1 };

static mbedtls_sha256_context streams[STREAM_COUNT];

static void start_afresh(mbedtls_sha256_context *stream) {
  mbedtls_sha256_free(stream);
  mbedtls_sha256_init(stream);
  mbedtls_sha256_starts(stream, 0);
}

void crypto_start(void) {
  for (unsigned number = 0; number < STREAM_COUNT; number++) start_afresh(&streams[number]);
}

static mbedtls_sha256_context *stream_of(uint32_t number) {
  if (number >= STREAM_COUNT) trap("no such hash stream");
  return &streams[number];
}

void import_sha256_add(uint32_t stream, uint32_t data, uint32_t length) {
  mbedtls_sha256_update(stream_of(stream), span(data, length), length);
}

void import_sha256_finish(uint32_t stream, uint32_t digest) {
  mbedtls_sha256_finish(stream_of(stream), span(digest, DIGEST_BYTES));
  start_afresh(stream_of(stream));
}

void import_aes_ctr(uint32_t key, uint32_t key_length, uint32_t counter, uint32_t data, uint32_t length) {
  if (key_length != 16 && key_length != 32) trap("an AES key has 16 or 32 bytes");
  const uint8_t *key_bytes = span(key, key_length);
  uint8_t *bytes = span(data, length);
  uint8_t block[BLOCK_BYTES], keystream[BLOCK_BYTES];
  memcpy(block, span(counter, BLOCK_BYTES), BLOCK_BYTES);
  size_t used = 0;
  mbedtls_aes_context aes;
  mbedtls_aes_init(&aes);
  bool failed = mbedtls_aes_setkey_enc(&aes, key_bytes, 8 * key_length) ||
                mbedtls_aes_crypt_ctr(&aes, length, &used, block, keystream, bytes, bytes);
  mbedtls_aes_free(&aes);
  if (failed) trap("AES failed");
}

uint32_t import_aes_ccm(uint32_t key, uint32_t nonce, uint32_t data, uint32_t length, uint32_t opens) {
  enum { KEY_BYTES = 32, MOST_BYTES = 255 };
  if (length > MOST_BYTES) trap("too much for AES-CCM");
  const uint8_t *key_bytes = span(key, KEY_BYTES), *nonce_bytes = span(nonce, CCM_NONCE_BYTES);
  uint8_t *bytes = span(data, length + CCM_TAG_BYTES), *tag = bytes + length;
  // mbedTLS wipes its output when the tag is wrong.
  uint8_t result[MOST_BYTES];
  mbedtls_ccm_context ccm;
  mbedtls_ccm_init(&ccm);
  bool failed = mbedtls_ccm_setkey(&ccm, MBEDTLS_CIPHER_ID_AES, key_bytes, 8 * KEY_BYTES) ||
                (opens ? mbedtls_ccm_auth_decrypt(&ccm, length, nonce_bytes, CCM_NONCE_BYTES, NULL, 0, bytes, result,
                                                  tag, CCM_TAG_BYTES)
                       : mbedtls_ccm_encrypt_and_tag(&ccm, length, nonce_bytes, CCM_NONCE_BYTES, NULL, 0, bytes, result,
                                                     tag, CCM_TAG_BYTES));
  mbedtls_ccm_free(&ccm);
  if (failed && !opens) trap("AES failed");
  if (!failed) memcpy(bytes, result, length);
  return !failed;
}

/**
 * mbedTLS blinds the multiplication with these bytes. They come from the scalar, as in its own default, so that every
 * host draws the same entropy.
 */
static int blinding(void *seed, unsigned char *into, size_t length) {
  for (size_t at = 0; at < length; at++) {
    if (at % DIGEST_BYTES == 0) mbedtls_sha256(seed, DIGEST_BYTES, seed, 0);
    into[at] = ((const uint8_t *)seed)[at % DIGEST_BYTES];
  }
  return 0;
}

uint32_t import_x25519(uint32_t scalar, uint32_t point, uint32_t result) {
  const uint8_t *scalar_bytes = span(scalar, CURVE_BYTES), *point_bytes = span(point, CURVE_BYTES);
  uint8_t *result_bytes = span(result, CURVE_BYTES);
  uint8_t clamped[CURVE_BYTES];
  memcpy(clamped, scalar_bytes, CURVE_BYTES);
  clamped[0] &= 0xf8;
  clamped[CURVE_BYTES - 1] = (clamped[CURVE_BYTES - 1] & 0x7f) | 0x40;

  mbedtls_ecp_group curve;
  mbedtls_ecp_point base;
  mbedtls_mpi secret, shared;
  mbedtls_ecp_group_init(&curve);
  mbedtls_ecp_point_init(&base);
  mbedtls_mpi_init(&secret);
  mbedtls_mpi_init(&shared);
  bool failed = mbedtls_ecp_group_load(&curve, MBEDTLS_ECP_DP_CURVE25519) ||
                mbedtls_mpi_read_binary_le(&secret, clamped, CURVE_BYTES) ||
                mbedtls_ecp_point_read_binary(&curve, &base, point_bytes, CURVE_BYTES) ||
                mbedtls_ecdh_compute_shared(&curve, &shared, &base, &secret, blinding, clamped) ||
                mbedtls_mpi_cmp_int(&shared, 0) == 0 || mbedtls_mpi_write_binary_le(&shared, result_bytes, CURVE_BYTES);
  mbedtls_ecp_group_free(&curve);
  mbedtls_ecp_point_free(&base);
  mbedtls_mpi_free(&secret);
  mbedtls_mpi_free(&shared);
  mbedtls_platform_zeroize(clamped, sizeof clamped);
  return !failed;
}
