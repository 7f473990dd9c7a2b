import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta, timezone

from sqlalchemy import text

from docena.server.storage.database import Database
from docena.server.storage.errors import UnavailableError
from docena.server.storage.inbox import Inbox, Message
from docena.server.storage.leaderboard import Contest, Leaderboard, Result
from tests.server.databases import rows
from tests.server.players import DAY, NOW

CONTEST = Contest("bakers-dozen", DAY)
KEY = "game, day, assisted, moves"
COUNTED = f"SELECT {KEY}, count(*) FROM results GROUP BY {KEY} ORDER BY {KEY}"
TALLIED = f"SELECT {KEY}, players FROM tallies WHERE players <> 0 ORDER BY {KEY}"


def test_standings_agree_with_a_plain_sort_after_every_change(database):
    leaderboard = Leaderboard(database)
    contests = [CONTEST, Contest("spanish", DAY), Contest("bakers-dozen", DAY - timedelta(1))]
    best = {contest: {} for contest in contests}
    chance = random.Random(6)
    for step in range(400):
        contest, player = chance.choice(contests), f"player {chance.randrange(12)}"
        if chance.random() < 0.2:
            leaderboard.withdraw(contest, player, NOW + timedelta(seconds=step))
            best[contest].pop(player, None)
        else:
            moves, assisted = chance.randrange(60, 68), chance.random() < 0.5
            result = Result(player, moves, step, assisted)
            leaderboard.submit(contest, player, result, NOW + timedelta(seconds=step))
            new = (assisted, moves, step)
            best[contest][player] = min(best[contest].get(player, new), new)

        scores = [(helped, moves) for helped, moves, _ in best[contest].values()]
        ranked = sorted(best[contest].items(), key=lambda item: item[1])
        expected = [
            (1 + sum(other < (helped, moves) for other in scores), Result(name, moves, at, helped))
            for name, (helped, moves, at) in ranked
        ]
        total, unaided, entries, mine = leaderboard.standings(contest, player, 4)
        assert unaided == sum(not helped for helped, _ in scores)
        assert total == len(expected)
        assert [(entry.rank, entry.result) for entry in entries] == expected[:4]
        own = [entry for entry in expected if entry[1].nickname == player]
        assert ([(mine.rank, mine.result)] if mine else []) == own


def test_servers_writing_together_keep_one_best_entry_a_player_and_true_tallies(database):
    def play(seed):
        chance = random.Random(seed)
        with Database(database.location) as own:
            leaderboard = Leaderboard(own)
            for moves in range(90, 60, -1):
                leaderboard.submit(CONTEST, "steady", Result("steady", moves + seed, 1, False), NOW)
                fickle = f"fickle {chance.randrange(3)}"
                leaderboard.submit(
                    CONTEST, fickle, Result("f", chance.randrange(60, 90), 1, True), NOW
                )
                leaderboard.withdraw(CONTEST, f"fickle {chance.randrange(3)}", datetime.now(UTC))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(play, range(6)))
    assert rows(database, "SELECT moves FROM results WHERE nickname = 'steady'") == [(61,)]
    assert rows(database, TALLIED) == rows(database, COUNTED)


def test_among_failing_writes_exactly_the_acknowledged_ones_are_stored(database):
    inbox = Inbox(database)

    def send(number):
        try:
            inbox.add("id", Message(None if number % 25 == 0 else str(number), "", "es", ""), NOW)
        except UnavailableError:
            return None
        return str(number)

    database.prepare()
    with ThreadPoolExecutor(4) as pool:
        acknowledged = set(pool.map(send, range(100))) - {None}
    assert len(acknowledged) == 96
    assert {received.message.text for received in inbox.read()} == acknowledged


def test_tallies_follow_the_owners_own_sql(database):
    leaderboard = Leaderboard(database)
    for moves in (70, 71, 71, 72):
        leaderboard.submit(CONTEST, f"{random.random()}", Result("a", moves, 1, False), NOW)
    database.write(text("DELETE FROM results WHERE moves = 71"))
    database.write(text("UPDATE results SET game = 'spanish' WHERE moves = 70"))
    database.write(text("UPDATE results SET assisted = true WHERE moves = 72"))
    assert leaderboard.standings(CONTEST, "", 20).total == 1
    assert rows(database, TALLIED) == rows(database, COUNTED)


def test_a_removed_id_is_never_given_to_someone_else(database):
    leaderboard = Leaderboard(database)
    leaderboard.submit(CONTEST, "first", Result("a", 70, 1, False), NOW)
    removed = leaderboard.standings(CONTEST, "first", 1).mine.id
    assert leaderboard.remove(removed, NOW)
    leaderboard.submit(CONTEST, "second", Result("b", 70, 1, False), NOW)
    assert not leaderboard.remove(removed, NOW)
    assert leaderboard.standings(CONTEST, "", 1).total == 1


def test_one_players_entries_share_no_key(database):
    for contest in (CONTEST, Contest("spanish", DAY), Contest("spanish", DAY - timedelta(1))):
        Leaderboard(database).submit(contest, "secret", Result("a", 70, 1, False), NOW)
    assert rows(database, "SELECT count(DISTINCT player) FROM results") == [(3,)]


def test_a_long_inbox_is_read_whole_and_in_order(database):
    inbox = Inbox(database)
    sent = [Message(f"'; -- {number} ñ🂡 %s :name", "", "es", "") for number in range(205)]
    for message in sent:
        inbox.add("one id for all", message, NOW.astimezone(timezone(timedelta(hours=-6))))
    received = list(inbox.read())
    assert [one.message for one in received] == sent
    assert {one.at.isoformat() for one in received} == {NOW.isoformat()}
    assert list(inbox.read(after=received[-2].id)) == received[-1:]
