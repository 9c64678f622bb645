/* Turns the fuzzer's bytes into arguments: mostly ordinary ones, and now and then the worst. */
#include <float.h>
#include <math.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define ONE_OF(array) (array)[draw(COUNT(array))]

enum { MOST_DRAWN = 24, MOST_COUNTED = 4096 };

static const uint8_t *input, *input_end;
/* Ids and tickets that calls have returned, and the last length that an error asked for. */
static uint64_t remembered[4], wanted_count;

static unsigned draw(size_t choices) { return input < input_end ? (unsigned)(*input++ % choices) : 0; }

static int rarely(void) { return draw(64) == 63; }

static void remember(uint64_t id) {
    memmove(remembered + 1, remembered, sizeof remembered - sizeof *remembered);
    remembered[0] = id;
}

static uint32_t draw_whole(void) {
    static const uint32_t usual[] = {0, 1, 2, 0, 1, 3, 4, 5, 6, 7, 8, 15},
                          extreme[] = {64, 65, 66, 255, 256, 100000, INT32_MAX, 1u << 31, UINT32_MAX};
    return rarely() ? ONE_OF(extreme) : ONE_OF(usual);
}

static uint64_t draw_id(void) {
    static const uint64_t usual[] = {1, 2, 3, 0}, extreme[] = {1ull << 32, 1ull << 63, UINT64_MAX};
    return rarely() ? ONE_OF(extreme) : draw(2) ? ONE_OF(usual) : ONE_OF(remembered);
}

static uint64_t draw_time(void) {
    static const uint64_t usual[] = {100000, 16667, 1, 0, 250000, 5000000}, extreme[] = {1ull << 59, UINT64_MAX};
    return rarely() ? ONE_OF(extreme) : ONE_OF(usual);
}

static double draw_real(void) {
    static const double usual[] = {0, 1, 0.5, 0, 2, 4, 0.1, -1, 6, 8, 10.5, 12, 0, 90, -180, 0.01},
                        extreme[] = {NAN, INFINITY, -INFINITY, FLT_MAX, -FLT_MAX, 1e-45, -0.0, 9e8, -9e8, 1e18, 1e-9};
    return rarely() ? ONE_OF(extreme) : ONE_OF(usual);
}

static size_t draw_count(void) {
    static const size_t usual[] = {1, 0, 2, 3, 4, 6, 8, 12, 24};
    return draw(4) == 3 ? (size_t)wanted_count : ONE_OF(usual);
}

/* All within the working folder. */
static const char* draw_path(void) {
    static const char* const paths[] = {NULL, "first", "second é", "no/folder", ".", "", "\xff"};
    return ONE_OF(paths);
}

static const char* draw_text(void) {
    static const char* const texts[] = {
        "",
        "danger",
        "fire",
        "elderly",
        "deathmatch",
        "arrival,shortest-queue",
        "panic",
        "exits-first,elders-first,nearest-free-task",
        "facts = ['fire']\nnorms = [{ pair = 'pair.fire * ahead.distance' }, { rank = 'actor.fire' }]",
        "history = 8\ncues = [{ name = 'feature.danger' }, { name = 'hearing.shot' }, { name = 'velocity.up' }]",
        "stage = 'weights'\nmax_states = 16",
        "max_nodes = 1",
        "A name of more than sixty-four bytes, which is more than any name may have",
        "\xff",
        NULL,
    };
    return ONE_OF(texts);
}
