/* Plays for some minutes of game time with everything in use, and fails unless the library's memory stays flat. */
#define _POSIX_C_SOURCE 200112L
#include "soak.h"

/* The first span is the warm-up, and the second is what the later ones are held to. */
enum { SPAN_MINUTES = 10, LEAST_SPANS = 3 };
/* Room for a busier span, and less than a leak of one byte in each frame comes to in an hour. */
enum { SLACK_BYTES = 16 * 1024 };

static size_t live_bytes;

static void* allocate(size_t size, size_t alignment, void* user) {
    void* memory;
    (void)user;
    CHECK(posix_memalign(&memory, alignment < sizeof memory ? sizeof memory : alignment, size) == 0);
    live_bytes += size;
    return memory;
}

static void release(void* memory, size_t size, size_t alignment, void* user) {
    (void)alignment, (void)user;
    live_bytes -= size;
    free(memory);
}

uint32_t draw(uint32_t limit) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 33) % limit;
}

int every(long frame, int seconds) { return (frame + 1) % (seconds * FRAMES_PER_SECOND) == 0; }

/* Two walls that cross in the middle. */
StandinScene* new_level(void) {
    const double vertices[] = {12, 6, 0, 12, 18, 0, 12, 18, 3, 12, 6, 3, 6, 12, 0, 18, 12, 0, 18, 12, 3, 6, 12, 3};
    const uint32_t triangles[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
    StandinScene* scene;
    OK(standin_scene_create(vertices, 8, triangles, 4, &scene, &error));
    return scene;
}

StandinRecorder* new_tape(const StandinContext* stage, StandinAgent agent) {
    StandinRecorder* tape;
    DEFAULTS(StandinRecorderDef, def, standin_recorder_def_init);
    OK(standin_recorder_create(stage, NULL, &def, &tape, &error));
    OK(standin_agent_set_recorder(stage, agent, tape, &error));
    return tape;
}

StandinRecording* end_tape(StandinContext* stage, StandinRecorder* tape) {
    StandinBuffer* file;
    StandinRecording* recording;
    OK(standin_context_destroy(stage, &error));
    OK(standin_recorder_close(tape, &error));
    OK(standin_recorder_drain(tape, &file, &error));
    OK(standin_recorder_destroy(tape, &error));
    OK(standin_recording_from_memory(CONTENTS(file), &recording, &error));
    standin_buffer_destroy(file);
    return recording;
}

/* Returns the mean of the bytes that were live between frames. */
static size_t play_span(int span) {
    const long frames = SPAN_MINUTES * 60 * FRAMES_PER_SECOND;
    size_t least = SIZE_MAX, most = 0;
    uint64_t sum = 0;
    for (long frame = span * frames; frame < (span + 1) * frames; frame++) {
        agents_frame(frame);
        orders_frame(frame);
        paths_frame(frame);
        opponents_frame(frame);
        norms_frame(frame);
        least = live_bytes < least ? live_bytes : least;
        most = live_bytes > most ? live_bytes : most;
        sum += live_bytes;
    }
    const size_t mean = (size_t)(sum / frames);
    printf("to minute %3d: %zu live bytes, from %zu to %zu\n", (span + 1) * SPAN_MINUTES, mean, least, most);
    fflush(stdout);
    return mean;
}

int main(int count, char** arguments) {
    const int minutes = count == 2 ? atoi(arguments[1]) : 0;
    if (minutes < LEAST_SPANS * SPAN_MINUTES || minutes % SPAN_MINUTES) {
        fprintf(stderr, "usage: soak MINUTES, in tens from %d\n", LEAST_SPANS * SPAN_MINUTES);
        return 2;
    }
    OK(standin_set_allocator(allocate, release, NULL, &error));
    agents_begin();
    orders_begin();
    paths_begin();
    opponents_begin();
    norms_begin();
    CHECK(live_bytes > 0);

    play_span(0);
    const size_t warm = play_span(1);
    size_t highest = warm;
    for (int span = 2; span < minutes / SPAN_MINUTES; span++) {
        const size_t mean = play_span(span);
        highest = mean > highest ? mean : highest;
    }

    agents_end();
    orders_end();
    paths_end();
    opponents_end();
    norms_end();
    printf("grew by %zu bytes after warm-up, of %d allowed; %zu are left\n", highest - warm, SLACK_BYTES, live_bytes);
    CHECK(highest - warm <= SLACK_BYTES);
    CHECK(live_bytes == 0);
    return 0;
}
