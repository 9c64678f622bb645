/*
 * The scripted scene that every binding replays, in metres forward, right and up. Each prints one line a
 * frame: the bits of the turn right and up, and the buttons. tests/unity/Parity.cs repeats these numbers.
 */
#pragma once

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { SCENE_FRAMES = 640, SCENE_FRAME_US = 15625, SCENE_SEED = 7 };

/* So low that a small change in what the bot senses changes what it does. */
static const float SCENE_TEMPERATURE = 0.0625f;

typedef struct SceneFrame {
    double bot[3], foe[3];
    float yaw_deg, pitch_deg, health;
    int foe_shoots;
} SceneFrame;

/* The eyes are half a metre above the bot's centre. Both bodies are capsules, 1 m wide and 2 m tall. */
static inline SceneFrame scene_frame(int frame) {
    SceneFrame now = {{-8 + frame / 64.0, 2 - frame % 128 / 32.0, 1},
                      {5, -6 + frame / 64.0, 1},
                      (float)(frame % 240) * 1.5f,
                      (float)(frame % 40 - 20) * 0.5f,
                      100 - (float)frame / 8,
                      frame % 25 == 0};
    return now;
}

static const double ROOM_LOW[3] = {-20, -15, 0}, ROOM_HIGH[3] = {20, 15, 8};

static inline float room_distance(const double origin[3], const double direction[3]) {
    double nearest = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        double wall = direction[axis] > 0 ? ROOM_HIGH[axis] : ROOM_LOW[axis];
        if (direction[axis] != 0) nearest = fmin(nearest, (wall - origin[axis]) / direction[axis]);
    }
    return (float)nearest;
}

static inline void print_action(float right, float up, uint64_t buttons) {
    const float turn[2] = {right + 0.0f, up + 0.0f};
    uint32_t bits[2];
    memcpy(bits, turn, sizeof bits);
    printf("%08x %08x %03x\n", bits[0], bits[1], (unsigned)buttons);
}
