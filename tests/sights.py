"""Walks a window through all that a game's table can show. Each walk gives a sight's name while it is on the screen."""

from dataclasses import replace

from relictable.app.self_test.hands import settle
from relictable.core.errors import SetupError
from relictable.core.setup import HUMAN, Setup
from relictable.play.chairs import Chair
from relictable.play.match import Match
from relictable.play.thinking import think
from relictable.tables.registry import get_entry
from relictable.tabletop.access.survey import Survey

NAMES = (
    "Maximiliana Featherstone",
    "山田太郎と勅使河原さくら",
    "عبد الرحمن بن خلدون",
    "Александра Щербачёва",
    "Zoë 🦊🎲 Þórsdóttir",
    "Wolfeschlegelsteinhausenbergerdorff Jr.",
)
_LATE = 0.88


def crowded_setups(game, seed=3):
    """The most players; the game's trials, with as many as they allow; and the printed opponent."""
    most = game.seat_counts[-1]
    setups = [Setup(game.id, (HUMAN,) * most, game.room_for(most), seed)]
    for trial in get_entry(game.id).trials:
        try:
            setups.append(game.checked(replace(trial, seats=(HUMAN,) * most, seed=seed)))
        except SetupError:
            setups.append(replace(trial, seed=seed))
    return [*setups, Setup(game.id, (HUMAN, game.opponent), seed=seed)] if game.opponent else setups


def named_match(game, setup):
    match = Match(game, setup)
    for seat in match.people:
        match.set_chair(seat, Chair(NAMES[seat], HUMAN))
    return match


def _rehearse(game, setup):
    """A game's moves, and the move count at which each sight is at its fullest."""
    match, fullest, caption = named_match(game, setup), {}, ""
    while prompt := match.prompt():
        words = len(prompt.title) + len(prompt.detail)
        # A long question and many answers both strain the bar, and a later table is a fuller one.
        sights = {prompt.kind: words + 8 * len(match.legal_moves()), "another-seat": len(caption)}
        for name, size in sights.items():
            fullest[name] = max(fullest.get(name, (0, 0)), (size, match.move_count))
        step = match.play(think(match.bot_task("easy")))
        caption = " ".join(each.text(match.names) for each in match.narrate(step, None))
    return list(match.history.moves), {name: count for name, (_, count) in fullest.items()}


def show(screen):
    """Brings the table up to date with moves that were played behind its director's back."""
    director = screen.director
    director.last_told = next((entry.step for entry in director.match.history.backwards()), None)
    director._recap_due = director.match.move_count > 0
    director._reveals.clear()
    director.resume()
    director.clock.follow(by_a_move=True)
    screen.presenter.refresh()


def sit_still(player, match):
    """Opens a table at which nothing moves by itself."""
    player.window.settings.open_hands = True
    player.window.open_match(match)
    screen = player.match and player.window.table_screen
    screen.director.stop()
    return screen


def around_the_table(player):
    """What a person can open without making a move."""
    screen = player.window.table_screen
    presenter, chooser = screen.presenter, screen.presenter.chooser
    presenter.dismiss_notes()
    if able := sorted(chooser.able(with_quiet=False), key=lambda key: len(chooser.targets(key))):
        chooser.lift(able[-1])
        presenter.refresh()
        yield "picked"
        chooser.clear()
    sheets = {key: piece.sheet for key, piece in presenter.pieces.items() if piece.sheet}
    for key in {(sheet() if callable(sheet) else sheet).title: key for key, sheet in sheets.items()}.values():
        presenter.overlays.sheet = key
        presenter.refresh()
        yield f"sheet-{key}"
    presenter.overlays.close_modal()
    presenter.refresh()
    if enlargeable := [piece for piece in presenter.reachable() if piece.zoom]:
        screen.keyboard.focus(max(enlargeable, key=lambda piece: len(piece.zoom.text)).key)
        yield "enlarged"
        presenter.focused, presenter.zoomed, presenter.by_keyboard = None, None, False
    screen.notify(Survey(presenter).scores())
    yield "notice"
    presenter.dismiss_notes()
    screen.toggle_log()
    yield "log"
    screen.toggle_log()
    _open_hands(player.window, False)
    if screen.director.curtain.in_use:
        yield "curtain"
    _open_hands(player.window, True)


def _open_hands(window, opened):
    window.settings.open_hands = opened
    window.table_screen.apply_settings(window.settings)


def _as_computers(screen):
    match = screen.match
    chairs, opponent = match.chairs, match.game.opponent
    match.chairs = tuple(chair if chair.kind == opponent else Chair(chair.name, "easy") for chair in chairs)
    show(screen)
    yield "another-seat"
    match.chairs = chairs


def table_sights(player, game, setups=None, every=False):
    """Each kind of prompt once (or `every` prompt), a late table with all that opens from it, and the end."""
    seen = set()
    for number, setup in enumerate(setups or crowded_setups(game), 1):
        moves, fullest = _rehearse(game, setup)
        screen = sit_still(player, match := named_match(game, setup))
        late = _LATE * len(moves)
        for count, move in enumerate(moves):
            prompt = match.prompt()
            if every or (fullest[prompt.kind] == count and prompt.kind not in seen):
                seen.add(prompt.kind)
                show(screen)
                yield f"{number}-{prompt.kind}" + f"-{count}" * every
            if fullest["another-seat"] == count and not prompt.shared:
                yield from (f"{number}-{name}" for name in _as_computers(screen))
            if count >= late and not (prompt.automatic or prompt.shared or prompt.aside or prompt.partial):
                late = len(moves)
                show(screen)
                yield f"{number}-late"
                if number == 1:
                    yield from (f"{number}-late-{name}" for name in around_the_table(player))
            screen.director.clock.stop()
            match.play(move)
        show(screen)
        yield f"{number}-final-table"
        screen.director.finished.emit()
        settle()
        yield f"{number}-score-sheet"
