/* A level for paths: eight squares of 4 m round a pillar. The way from WEST to EAST is shorter by the south. */
#include <stdint.h>

#define BY_SOUTH 8.472
#define BY_NORTH 11.211
/* Where regions have costs, a path may be a little longer than the shortest. */
#define SLACK 0.08

static const double RING_VERTICES[16][3] = {
    {0, 0, 0}, {4, 0, 0}, {8, 0, 0}, {12, 0, 0}, {0, 4, 0},  {4, 4, 0},  {8, 4, 0},  {12, 4, 0},
    {0, 8, 0}, {4, 8, 0}, {8, 8, 0}, {12, 8, 0}, {0, 12, 0}, {4, 12, 0}, {8, 12, 0}, {12, 12, 0},
};
static const uint32_t RING_INDICES[32] = {0, 1, 5,  4,  1, 2, 6,  5,  2, 3,  7,  6,  4,  5,  9,  8,
                                          6, 7, 11, 10, 8, 9, 13, 12, 9, 10, 14, 13, 10, 11, 15, 14};
static const uint32_t RING_SIZES[8] = {4, 4, 4, 4, 4, 4, 4, 4};
/* A wall through the pillar, which hides the west from the east. */
static const double SCREEN_VERTICES[] = {6, 4, -1, 6, 8, -1, 6, 8, 9, 6, 4, 9};
static const uint32_t SCREEN_TRIANGLES[] = {0, 1, 2, 0, 2, 3};
