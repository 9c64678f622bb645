/* Hands libFuzzer's bytes to the target that STANDIN_FUZZ names. */
#include <stdlib.h>
#include <string.h>

#include "calls/calls.h"

void fuzz_parser(const uint8_t* data, size_t size);
void write_seeds(void);

static void (*fuzz)(const uint8_t*, size_t);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
    (void)count, (void)arguments;
    fuzz = strcmp(getenv("STANDIN_FUZZ"), "calls") == 0 ? fuzz_calls : fuzz_parser;
    if (fuzz == fuzz_parser) write_seeds();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fuzz(data, size);
    return 0;
}
