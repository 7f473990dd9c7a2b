// Linked into the tests' builds with -DPROBES, to read the counts of engine/probe.h.
#include "api.h"
#include "probe.h"

int probe_counts[EVENTS];

int EXPORT(probe_count)(int event) {
    return event >= 0 && event < EVENTS ? probe_counts[event] : BAD_INPUT;
}
