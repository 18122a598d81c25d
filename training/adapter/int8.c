// Matrix products in small integers, for any processor with AVX2, and faster with AVX-512 VNNI.
#include <immintrin.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 256, TILE_ROWS = 5, PANEL = 16, STRIP = 64, OFFSET = 64, ROTATION_GAIN = 16 };
// Each half of a block is summed in 16 bits, which halves the multiplications. Such a sum is at most the product of the
// two halves' lengths as vectors, so bounding those rules out an overflow.
enum { INPUT_PEAK = 63, INPUT_LENGTH = 192, WEIGHT_PEAK = 127, WEIGHT_LENGTH = 160 };

// One block of 16 outputs. The starts cancel the offset that makes the inputs unsigned, in sums of 16 and of 32 bits.
typedef struct {
  int16_t start[2 * PANEL];
  int32_t wide_start[PANEL];
  int8_t weights[BLOCK / 4][PANEL][4];
} Panel;

// A Hadamard rotation of both factors leaves their product alone, and spreads the outliers that would ruin the rounding.
static void rotate(const float *row, float *out) {
  memcpy(out, row, BLOCK * sizeof(float));
  for (int pass = 0; pass < 4; pass++) {
    float half[BLOCK];
    for (int i = 0; i < BLOCK / 2; i++) half[i] = out[2 * i] + out[2 * i + 1], half[BLOCK / 2 + i] = out[2 * i] - out[2 * i + 1];
    for (int i = 0; i < BLOCK / 2; i++) out[i] = half[2 * i] + half[2 * i + 1], out[BLOCK / 2 + i] = half[2 * i] - half[2 * i + 1];
  }
}

// The most that a rotated block can be multiplied by.
static float gain_of(const float *block, float most_peak, float most_length) {
  float peak = 1e-15f, squares[8] = {0};
  for (int k = 0; k < BLOCK; k++) peak = fmaxf(peak, fabsf(block[k]));
  for (int k = 0; k < BLOCK; k += 8)
    for (int i = 0; i < 8; i++) squares[i] += block[k + i] * block[k + i];
  float halves[2] = {1e-30f, 1e-30f};
  for (int i = 0; i < 8; i++) halves[i / 2 % 2] += squares[i];
  return fminf(most_peak / peak, most_length / sqrtf(fmaxf(halves[0], halves[1])));
}

static void round_into(int8_t *out, const float *values, long count, float gain, int offset) {
  for (long k = 0; k < count; k++) out[k] = (int)rintf(values[k] * gain) + offset;
}

long packed_size(long outputs, long width) { return outputs / PANEL * (width / BLOCK) * sizeof(Panel); }

void pack(const float *matrix, long outputs, long width, Panel *panels, float *scales) {
#pragma omp parallel for
  for (long n = 0; n < outputs; n++) {
    int8_t values[width];
    float rotated[width], gain = 1e30f;
    for (long k = 0; k < width; k += BLOCK) {
      rotate(matrix + n * width + k, rotated + k);
      gain = fminf(gain, gain_of(rotated + k, WEIGHT_PEAK, WEIGHT_LENGTH));
    }
    round_into(values, rotated, width, gain, 0);
    scales[n] = 1 / (ROTATION_GAIN * gain);
    for (long block = 0; block < width / BLOCK; block++) {
      Panel *panel = panels + (n / STRIP * (width / BLOCK) + block) * (STRIP / PANEL) + n % STRIP / PANEL;
      const int8_t *part = values + block * BLOCK;
      int sums[2] = {0, 0};
      for (int k = 0; k < BLOCK; k += 4) {
        memcpy(panel->weights[k / 4][n % PANEL], part + k, 4);
        sums[0] += part[k] + part[k + 1], sums[1] += part[k + 2] + part[k + 3];
      }
      for (int lane = 0; lane < 2; lane++) panel->start[n % PANEL * 2 + lane] = -OFFSET * sums[lane];
      panel->wide_start[n % PANEL] = -OFFSET * (sums[0] + sums[1]);
    }
  }
}

#ifdef __AVX512VNNI__
#define EACH_CELL \
  _Pragma("GCC unroll 8") for (int r = 0; r < TILE_ROWS; r++) _Pragma("GCC unroll 4") for (int p = 0; p < STRIP / PANEL; p++)

static inline void add_strip(const int8_t *inputs, const float *scales, const Panel *panels, float *totals) {
  __m512i sums[TILE_ROWS][STRIP / PANEL];
  EACH_CELL sums[r][p] = _mm512_load_si512(panels[p].wide_start);
  for (int k = 0; k < BLOCK / 4; k++) EACH_CELL {
    __m512i four = _mm512_set1_epi32(((const int32_t *)(inputs + r * BLOCK))[k]);
    // In assembly, since the compiler copies each sum to and fro around the intrinsic.
    __asm__("vpdpbusd %2, %1, %0" : "+v"(sums[r][p]) : "v"(four), "v"(_mm512_load_si512(panels[p].weights[k])));
  }
  EACH_CELL {
    __m512 *total = (__m512 *)(totals + r * STRIP + p * PANEL);
    *total = _mm512_fmadd_ps(_mm512_cvtepi32_ps(sums[r][p]), _mm512_set1_ps(scales[r]), *total);
  }
}
#else
// Spelt out by row, since the compiler keeps an array of sums in memory.
#define EACH_ROW(DO) DO(0) DO(1) DO(2) DO(3) DO(4)
#define START(r) __m256i left##r = start[0], right##r = start[1];
#define ADD(r)                                                                  \
  four = _mm256_set1_epi32(((const int32_t *)(inputs + r * BLOCK))[k]);         \
  left##r = _mm256_add_epi16(left##r, _mm256_maddubs_epi16(four, weights[0]));   \
  right##r = _mm256_add_epi16(right##r, _mm256_maddubs_epi16(four, weights[1])); \
  __asm__("" : "+x"(left##r), "+x"(right##r));
#define FINISH(r) widen_into(totals + r * STRIP, left##r, scales[r]), widen_into(totals + r * STRIP + 8, right##r, scales[r]);

static inline void widen_into(float *totals, __m256i sums, float scale) {
  __m256 whole = _mm256_cvtepi32_ps(_mm256_madd_epi16(sums, _mm256_set1_epi16(1)));
  *(__m256 *)totals = _mm256_fmadd_ps(whole, _mm256_set1_ps(scale), *(__m256 *)totals);
}

static inline void add_tile(const int8_t *inputs, const float *scales, const Panel *panel, float *totals) {
  const __m256i *start = (const __m256i *)panel->start;
  EACH_ROW(START)
  for (int k = 0; k < BLOCK / 4; k++) {
    const __m256i *weights = (const __m256i *)panel->weights[k];
    __m256i four;
    EACH_ROW(ADD)
  }
  EACH_ROW(FINISH)
}

static inline void add_strip(const int8_t *inputs, const float *scales, const Panel *panels, float *totals) {
  for (int p = 0; p < STRIP / PANEL; p++) add_tile(inputs, scales, panels + p, totals + p * PANEL);
}
#endif

void multiply(const float *inputs, long rows, long width, const Panel *panels, const float *scales, long outputs, float *out) {
  long tall = (rows + TILE_ROWS - 1) / TILE_ROWS * TILE_ROWS, blocks = width / BLOCK;
  int8_t *rounded = aligned_alloc(64, tall * width);
  float *input_scales = calloc(blocks * tall, sizeof(float));
#pragma omp parallel
  {
#pragma omp for
    for (long m = 0; m < rows; m++)
      for (long block = 0; block < blocks; block++) {
        float rotated[BLOCK];
        rotate(inputs + m * width + block * BLOCK, rotated);
        float gain = gain_of(rotated, INPUT_PEAK, INPUT_LENGTH);
        round_into(rounded + (block * tall + m) * BLOCK, rotated, BLOCK, gain, OFFSET);
        input_scales[block * tall + m] = 1 / (ROTATION_GAIN * gain);
      }
    float *totals = aligned_alloc(64, tall * STRIP * sizeof(float));
#pragma omp for schedule(dynamic)
    for (long strip = 0; strip < outputs / STRIP; strip++) {
      memset(totals, 0, tall * STRIP * sizeof(float));
      for (long block = 0; block < blocks; block++) {
        const Panel *here = panels + (strip * blocks + block) * (STRIP / PANEL);
        const char *next = (const char *)(here + STRIP / PANEL);
        for (long m = 0; m < tall; m += TILE_ROWS) {
          for (int line = 0; line < 4; line++, next += 64) __builtin_prefetch(next, 0, 2);
          add_strip(rounded + (block * tall + m) * BLOCK, input_scales + block * tall + m, here, totals + m * STRIP);
        }
      }
      for (long m = 0; m < rows; m++)
        for (long n = strip * STRIP; n < (strip + 1) * STRIP; n++)
          out[m * outputs + n] = totals[m * STRIP + n - strip * STRIP] * scales[n];
    }
    free(totals);
  }
  free(input_scales);
  free(rounded);
}
