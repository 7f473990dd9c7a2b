// Counts how often the riskiest prunings run, in a build with -DPROBES. The tests use such builds
// to show that their positions reach those prunings. In any other build this is nothing.
#ifndef DOCENA_PROBE_H
#define DOCENA_PROBE_H

typedef enum {
    WINDOW_TRIED,
    WINDOW_LOST,      // a window has proved the whole position lost
    FAMILY_BLURRED,   // and it has gained members
    WIN_INVENTED,     // by blurring, so a new round begins
    MIDDLE_GAME_LOST, // in Klondike, a state is hopeless in a game between the first and the last
    EVENTS,
} Event;

#ifdef PROBES
extern int probe_counts[EVENTS];
#define PROBE(event, happened) (probe_counts[event] += (happened))
#else
#define PROBE(event, happened) ((void)0)
#endif

#endif
