/* Runs as many seeded sequences of calls as its first argument says, and then those in the files that follow. */
#include <stdio.h>
#include <stdlib.h>

#include "calls.h"

int main(int count, char** arguments) {
    static uint8_t bytes[4096];
    uint64_t state = 1;
    for (long left = count > 1 ? atol(arguments[1]) : 0; left > 0; left--) {
        for (size_t at = 0; at < sizeof bytes; at++) {
            state = state * 6364136223846793005u + 1442695040888963407u;
            bytes[at] = (uint8_t)(state >> 56);
        }
        fuzz_calls(bytes, sizeof bytes);
    }
    for (int at = 2; at < count; at++) {
        FILE* file = fopen(arguments[at], "rb");
        if (!file) return perror(arguments[at]), 1;
        fuzz_calls(bytes, fread(bytes, 1, sizeof bytes, file));
        fclose(file);
    }
    printf("%zu functions worked\n", count_working_calls());
    /* Sequences that only meet refusals would test little. */
    return count_working_calls() < 120;
}
