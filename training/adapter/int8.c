// Matrix products in small integers, for any processor with AVX2. PyTorch has a fast one only for AVX-512 VNNI.
#include <immintrin.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK = 256, TILE_ROWS = 5, PANEL = 16, STRIP = 64, OFFSET = 64 };
// Narrow enough for a whole block to be summed in 16 bits, which halves the multiplications.
enum { INPUT_RANGE = 63, WEIGHT_RANGE = 40 };

// One block of 16 outputs. `start` cancels the offset that makes the inputs unsigned.
typedef struct {
  int16_t start[2 * PANEL];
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

// Returns the scale that undoes the rounding's own, and the rotation's gain of 16.
static float quantise(const float *row, long width, int range, int offset, int8_t *out) {
  float rotated[width], peak = 1e-20f;
  for (long k = 0; k < width; k += BLOCK) rotate(row + k, rotated + k);
  for (long k = 0; k < width; k++) peak = fmaxf(peak, fabsf(rotated[k]));
  float gain = range / peak;
  for (long k = 0; k < width; k++) out[k] = (int)rintf(rotated[k] * gain) + offset;
  return 1 / (16 * gain);
}

long packed_size(long outputs, long width) { return outputs / PANEL * (width / BLOCK) * sizeof(Panel); }

void pack(const float *matrix, long outputs, long width, Panel *panels, float *scales) {
#pragma omp parallel for
  for (long n = 0; n < outputs; n++) {
    int8_t values[width];
    scales[n] = quantise(matrix + n * width, width, WEIGHT_RANGE, 0, values);
    for (long block = 0; block < width / BLOCK; block++) {
      Panel *panel = panels + (n / STRIP * (width / BLOCK) + block) * (STRIP / PANEL) + n % STRIP / PANEL;
      const int8_t *part = values + block * BLOCK;
      int sums[2] = {0, 0};
      for (int k = 0; k < BLOCK; k += 4) {
        memcpy(panel->weights[k / 4][n % PANEL], part + k, 4);
        sums[0] += part[k] + part[k + 1], sums[1] += part[k + 2] + part[k + 3];
      }
      for (int lane = 0; lane < 2; lane++) panel->start[n % PANEL * 2 + lane] = -OFFSET * sums[lane];
    }
  }
}

// Spelt out by row, since the compiler keeps an array of sums in memory.
#define EACH_ROW(DO) DO(0) DO(1) DO(2) DO(3) DO(4)
#define START(r) __m256i left##r = start[0], right##r = start[1];
#define ADD(r)                                                                  \
  four = _mm256_set1_epi32(((const int32_t *)(inputs + r * BLOCK))[k]);         \
  left##r = _mm256_add_epi16(left##r, _mm256_maddubs_epi16(four, weights[0]));   \
  right##r = _mm256_add_epi16(right##r, _mm256_maddubs_epi16(four, weights[1])); \
  __asm__("" : "+x"(left##r), "+x"(right##r));
#define FINISH(r) widen_into(totals + r * STRIP, left##r), widen_into(totals + r * STRIP + PANEL / 2, right##r);

static inline void widen_into(int32_t *totals, __m256i sums) {
  *(__m256i *)totals = _mm256_add_epi32(*(__m256i *)totals, _mm256_madd_epi16(sums, _mm256_set1_epi16(1)));
}

static inline void add_tile(const int8_t *inputs, const Panel *panel, int32_t *totals) {
  const __m256i *start = (const __m256i *)panel->start;
  EACH_ROW(START)
  for (int k = 0; k < BLOCK / 4; k++) {
    const __m256i *weights = (const __m256i *)panel->weights[k];
    __m256i four;
    EACH_ROW(ADD)
  }
  EACH_ROW(FINISH)
}

void multiply(const float *inputs, long rows, long width, const Panel *panels, const float *scales, long outputs, float *out) {
  long tall = (rows + TILE_ROWS - 1) / TILE_ROWS * TILE_ROWS, blocks = width / BLOCK;
  int8_t *rounded = aligned_alloc(64, tall * width);
  float input_scales[rows];
#pragma omp parallel
  {
#pragma omp for
    for (long m = 0; m < rows; m++) {
      int8_t values[width];
      input_scales[m] = quantise(inputs + m * width, width, INPUT_RANGE, OFFSET, values);
      for (long block = 0; block < blocks; block++) memcpy(rounded + (block * tall + m) * BLOCK, values + block * BLOCK, BLOCK);
    }
    int32_t *totals = aligned_alloc(64, tall * STRIP * sizeof(int32_t));
#pragma omp for schedule(dynamic)
    for (long strip = 0; strip < outputs / STRIP; strip++) {
      memset(totals, 0, tall * STRIP * sizeof(int32_t));
      for (long block = 0; block < blocks; block++) {
        const Panel *here = panels + (strip * blocks + block) * (STRIP / PANEL);
        const char *next = (const char *)(here + STRIP / PANEL);
        for (long m = 0; m < tall; m += TILE_ROWS)
          for (int p = 0; p < STRIP / PANEL; p++, next += 64) {
            __builtin_prefetch(next, 0, 2);
            add_tile(rounded + (block * tall + m) * BLOCK, here + p, totals + m * STRIP + p * PANEL);
          }
      }
      for (long m = 0; m < rows; m++)
        for (long n = strip * STRIP; n < (strip + 1) * STRIP; n++)
          out[m * outputs + n] = totals[m * STRIP + n - strip * STRIP] * input_scales[m] * scales[n];
    }
    free(totals);
  }
  free(rounded);
}
