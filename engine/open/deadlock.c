#include "deadlock.h"

bool is_deadlocked(const Outline *outline) {
    Cards reached = outline->hosts | outline->home, gone = outline->loose | outline->home;
    Cards home = outline->home;
    for (;;) {
        Cards homeward = reached & next_home(home);
        bool pile_empties = layout.refills && count(reached & ~gone) < layout.piles;
        Cards landing = pile_empties ? WHOLE_DECK : ranks_with_vacancy(reached, 0) >> SUITS;
        Cards leaving = reached & ~gone & (homeward | landing);
        if (!(homeward | leaving)) return home != WHOLE_DECK;
        home |= homeward;
        for (gone |= leaving; leaving; leaving &= leaving - 1) {
            reached |= layout.under[lowest(leaving)].hosts;
            gone |= layout.under[lowest(leaving)].loose;
        }
    }
}
