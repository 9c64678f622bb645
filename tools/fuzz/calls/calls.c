/* Reads bytes as a sequence of calls. None may crash, leak, poison its object, or hand a game a NaN. */
#include "calls.h"

#include "check.h"
#include "draw.h"
#include "objects.h"

typedef struct {
    void* (*make)(void);
    void (*destroy)(void*);
    void* handles[2];
} Pool;

typedef struct {
    const char* name;
    void (*run)(void);
    unsigned long successes;
} Call;

static Call* current;
static void* allotted[16];
static size_t allotted_count;
static volatile unsigned char sink;

static void* pick(Pool* pool) {
    void** handle = &pool->handles[draw(4) == 3];
    if (!*handle) *handle = pool->make();
    return *handle;
}

static void* take(Pool* pool) {
    void **handle = &ONE_OF(pool->handles), *taken = *handle;
    *handle = NULL;
    return taken;
}

static void keep(Pool* pool, void* handle) {
    pool->destroy(pool->handles[1]);
    pool->handles[1] = pool->handles[0];
    pool->handles[0] = handle;
}

/* From the heap, so that valgrind sees an overrun. It lasts for one call. */
static void* allot(size_t count, size_t size) { return allotted[allotted_count++] = calloc(count, size); }

static void read_all(const void* memory, size_t size) {
    for (size_t at = 0; at < size; at++) sink ^= ((const unsigned char*)memory)[at];
}

static int succeeded(StandinResult result, int reports) {
    CHECK(result != STANDIN_ERROR_POISONED && result != STANDIN_ERROR_BUSY);
    if (reports) CHECK(error.code == result && (result == STANDIN_OK) == (error.message[0] == 0));
    const char* wanted = strstr(error.message, "must have ");
    if (wanted) wanted_count = strtoull(wanted + strlen("must have "), NULL, 10) % MOST_COUNTED;
    current->successes += result == STANDIN_OK;
    return result == STANDIN_OK;
}

static const void* draw_file(size_t* size);

#include "calls.g.h"

static const StandinNav* pick_nav(void) { return pick(&StandinNav_pool); }

static const void* draw_file(size_t* size) {
    const StandinBuffer* file = draw(4) == 3 ? policy_file : pick(&StandinBuffer_pool);
    *size = standin_buffer_size(file) / (rarely() ? 2 : 1);
    return standin_buffer_data(file);
}

void fuzz_calls(const uint8_t* data, size_t size) {
    if (!schema) make_lasting_objects();
    const int traces = getenv("STANDIN_TRACE") != NULL;
    input = data, input_end = data + size, wanted_count = 0;
    memset(remembered, 0, sizeof remembered);
    for (size_t at = 0; input < input_end;) {
        /* Neighbours in the header work on the same objects. */
        at = (at + COUNT(calls) + (draw(4) ? draw(17) : draw(256)) - 8) % COUNT(calls);
        current = &calls[at];
        if (traces) fprintf(stderr, "%s\n", current->name);
        current->run();
        while (allotted_count) free(allotted[--allotted_count]);
    }
    for (size_t at = 0; at < COUNT(POOLS); at++) {
        keep(POOLS[at], NULL);
        keep(POOLS[at], NULL);
    }
    remove("first");
    remove("second é");
}

size_t count_working_calls(void) {
    size_t count = 0;
    for (size_t at = 0; at < COUNT(calls); at++) count += calls[at].successes > 0;
    return count;
}
