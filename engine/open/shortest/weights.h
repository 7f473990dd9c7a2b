#include "wide_beam.h"
static const BeamWeights BEAM_WEIGHTS = {{2,6,0,4,-4,4,3,6,10,6}, 60,50,50,4,10,0,0,0};
