// The two bundled puzzles in C, with the fastest published techniques, for native.js to compare the
// days with. It handles ordinary inputs only, and is no part of the product.
//
//   native 15 TURNS  RUNS NUMBER...
//   native 11 BLINKS RUNS NUMBER...
//
// Prints the answer and the median milliseconds of one run, allocation included.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// 2020 day 15: a flat table of turns, with a bitset in front of the rarely repeated large numbers.
static uint64_t memory_game(const uint64_t *start, uint32_t count, uint32_t turns) {
  uint32_t *last_spoken = calloc(turns, 4), *seen = calloc(turns / 32 + 1, 4);
  for (uint32_t i = 0; i + 1 < count; i++) last_spoken[start[i]] = i + 1;
  uint32_t number = start[count - 1];
  // The empty asm lines keep one store per branch and no conditional move; without them gcc's
  // loop is a third slower.
  for (uint32_t turn = count; turn < turns; turn++) {
    uint32_t before;
    if (number < 1 << 16) {
      before = last_spoken[number], last_spoken[number] = turn;
      __asm__ volatile("# small" ::: "memory");
      number = turn - before;
      if (__builtin_expect(!before, 0)) {
        __asm__ volatile("# small and new");
        number = 0;
      }
    } else if (seen[number >> 5] >> (number & 31) & 1) {
      before = last_spoken[number], last_spoken[number] = turn;
      __asm__ volatile("# repeated" ::: "memory");
      number = turn - before;
    } else {
      seen[number >> 5] |= 1u << (number & 31);
      last_spoken[number] = turn;
      __asm__ volatile("# new" ::: "memory");
      number = 0;
    }
  }
  free(last_spoken), free(seen);
  return number;
}

// Day 11's tables. Stones are indexed from 1, and index 0 stands for no stone.
enum { STONES = 6000, SLOTS = 1 << 14 };
static uint64_t stone_at[STONES], counts[2][STONES];
static uint16_t slots[SLOTS], left[STONES], right[STONES], index_count;

// Finds a stone's index in a hash table, and gives it the next one if it has none.
static uint16_t index_of(uint64_t stone) {
  // The hash is the top 14 bits of a product with 2^64 divided by the golden ratio.
  for (uint32_t s = stone * 0x9e3779b97f4a7c15 >> 50;; s = (s + 1) % SLOTS) {
    if (!slots[s]) return stone_at[index_count] = stone, slots[s] = index_count++;
    if (stone_at[slots[s]] == stone) return slots[s];
  }
}

// 2024 day 11: each distinct stone gets a small index once, so a blink only adds over arrays.
static uint64_t pebbles(const uint64_t *start, uint32_t count, uint32_t blinks) {
  memset(slots, 0, sizeof slots), memset(counts, 0, sizeof counts);
  index_count = 1;
  uint64_t *now = counts[0], *next = counts[1], total = 0;
  for (uint32_t i = 0; i < count; i++) now[index_of(start[i])]++;
  for (uint32_t blink = 0, index = 1; blink < blinks; blink++) {
    uint32_t present = index_count;
    // Apply the rules to the stones that the blink before has found.
    for (; index < present; index++) {
      uint64_t stone = stone_at[index], divisor = 1;
      int digits = 1;
      for (uint64_t bound = 10; bound <= stone; bound *= 10)
        if (++digits % 2 == 0) divisor *= 10;
      left[index] = index_of(!stone ? 1 : digits % 2 ? stone * 2024 : stone / divisor);
      right[index] = digits % 2 ? 0 : index_of(stone % divisor);
    }
    memset(next, 0, index_count * 8);
    for (uint32_t i = 1; i < present; i++) {
      next[left[i]] += now[i];
      if (right[i]) next[right[i]] += now[i];
    }
    uint64_t *swap = now;
    now = next, next = swap;
  }
  for (uint32_t i = 1; i < index_count; i++) total += now[i];
  return total;
}

static double now_ms(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e3 + t.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
  return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

int main(int argc, char **argv) {
  if (argc < 5) return fputs("usage: native 15|11 SIZE RUNS NUMBER...\n", stderr), 2;
  int day = atoi(argv[1]), size = atoi(argv[2]), runs = atoi(argv[3]), count = argc - 4;
  uint64_t start[count], answer = 0;
  double times[runs];
  for (int i = 0; i < count; i++) start[i] = strtoull(argv[4 + i], NULL, 10);
  for (int run = 0; run < runs; run++) {
    double begun = now_ms();
    answer = (day == 15 ? memory_game : pebbles)(start, count, size);
    times[run] = now_ms() - begun;
  }
  qsort(times, runs, sizeof *times, ascending);
  printf("%llu %.4f\n", (unsigned long long)answer, times[runs / 2]);
}
