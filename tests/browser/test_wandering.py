"""A seeded walk through the features. A model says what must be on the table, and counted."""

import random
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from docena.analysis import daily_deal
from docena.engine import Verdict, solve
from docena.rules import Record, deal
from docena.site.lesson import lesson
from tests.browser.player_model import Player
from tests.examples import lost_game, win_from

KINDS = ("bakers-dozen", "good-measure")
ZONES = ("Europe/Madrid", "America/Mexico_City", "Pacific/Auckland")

# New games come from the page's starters, in an order that the seed fixes.
FIX_DEALS = """{
    const random = crypto.getRandomValues.bind(crypto), { postMessage } = Worker.prototype;
    const next = () => (localStorage["test.deal"] = Number(localStorage["test.deal"] ?? 0) + 7);
    crypto.getRandomValues = (words) => (words.length > 1 ? random(words) : words.fill(next()));
    Worker.prototype.postMessage = function (order) {
        if (!order.job?.grade) postMessage.call(this, order);
    };
}"""


def verdict(position):
    return solve(position, None, nodes=20_000, shorten=False).verdict


class Walk:
    """Each `go_…` method does one thing on the page and tells the model, or else returns False."""

    def __init__(self, tab, seed):
        self.tab, self.chance, self.player = tab, random.Random(seed), Player()
        self.now, self.zone = datetime(2026, 3, 10, 12, tzinfo=UTC), ZONES[0]
        self.old_backup = None
        tab.set_time(self.now, self.zone)
        tab.page.context.add_init_script(FIX_DEALS)
        self.go_entrance()

    @property
    def game(self):
        return self.player.table

    @property
    def today(self):
        return self.now.astimezone(ZoneInfo(self.zone)).date()

    def _reopened(self, kind):
        if game := self.player.to_reopen(kind):
            self.player.show(game)
        else:
            self.player.deal(kind, self.tab.deal_number())

    def _winning_moves(self, count=None):
        position = self.game.position
        is_open = not self.game.outcome and verdict(position) == Verdict.WINNABLE
        return list(win_from(position)[:count]) if is_open else []

    def _play(self, moves, tab=None):
        if not moves:
            return False
        (tab or self.tab).play(*moves)
        self.player.play(moves, self.today)
        return True

    def _some_number(self):
        return lost_game(self.game.kind, self.chance.choice((1, 20)))[0].deal

    def go_move(self):
        return self._play(self._winning_moves(self.chance.randint(1, 3)))

    def go_win(self):
        return self._play(self._winning_moves())

    def go_blunder(self):
        position = self.game.position
        losing = (m for m in position.moves() if verdict(position.play(m)) == Verdict.LOST)
        move = None if self.game.outcome else next(losing, None)
        return self._play([move] if move else [])

    def go_undo(self):
        if self.player.before_new:
            self.player.undo_new()
        elif self.game.moves and not self.game.outcome:
            self.player.undo()
        else:
            return False
        self.tab.press("undo")
        return True

    def go_new(self, gives_up=True):
        self.tab.press("new")
        self.player.new(self.tab.deal_number(), gives_up=gives_up)

    def go_link(self):
        number = self._some_number()
        self.tab.open(self.game.kind, deal=number)
        self.player.open(self.game.kind, number, in_page=False)

    def go_number(self):
        number = self._some_number()
        with self.tab.opening():
            self.tab.open_number(number)
        self.player.open(self.game.kind, number, in_page=True)

    def go_daily(self):
        kind, number = self.game.kind, daily_deal(self.game.kind, self.today)
        by_link = self.chance.random() < 0.5
        if by_link:
            self.tab.open(kind, deal=number)
        else:
            self.tab.daily().locator(f'[data-date="{self.today}"]').click()
            with self.tab.opening():
                self.tab.page.click("#daily-play")
        self.player.open(kind, number, self.today, in_page=not by_link)

    def go_resume(self):
        waiting = [game for game in self.player.under_way() if game is not self.game][:3]
        if not waiting:
            return False
        game = self.chance.choice(waiting)
        rows = self.tab.dialog("menu").locator("#set-aside a")
        expect(rows).to_have_count(len(waiting))
        row = rows.nth(waiting.index(game))
        in_page = game.kind == self.game.kind
        if in_page:
            with self.tab.opening():
                row.click()
        else:
            self.tab.follow(row)
        self.player.choose(game, in_page=in_page)
        return True

    def _leave_mode(self, closer, *, shows_own_game):
        way = self.chance.choice(("close", "close", "new", "reload"))
        if way == "new":
            self.go_new(gives_up=shows_own_game)
        elif way == "reload" and "moves=" not in self.tab.page.url and shows_own_game:
            self.go_reload()
        else:
            self.tab.page.click(closer)

    def go_tutorial(self):
        self.tab.press("tutorial")
        self.tab.play(*(move for _, move in lesson(self.game.kind)["steps"])).hint()
        self._leave_mode("#tutorial-done", shows_own_game=False)

    def _fiddle(self):
        for key in self.chance.choices("zyh", k=3):
            self.tab.page.keyboard.press(key)

    def go_review(self):
        known = verdict(self.game.position)
        if known == Verdict.UNKNOWN:
            return False
        self.tab.press("review")
        expect(self.tab.page.locator("#review-text")).not_to_have_text("Pensando…")
        if known == Verdict.LOST or (self.game.position.is_won and self.tab.detours()):
            self.player.see_help(self.game.kind, self.game.number)
        self._fiddle()
        self._leave_mode("#review-close", shows_own_game=True)
        return True

    def go_review_by_link(self):
        """As the history does, for a game that was won."""
        won = [game for game in self.player.ended if game.outcome != "lost"]
        if not won:
            return False
        game = self.chance.choice(won)
        record = Record(deal(game.kind, game.number), tuple(game.moves), game.number)
        self.tab.page.goto(self.tab.base + record.link()[1:])
        if any(not one.assisted for one in self.player.still_open(game.kind, game.number)):
            self.tab.ready().choose("Verlas")
        self.tab.ready().expect("mode", "reviewing")
        shows_better_moves = self.tab.detours()
        self._fiddle()
        self.tab.page.click("#review-close")
        self._reopened(game.kind)
        if shows_better_moves:
            self.player.see_help(game.kind, game.number)
        return True

    def go_watch(self):
        if not self._winning_moves():
            return False
        self.tab.press("watch")
        self.tab.page.click("#watch-step")
        self.player.see_help(self.game.kind, self.game.number)
        self._fiddle()
        self._leave_mode("#watch-close", shows_own_game=True)
        return True

    def go_pause(self):
        if self.game.outcome:
            return False
        self.tab.press("pause")
        self._fiddle()
        if self.chance.random() < 0.5:
            self.go_reload()
        self.tab.page.click("#resume")
        return True

    def go_restore(self):
        """An old backup changes nothing. One with a later copy of the game brings its move."""
        moves = self._winning_moves(1) if self.game.is_under_way else []
        if not moves or self.game.position.play(*moves).is_won:
            return False
        if self.old_backup:
            assert "Ya tenías" in self.tab.restore(self.old_backup)
        backup = self.old_backup = self.tab.back_up()
        own = self.tab.page.evaluate("history.state.kept.saved")
        [copy] = [game for game in backup["games"] if game["id"] == own]
        # With moves to redo, this copy would be another version of the game, and not a later one.
        if copy["moves"] != ".".join(map(str, self.game.moves)):
            return True
        line = [*self.game.moves, *moves]
        copy |= {"moves": ".".join(map(str, line)), "cursor": len(line)}
        copy["updatedAt"] = self.tab.page.evaluate("Date.now()")
        assert "1 partida." in self.tab.restore(backup)
        self.player.play(moves, self.today)
        return True

    def go_second_tab(self):
        if self.player.to_resume()[:1] != [self.game] or not self.game.begun_on:
            return False
        other = self.tab.another_tab()
        other.set_zone(self.zone)
        assert other.enter().shows(self.game.position)
        self._play(self._winning_moves(2), other)
        assert self.tab.comes_to_show(self.game.position)
        other.page.close()
        return True

    def go_reload(self):
        self.tab.reload()
        if self.game.outcome:
            self._reopened(self.game.kind)
        else:
            self.player.show(self.game)

    def go_entrance(self):
        self.tab.enter()
        kind = next((game.kind for game in self.player.to_resume()), KINDS[0])
        assert self.tab.page.url == f"{self.tab.base}es/{kind}"
        self._reopened(kind)

    def go_game_page(self, kind=None):
        kind = kind or self.chance.choice(KINDS)
        self.tab.open(kind)
        self._reopened(kind)

    def go_past_midnight(self):
        self.now = datetime.combine(self.today + timedelta(1), time(0, 10), ZoneInfo(self.zone))
        self.tab.set_time(self.now, self.zone)

    def go_travel(self):
        self.zone = self.chance.choice([zone for zone in ZONES if zone != self.zone])
        self.tab.set_zone(self.zone)

    def check_records(self):
        kind = self.game.kind
        assert self.tab.figures("played", "won", "assisted", "streak") == self.player.figures(kind)
        streak = self.player.daily_streak(kind, self.today)
        said = self.tab.daily().locator("#daily-streak").inner_text()
        assert said.split()[1:2] == ([str(streak)] if streak else [])
        self.tab.page.keyboard.press("Escape")


WAYS = [name for name in vars(Walk) if name.startswith("go_")]
# Every way once, and playing often enough that there is something to lose.
ROUND = [*WAYS, *["go_move"] * 7, "go_daily", "go_win", "go_undo"]
LONG_WALKS = [pytest.param(seed, 4, marks=pytest.mark.timeout(600)) for seed in range(2, 8)]


@pytest.mark.parametrize(("seed", "rounds"), [(1, 1), *LONG_WALKS])
def test_no_walk_through_the_features_displaces_a_game_or_falsifies_a_record(device, seed, rounds):
    table = device(finds_pars=rounds > 1)
    walk, taken = Walk(table, seed), []
    for _ in range(rounds):
        for way in walk.chance.sample(ROUND, len(ROUND)):
            if getattr(walk, way)() is False:
                continue
            taken.append(way)
            print(way, walk.game.kind, walk.game.number, len(walk.game.moves))
            assert table.comes_to_show(walk.game.position)
            table.expect("mode", "playing")
            if len(taken) % 6 == 0:
                walk.check_records()
    for kind in KINDS:
        walk.go_game_page(kind)
        walk.check_records()
    assert len(set(taken)) > len(WAYS) * 0.6
