#include "network.h"

#include "weights.h"

// The first layer is most of the adviser's work, so it adds four 16-bit numbers in each word. They
// count 256ths, which leaves room for the largest weights of all a card's features.
enum { LANES = 4, WORDS = WIDTH / LANES, UNIT = 256, BLOCK = 8 };
#define EACH_LANE(value) ((uint64_t)(value) * 0x0001000100010001)
#define EVEN_LANES ((uint64_t)0x0000FFFF0000FFFF)

typedef struct {
    uint64_t words[WORDS];
} Row;

static Weights weights;
static Row rows[FEATURE_COUNT];
static int draw_loaded;

static void load(int draw) {
    load_weights(draw_loaded = draw, &weights);
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        rows[feature] = (Row){0};
        for (int i = 0; i < WIDTH; i++) {
            float weight = weights.layers.features[feature][i] * (float)UNIT;
            int64_t rounded = (int64_t)(weight + __builtin_copysignf(0.5f, weight));
            rows[feature].words[i / LANES] += (uint64_t)rounded << 16 * (i % LANES);
        }
    }
}

static inline Row sum_of(Row sum, const Features *features) {
    for (int feature = 0; feature < features->count; feature++)
        for (int i = 0; i < WORDS; i++) sum.words[i] += rows[features->list[feature]].words[i];
    return sum;
}

static void sum_groups(const Description *description, float *groups) {
    // With 2^15 added, a lane's top bit says that it is not negative.
    Row table, even[GROUPS] = {0}, odd[GROUPS] = {0};
    for (int i = 0; i < WORDS; i++) table.words[i] = EACH_LANE(0x8000);
    table = sum_of(table, &description->table);
    for (int card = 0; card < description->card_count; card++) {
        const Features *features = &description->cards[card];
        Row sum = sum_of(table, features);
        for (int i = 0; i < WORDS; i++) {
            uint64_t signs = sum.words[i] & EACH_LANE(0x8000);
            uint64_t positive = sum.words[i] & (signs - (signs >> 15));
            even[features->group].words[i] += positive & EVEN_LANES;
            odd[features->group].words[i] += positive >> 16 & EVEN_LANES;
        }
    }
    for (int group = 0; group < GROUPS; group++)
        for (int i = 0; i < WIDTH; i++) {
            uint64_t word = (i % 2 ? odd : even)[group].words[i / LANES];
            int32_t sum = (int32_t)(word >> 16 * (i & 2) & INT32_MAX);
            groups[group * WIDTH + i] = (float)sum * (GROUP_SCALE / (float)UNIT);
        }
}

// There is no `exp` in the engine. (1 + x/n)^n is near enough, and the fit allows for the rest.
float logistic(float log_odds) {
    float odds = 1 + __builtin_fabsf(log_odds) / 256;
    for (int i = 0; i < 8; i++) odds *= odds;
    return log_odds < 0 ? 1 / (1 + odds) : 1 - 1 / (1 + odds);
}

float network_chance(const Knowledge *turning) {
    if (draw_loaded != setup.draw) load(setup.draw);
    const Layers *layers = &weights.layers;
    Description description;
    float groups[GROUPS * WIDTH], log_odds = 0;
    describe(turning, &description);
    sum_groups(&description, groups);
    // A block at a time, so that its sums stay in registers.
    for (int at = 0; at < WIDTH; at += BLOCK) {
        float sums[BLOCK];
        for (int i = 0; i < BLOCK; i++) sums[i] = layers->bias[at + i];
        for (int from = 0; from < GROUPS * WIDTH; from++)
            for (int i = 0; i < BLOCK; i++) sums[i] += groups[from] * layers->groups[from][at + i];
        for (int i = 0; i < BLOCK; i++)
            if (sums[i] > 0) log_odds += sums[i] * layers->output[at + i];
    }
    return logistic(log_odds);
}
