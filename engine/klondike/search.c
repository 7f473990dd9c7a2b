// Not written yet: every position is unknown.
#include "../search.h"

static void start(const Position *position) { (void)position; }

static Verdict run(uint32_t nodes, Line *line) {
    (void)nodes, (void)line;
    return OUT_OF_MEMORY;
}

static void shorten(uint32_t nodes, Line *line) { (void)nodes, (void)line; }

const Search KLONDIKE_SEARCH = {start, run, shorten};
