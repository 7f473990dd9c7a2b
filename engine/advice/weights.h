// The fitted weights of the network, which benchmarks/fit_network.c writes.
#ifndef DOCENA_ADVICE_WEIGHTS_H
#define DOCENA_ADVICE_WEIGHTS_H

#include "features.h"

enum { WIDTH = 32 };

typedef struct {
    float features[FEATURE_COUNT][WIDTH];
    float groups[GROUPS * WIDTH][WIDTH];
    float bias[WIDTH];
    float output[WIDTH];
} Layers;

enum { WEIGHT_COUNT = sizeof(Layers) / sizeof(float) };

typedef union {
    Layers layers;
    float all[WEIGHT_COUNT];
} Weights;

// Each weight is stored as a byte. Its square, with its sign, times this is the weight.
#define WEIGHT_UNIT (1.0f / 4096)

void load_weights(int draw, Weights *weights);

#endif
