#include "weights.h"

static const int8_t STORED[][WEIGHT_COUNT] = {
    {
#include "draw_one.weights"
    },
    {
#include "draw_three.weights"
    },
};

void load_weights(int draw, Weights *weights) {
    const int8_t *stored = STORED[draw > 1];
    for (int i = 0; i < WEIGHT_COUNT; i++)
        weights->all[i] = (float)(stored[i] * __builtin_abs(stored[i])) * WEIGHT_UNIT;
}
