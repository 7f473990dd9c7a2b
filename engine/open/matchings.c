#include "matchings.h"

MatchingLookups matching_lookups;

// A matching is written as the host of each rider, a nibble each with one bit set.
static Suits hosts_of(unsigned matching, Suits riders) {
    Suits hosts = 0;
    for (int suit = 0; suit < SUITS; suit++)
        if (riders >> suit & 1) hosts |= suits_at(matching, suit);
    return hosts;
}

static void list_matchings(unsigned *matchings) {
    for (unsigned choice = 0; choice < 256; choice++) {
        unsigned matching = 0;
        for (int suit = 0; suit < SUITS; suit++)
            matching |= 1u << (choice >> 2 * suit & 3) << SUITS * suit;
        if (hosts_of(matching, ALL_SUITS) == ALL_SUITS) *matchings++ = matching;
    }
}

static Matchings agreeing(const unsigned *matchings, unsigned matching, Suits riders) {
    unsigned nibbles = 0;
    for (int suit = 0; suit < SUITS; suit++)
        if (riders >> suit & 1) nibbles |= (unsigned)ALL_SUITS << SUITS * suit;
    Matchings set = 0;
    for (int i = 0; i < MATCHINGS; i++)
        if (!((matchings[i] ^ matching) & nibbles)) set |= 1u << i;
    return set;
}

void prepare_matchings(void) {
    MatchingLookups *lookups = &matching_lookups;
    if (lookups->within[0][0]) return;
    unsigned matchings[MATCHINGS];
    list_matchings(matchings);
    for (Suits riders = 0; riders <= ALL_SUITS; riders++) {
        for (int i = 0; i < MATCHINGS; i++) {
            Suits covered = hosts_of(matchings[i], riders);
            for (Suits hosts = 0; hosts <= ALL_SUITS; hosts++)
                if (!(covered & ~hosts)) lookups->within[riders][hosts] |= 1u << i;
            for (int host = 0; host < SUITS; host++)
                if (covered >> host & 1) lookups->covering[riders][host] |= 1u << i;
            Matchings alike = agreeing(matchings, matchings[i], riders);
            Matchings *by_byte = lookups->reshuffled[riders][i / 8];
            for (int bit = 1 << i % 8, rest = 0; rest < bit; rest++)
                by_byte[bit | rest] = by_byte[rest] | alike;
        }
    }
}
