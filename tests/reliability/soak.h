/* The parts of the soak test. Each begins, is given every frame, and ends after checking that it had work to do. */
#include <math.h>

#include "../c/check.h"

enum { CROWD = 64, FRAMES_PER_SECOND = 10, FRAME_US = 1000000 / FRAMES_PER_SECOND };
/* The first few of each crowd stay throughout, so that whatever one of them hoards is never freed. */
enum { RESIDENTS = 8 };
/* The level is a square of this many metres. */
enum { SIDE = 24 };

/* A number below `limit`, from one fixed stream. */
uint32_t draw(uint32_t limit);
/* True once in every so many seconds. */
int every(long frame, int seconds);
StandinScene* new_level(void);
/* Records an agent to memory. Ending the tape destroys its context. */
StandinRecorder* new_tape(const StandinContext* stage, StandinAgent agent);
StandinRecording* end_tape(StandinContext* stage, StandinRecorder* tape);

void agents_begin(void), agents_frame(long frame), agents_end(void);
void orders_begin(void), orders_frame(long frame), orders_end(void);
void paths_begin(void), paths_frame(long frame), paths_end(void);
void opponents_begin(void), opponents_frame(long frame), opponents_end(void);
void norms_begin(void), norms_frame(long frame), norms_end(void);

static inline uint32_t draw_visitor(uint32_t crowd) { return RESIDENTS + draw(crowd - RESIDENTS); }

static inline void draw_place(double place[3]) {
    for (int axis = 0; axis < 2; axis++) place[axis] = 0.5 + draw(10 * (SIDE - 1)) / 10.0;
    place[2] = 0;
}

#define CONTENTS(buffer) standin_buffer_data(buffer), standin_buffer_size(buffer)
