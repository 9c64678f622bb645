#include <stddef.h>
#include <stdint.h>

/* Writes files in the working folder. With STANDIN_TRACE set, it names each call. */
void fuzz_calls(const uint8_t* data, size_t size);

/* How many different functions have returned STANDIN_OK so far. */
size_t count_working_calls(void);
