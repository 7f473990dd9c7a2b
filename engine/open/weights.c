#include "weights.h"

// In the order of the fields, as the fitting program prints them.
Weights explore_weights = {4, 20, 8, 2, 0, 20, 11, 15, 14, 12};
Weights beam_weights = {4, 14, 16, 7, -9, 16, 4, 6, 9, 19};
WideBeamWeights wide_beam_weights = {
    {5, 16, 4, 8, -13, 23, -7, 12, 19, 9}, 117, 91, 95, 10, 21, 11};
