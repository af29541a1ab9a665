"""The right end of a leader's board, where the pieces of their own powers lie."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted, listed
from relictable.games.arnak import component_texts as texts
from relictable.games.arnak.catalogue import Leader
from relictable.games.arnak.effects import COMPASS, Effect
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import NUMERALS, amounts_words, describe
from relictable.tables.arnak import art, keys
from relictable.tables.arnak.island import WORKER_SIZE
from relictable.tables.arnak.keys import key
from relictable.tables.arnak.zooms import card_face, card_zoom, groups, zoom_of
from relictable.tabletop import art as shared
from relictable.tabletop.layout import Piece, Sheet, Zoom, face

_LEFT, _TOP, _WIDTH, _HEIGHT = 512, 916, 212, 148
_MIDDLE = _LEFT + _WIDTH / 2
_ARCHIVE_SCALE = 0.45


def leader_pieces(view: ArnakView, seat: int) -> Iterator[Piece]:
    leader = view.box.board(view.seats[seat].kit.leader)
    if not leader.id:
        return
    yield Piece("leader-well", face(_paint_well, _WIDTH, _HEIGHT, leader.id), _MIDDLE, _TOP + _HEIGHT / 2, z=1)
    zoom = zoom_of(view.box, leader.id)
    yield Piece(
        "leader",
        face(shared.paint_title, 120, 40, leader.name, 21),
        _LEFT + _WIDTH - 62,
        _TOP - 32,
        leader.name,
        z=5,
        zoom=zoom,
        sheet=lambda: Sheet(
            leader.name, groups(view.box, ("Starting cards", leader.deck)), " ".join(texts.leader_lines(leader))
        ),
        stands_for=((seat, leader.id),),
    )
    powers = (
        (leader.specialist, _specialist),
        (leader.flight, _flight),
        (leader.archive, _archive),
        (leader.snacks, _snacks),
        (leader.rituals, _rituals),
    )
    # A board with none of these has room to show its income.
    for lay_out in [lay_out for present, lay_out in powers if present] or [_income]:
        yield from lay_out(view, seat, leader)


def kit_counts(view: ArnakView, seat: int) -> tuple[tuple[str, int], ...]:
    """The one number that best sums up a leader's pieces, with its glyph."""
    kit = view.seats[seat].kit
    leader = view.box.board(kit.leader)
    snacks = sum(
        not place and snack.from_round <= view.round for snack, place in zip(leader.snacks, kit.snacks, strict=True)
    )
    counts = (
        (leader.specialist, "silver", int(not kit.specialist)),
        (leader.flight, "eagle", kit.eagle),
        (leader.archive, "suitcase compass", kit.suitcase[COMPASS]),
        (leader.snacks, "snack", snacks),
        (leader.rituals, "ritual", kit.ritual_fear),
    )
    return tuple((glyph, count) for present, glyph, count in counts if present)


def kit_words(view: ArnakView, seat: int) -> str:
    kit = view.seats[seat].kit
    archive = listed([view.box.names[card] for card in kit.archive]) or "nothing"
    stowed = amounts_words(kit.suitcase) or "nothing"
    words = {
        "silver": f"The specialist is {'busy' if kit.specialist else 'free'}.",
        "eagle": f"The eagle is on space {kit.eagle}.",
        "suitcase compass": f"The archive holds {archive}, and the suitcase {stowed}.",
        "ritual": f"The ritual pile holds {kit.ritual_fear} Fear.",
    }
    return " ".join(words.get(glyph, f"{counted(count, 'snack')} left.") for glyph, count in kit_counts(view, seat))


def _caption(words: str, y: float) -> Piece:
    return Piece(key("caption", y), face(_paint_caption, _WIDTH - 12, 24, words), _MIDDLE, _TOP + y, z=3)


def _specialist(view: ArnakView, seat: int, leader: Leader) -> Iterator[Piece]:
    zoom, y = Zoom(None, "Specialist", texts.specialist_text(leader)), _TOP + 88
    yield _caption("Specialist", 22)
    picture = face(_paint_specialist, _WIDTH - 20, 84, leader.specialist)
    yield Piece(keys.SPECIALIST, picture, _MIDDLE, y, zoom.title, 5, zoom=zoom, stands_for=((seat, "specialist"),))
    if view.seats[seat].kit.specialist:
        worker = face(art.paint_worker, WORKER_SIZE, WORKER_SIZE, seat)
        name = "Archaeologist, with the specialist"
        yield Piece(key("worker", seat, leader.workers - 1), worker, _LEFT + 50, y, name, 40, zoom=zoom, radius=None)


def _flight(view: ArnakView, seat: int, leader: Leader) -> Iterator[Piece]:
    eagle, pitch = view.seats[seat].kit.eagle, (_WIDTH - 8) / (len(leader.flight) + 1)
    across = [_LEFT + 4 + pitch * (space + 0.5) for space in range(len(leader.flight) + 1)]
    path = face(_paint_flight_path, _WIDTH - 8, _HEIGHT - 8, len(across))
    yield Piece("flight-path", path, _MIDDLE, _TOP + _HEIGHT / 2, z=2)
    for space, power in enumerate(leader.flight, 1):
        name = f"The eagle’s reward {space}"
        text = f"{'Main' if power.main else 'Free'} action, with the eagle here or further on: {describe(power.effect)}"
        picture = face(art.paint_flight_reward, pitch - 3, 88, power, space <= eagle)
        zoom = Zoom(None, name, f"{text} The eagle returns to its perch.")
        yield Piece(key("flight", space), picture, across[space], _TOP + 98, name, 5, zoom=zoom, radius=8)
    name = f"Eagle, on {f'space {eagle}' if eagle else 'its perch'}"
    yield Piece(
        keys.EAGLE,
        face(art.paint_eagle, 48, 48),
        across[eagle],
        _TOP + (28 if eagle else 84),
        name,
        z=30,
        zoom=Zoom(None, name, f"{texts.income_text(leader)} {texts.flight_text(leader)}"),
        movable=True,
        radius=None,
    )


def _archive(view: ArnakView, seat: int, leader: Leader) -> Iterator[Piece]:
    kit, pitch, y = view.seats[seat].kit, _WIDTH / leader.archive, _TOP + 53
    rule = "The archive has had its one refill." if kit.restocked else texts.archive_text(leader)
    for place in range(leader.archive):
        x = _LEFT + pitch * (place + 0.5)
        if place >= len(kit.archive):
            empty, zoom = face(shared.paint_slot, 62, 90, shared.CREAM, 6), Zoom(None, "Archive", rule)
            yield Piece(key("archive", place), empty, x, y, "Archive", 3, zoom=zoom, stands_for=((seat, "archive"),))
            continue
        card = view.box.cards[kit.archive[place]]
        zoom = card_zoom(card)
        yield Piece(
            key("row", card.id),
            card_face(card, _ARCHIVE_SCALE),
            x,
            y,
            f"{card.name}, in the archive",
            z=10,
            zoom=replace(zoom, text=f"{zoom.text}\n{rule}"),
            movable=True,
            radius=5,
            stands_for=(card.id, (seat, "archive")),
            badge_at=(0, -56),
        )
    name = f"Suitcase, with {amounts_words(kit.suitcase) or 'nothing'}"
    yield Piece(
        "suitcase",
        face(art.paint_suitcase, _WIDTH - 16, 38, kit.suitcase),
        _MIDDLE,
        _TOP + 126,
        name,
        z=5,
        zoom=Zoom(None, name, f"{texts.SUITCASE_TEXT} {texts.income_text(leader)}"),
        stands_for=((seat, "suitcase compass"), (seat, "suitcase tablet")),
    )


def _snacks(view: ArnakView, seat: int, leader: Leader) -> Iterator[Piece]:
    yield _caption("Snacks", 22)
    pitch = (_WIDTH - 8) / len(leader.snacks)
    for index, (snack, place) in enumerate(zip(leader.snacks, view.seats[seat].kit.snacks, strict=True)):
        x, y, waiting = _LEFT + 4 + pitch * (index + 0.5), _TOP + 78, snack.from_round > view.round
        state = "Used" if place else "Later" if waiting else ""
        label = face(_paint_snack_place, pitch, 100, state, bool(place))
        yield Piece(key("snack-place", index), label, x, y + 14, z=3)
        if not place:
            name = f"Snack, for {texts.snack_words(snack)}"
            zoom, picture = Zoom(None, name, texts.snacks_text(leader)), face(art.paint_snack, 60, 60, snack, waiting)
            yield Piece(key("snack", index + 1, seat), picture, x, y, name, 30, zoom=zoom, movable=True, radius=30)


def _rituals(view: ArnakView, seat: int, leader: Leader) -> Iterator[Piece]:
    held, pitch = view.seats[seat].kit.ritual_fear, (_HEIGHT - 8) / len(leader.rituals)
    name = f"Ritual pile of {held} Fear"
    yield Piece(
        keys.RITUAL_PILE,
        face(shared.paint_deck, 52, 74, art.FEAR_BACK, held),
        _LEFT + 32,
        _TOP + 68,
        name,
        z=5,
        zoom=Zoom(None, name, f"{texts.rituals_text(leader)} Fear here scores nothing."),
        stands_for=((seat, "ritual pile"),),
    )
    for index, ritual in enumerate(leader.rituals):
        name = f"Ritual for {ritual.fear} Fear"
        text = f"{describe(ritual.effect)} Begin one, as your main action, with a starting card or a blue idol slot."
        picture, y = (
            face(art.paint_ritual, 140, pitch - 5, ritual, held >= ritual.fear),
            _TOP + 4 + pitch * (index + 0.5),
        )
        yield Piece(key("ritual", ritual.fear), picture, _LEFT + 137, y, name, 5, zoom=Zoom(None, name, text), radius=8)


def _income(view: ArnakView, seat: int, leader: Leader) -> Iterator[Piece]:
    rounds = tuple((number, effect) for number, effect in enumerate(leader.each_round, 1) if effect)
    yield _caption("Income", 22)
    picture, zoom = (
        face(_paint_income, _WIDTH - 12, 96, rounds, view.round),
        Zoom(None, "Income", texts.income_text(leader)),
    )
    yield Piece("income", picture, _MIDDLE, _TOP + 90, "Income", 5, zoom=zoom)


def _paint_well(painter: QPainter, rect: QRectF, leader: str) -> None:
    shared.paint_well(painter, rect)
    middle = shared.box(rect.center().x(), rect.center().y(), rect.height() - 16)
    shared.paint_icon(painter, middle, art.board_look(leader)[0], shared.fade(shared.WHITE, 0.07))


def _paint_caption(painter: QPainter, rect: QRectF, words: str) -> None:
    shared.paint_text(painter, rect, words, 21, shared.GOLD, shared.Typeface.HEADING)


def _paint_specialist(painter: QPainter, rect: QRectF, effect: Effect) -> None:
    shared.draw(painter, shared.rounded(rect, 11), shared.PARCHMENT, shared.OUTLINE, 1.5)
    space = shared.box(rect.left() + 40, rect.center().y(), 64)
    shared.draw(painter, shared.capsule(space), ("#4a4030", "#211a12"), shared.BRASS, 2)
    art.paint_worker_outline(painter, shared.inset(space, 11))
    phrase = art.effect_phrase(effect)
    art.paint_phrase(painter, rect.adjusted(78, 8, -8, -8), (phrase[0], art.Sign.BREAK, *phrase[1:]), largest=33)


def _paint_flight_path(painter: QPainter, rect: QRectF, spaces: int) -> None:
    pitch = rect.width() / spaces
    stops = [(rect.left() + pitch * (space + 0.5), rect.top() + 24) for space in range(spaces)]
    perch = stops[0][0], rect.top() + 104
    flight = shared.curve([(perch[0], perch[1] - 40), (stops[0][0] + 8, stops[0][1] + 10), *stops[1:]])
    shared.draw(painter, flight, None, shared.fade(shared.CREAM, 0.6), 2, (2, 3))
    for x, y in stops[1:]:
        shared.draw(painter, shared.ellipse(x, y, 9), ("#cfeaf4", "#6cb4d4"), shared.OUTLINE, 1.5)
    for colour, width in ((shared.OUTLINE, 8), ("#c89050", 5)):
        shared.line(painter, perch, (perch[0], rect.bottom() - 6), colour, width)
        shared.line(painter, (perch[0] - 14, perch[1]), (perch[0] + 14, perch[1]), colour, width)


def _paint_snack_place(painter: QPainter, rect: QRectF, state: str, empty: bool) -> None:
    x = rect.center().x()
    if empty:
        shared.paint_slot(painter, shared.box(x, rect.top() + 36, 54), radius=27)
    shared.paint_text(
        painter, shared.box(x, rect.bottom() - 16, rect.width(), 24), state, 19, face=shared.Typeface.BODY
    )


def _paint_income(painter: QPainter, rect: QRectF, rounds: tuple[tuple[int, Effect], ...], now: int) -> None:
    pitch = rect.width() / len(rounds)
    for index, (number, effect) in enumerate(rounds):
        x = rect.left() + pitch * (index + 0.5)
        plaque = shared.box(x, rect.center().y(), pitch - 4, rect.height() - 8)
        with shared.placed(painter, opacity=1 if number > now else 0.3):
            shared.draw(painter, shared.rounded(plaque, 8), shared.PARCHMENT, shared.OUTLINE, 1.5)
        numeral, ink = shared.box(x, plaque.top() + 22, pitch - 8, 28), shared.INK if number > now else shared.WHITE
        shared.paint_text(painter, numeral, NUMERALS[number], 22, ink, shared.Typeface.TITLE)
        room = shared.box(x, plaque.bottom() - 26, 36)
        if number > now:
            art.paint_effect(painter, room, effect)
        else:
            shared.paint_icon(painter, shared.inset(room, 4), "check-mark", shared.fade(shared.CREAM, 0.7))
