// The parts of mbedTLS that crypto.c uses, for a board that has no build of its own.
#pragma once

#define MBEDTLS_HAVE_ASM
#define MBEDTLS_AES_C
#define MBEDTLS_AES_ROM_TABLES
#define MBEDTLS_AES_FEWER_TABLES
#define MBEDTLS_CIPHER_MODE_CTR
#define MBEDTLS_CCM_C
#define MBEDTLS_SHA256_C
#define MBEDTLS_BIGNUM_C
#define MBEDTLS_ECP_C
#define MBEDTLS_ECP_DP_CURVE25519_ENABLED
#define MBEDTLS_ECDH_C

// Only version 3 states its number before it reads this file.
#ifndef MBEDTLS_VERSION_MAJOR
#define MBEDTLS_CIPHER_C
#define MBEDTLS_ECP_NO_INTERNAL_RNG
#endif
