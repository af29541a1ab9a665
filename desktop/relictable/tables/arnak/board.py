"""One player's board: resources, deck, archaeologists, idols, guardians and assistants."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from relictable.core.sentences import counted, listed
from relictable.games.arnak.catalogue import GUARDIAN_POINTS, IDOL_POINTS, Leader, Slot
from relictable.games.arnak.component_texts import power_words
from relictable.games.arnak.effects import RESOURCES
from relictable.games.arnak.rules.slots import slot_powers
from relictable.games.arnak.view import ArnakView
from relictable.games.arnak.wording import describe, resource_words
from relictable.tables.arnak import art, keys
from relictable.tables.arnak.island import WORKER_SIZE
from relictable.tables.arnak.keys import key, worker_keys
from relictable.tables.arnak.leader_board import leader_pieces
from relictable.tables.arnak.places import OWN_AREA, seating
from relictable.tables.arnak.standing import paint_amount, paint_name, score_words, shield_text, status_words
from relictable.tables.arnak.zooms import ASSISTANT_SIZE, assistant_zoom, groups, zoom_of
from relictable.tabletop import art as shared
from relictable.tabletop.geometry import centre_of
from relictable.tabletop.layout import Piece, Sheet, Zoom, face

_LEATHER = ("#6a4424", "#3a2210")
_LEFT, _TOP = OWN_AREA[:2]
_UPPER, _LOWER = _TOP + 104, _TOP + 180
_RESOURCE_USES = (
    "Coins buy items, and 2 of them hire a pilot.",
    "Compasses buy artifacts and discoveries.",
    "Tablets pay for research, and for playing artifacts from your hand.",
    "Arrowheads pay for research and for overcoming guardians.",
    "Jewels pay for research and for temple tiles.",
)

Span = tuple[float, float]
"""A left edge, from that of the board, and a width."""


@dataclass(frozen=True, slots=True)
class _Plan:
    deck: Span
    workers: Span
    crates: Span
    slots: Span
    guardians: Span
    assistants: Span


_PLAIN = _Plan((16, 80), (110, 116), (110, 80), (230, 192), (197, 224), (426, 152))
_WITH_LEADER = _Plan((12, 62), (82, 96), (82, 74), (180, 188), (160, 206), (370, 126))
"""Closer together, to leave the right end to the leader's own pieces."""


def _plan(board: Leader) -> _Plan:
    return _WITH_LEADER if board.id else _PLAIN


def _middle(span: Span) -> float:
    return _LEFT + span[0] + span[1] / 2


def _tent(board: Leader, number: int) -> float:
    """Where an archaeologist stands at home."""
    span = _plan(board).workers
    pitch = min(54, (span[1] - 54) / max(1, board.workers - 1))
    return _middle(span) + (number - (board.workers - 1) / 2) * pitch


def board_pieces(view: ArnakView, seat: int, name: str, departing: bool = False) -> Iterator[Piece]:
    """`departing`: one archaeologist is shown on the island already, while its fare is being paid."""
    mine, area = view.seats[seat], seating(view.box).board
    board = view.box.board(mine.kit.leader)
    yield Piece("board", face(_paint_board, *area[2:], board), *centre_of(area))
    yield Piece(
        key("seat", seat),
        face(_paint_owner, 232, 56, seat, board.id, name, status_words(view, seat), shield_text(mine)),
        _LEFT + 126,
        _TOP + 36,
        name,
        z=5,
        zoom=Zoom(None, name, score_words(mine)),
        vital=True,
        stands_for=((seat, "temple tiles"),),
    )
    for index, (resource, amount) in enumerate(zip(RESOURCES, mine.resources, strict=True)):
        words = resource_words(resource, amount)
        yield Piece(
            key("resource", resource),
            face(_paint_counter, 64, 40, resource, amount),
            _LEFT + 280 + index * 67,
            _TOP + 36,
            words,
            z=5,
            zoom=Zoom(None, words, _RESOURCE_USES[index]),
            vital=True,
            radius=20,
            stands_for=((seat, resource),),
        )
    yield _deck(view, seat, _plan(board).deck)
    yield from _workers(view, seat, board, departing)
    yield from _idols(view, seat, board)
    yield from _guardians(view, seat, _plan(board).guardians)
    yield from leader_pieces(view, seat)
    span = _plan(board).assistants
    for index, hired in enumerate(mine.assistants):
        zoom = assistant_zoom(view.box, hired)
        picture = face(
            art.paint_assistant, span[1], ASSISTANT_SIZE[1], view.box.assistants[hired.id], hired.gold, not hired.ready
        )
        y = _UPPER + (_LOWER - _UPPER) * index / max(1, len(mine.assistants) - 1)
        tags = ((seat, hired.id), (seat, "assistants"))
        yield Piece(key("assistant", hired.id), picture, _middle(span), y, zoom.title, 20, zoom=zoom, stands_for=tags)


def deck_sheet(view: ArnakView, seat: int) -> Sheet:
    mine = view.seats[seat]
    hidden_hand = None in mine.hand or None in mine.looking
    unknown = "In the hand or the deck" if hidden_hand else "In an order that you do not know"
    places = [f"{view.box.names[card]} is card {place}" for place, card in enumerate(mine.deck, 1) if card]
    note = f"{counted(len(mine.deck), 'card')}." + (f" From the top, {listed(places)}." if places else "")
    return Sheet("Deck", groups(view.box, (unknown, mine.unseen), ("In known places, top first", mine.deck)), note)


def _deck(view: ArnakView, seat: int, span: Span) -> Piece:
    size, shape = len(view.seats[seat].deck), (span[1], span[1] * 1.4)
    text = f"{counted(size, 'card')}. Items that you buy go underneath, and so does your play area after each round."
    return Piece(
        keys.DECK,
        face(shared.paint_deck, *shape, art.PLAYER_BACK, size),
        _middle(span),
        _TOP + 132,
        f"Deck of {counted(size, 'card')}",
        z=5,
        zoom=Zoom(None, "Deck", text),
        sheet=lambda: deck_sheet(view, seat),
        lifts=face(shared.paint_card_back, *shape, art.PLAYER_BACK),
        stands_for=((seat, "deck"),),
    )


def _workers(view: ArnakView, seat: int, board: Leader, departing: bool) -> Iterator[Piece]:
    out, home = worker_keys(view, seat)
    picture = face(art.paint_worker, WORKER_SIZE, WORKER_SIZE, seat)
    zoom = Zoom(None, "Archaeologist", "Drag it to a site to dig, or to an undiscovered one to discover it.")
    for index, worker in list(enumerate(home))[departing:]:
        yield Piece(
            worker,
            picture,
            _tent(board, len(out) + index),
            _UPPER,
            "Archaeologist",
            z=43 - index,
            zoom=zoom,
            movable=True,
            # They leave in order, so dragging a later one carries a stand-in.
            lifts=picture if index else None,
            radius=None,
            stands_for=((seat, "worker"), (seat, "home")),
        )


def _slots(view: ArnakView, seat: int, board: Leader, rule: str) -> Iterator[Piece]:
    filled, (left, width) = view.seats[seat].filled_slots, _plan(board).slots
    powers, standard = slot_powers(view.box, board), len(view.box.slot_effects)
    menu = face(art.paint_slot_effects, 220, 136 if board.blue else 96, powers, standard)
    if not board.id:
        picture, name = face(_paint_slots, width, 64, board.slots, len(filled)), f"Idol slots, {len(filled)} filled"
        yield Piece(keys.SLOTS, picture, _LEFT + left + width / 2, _UPPER, name, 5, zoom=Zoom(menu, "Idol slots", rule))
        return
    pitch = width / len(board.slots)
    for place, slot in enumerate(board.slots):
        state = "filled" if place in filled else f"worth {slot.points} while empty"
        name = f"{'Blue idol' if slot.blue else 'Idol'} slot, {state}"
        yield Piece(
            key("slot", place + 1),
            face(art.paint_slot, pitch - 3, 64, slot, place in filled),
            _LEFT + left + pitch * (place + 0.5) - 1,
            _UPPER,
            name,
            z=5,
            zoom=Zoom(
                menu, name, "Filling it gives you a Fear card first. " * slot.fear + rule, board.origin * slot.blue
            ),
            radius=9,
        )


def _idols(view: ArnakView, seat: int, board: Leader) -> Iterator[Piece]:
    mine = view.seats[seat]
    effects = "\n".join(
        f"• {'Blue slots only: ' + power_words(power) if power in board.blue else power_words(power).capitalize()}"
        for power in slot_powers(view.box, board)
    )
    which = "any empty" if board.id else "the next"
    rule = f"As a free action, put an idol in {which} slot, covering its points, for one of:\n{effects}"
    yield from _slots(view, seat, board, rule)
    name = f"{counted(mine.idols, 'idol')} on the crates"
    yield Piece(
        keys.CRATES,
        face(_paint_crates, _plan(board).crates[1] - 4, 56, mine.idols),
        _middle(_plan(board).crates),
        _LOWER,
        name,
        z=20,
        zoom=Zoom(None, name, f"Each idol scores {IDOL_POINTS}, slotted or not. {rule}"),
        movable=mine.idols > 0,
        lifts=face(art.paint_idol, 48, 48, None),
        stands_for=((seat, "idol"), (seat, "crates")),
    )


def _guardians(view: ArnakView, seat: int, span: Span) -> Iterator[Piece]:
    mine = view.seats[seat]
    # A boon is on its token's right, so each lies on the next. Used ones give up their room first.
    ordered = sorted(mine.guardians, key=lambda each: each not in mine.boons)
    shares = [1 if each in mine.boons else 0.5 for each in ordered[1:]]
    unit = (span[1] - 58) / max(1, sum(shares))
    offsets = list(accumulate((min(50, unit * share) for share in shares), initial=0.0))
    for index, guardian in enumerate(ordered):
        used, zoom = guardian not in mine.boons, zoom_of(view.box, guardian)
        name = f"{zoom.title}, boon {'used' if used else 'unused'}"
        boon = "Its boon was" if used else "Its boon, once a game"
        text = f"Overcome, and worth {GUARDIAN_POINTS} points. {boon}: {describe(view.box.guardians[guardian].boon)}"
        yield Piece(
            key("guardian", guardian),
            face(art.paint_guardian_token, 44, 50, view.box.guardians[guardian], used),
            _LEFT + span[0] + 29 + offsets[index],
            _LOWER,
            name,
            z=40 - index,
            zoom=Zoom(zoom.face, name, text, zoom.origin),
            radius=None,
            stands_for=((seat, guardian), (seat, "guardians")),
        )


def _paint_board(painter: QPainter, rect: QRectF, board: Leader) -> None:
    plan, faint = _plan(board), shared.fade(shared.WHITE, 0.12)
    shared.paint_panel(painter, rect, art.board_look(board.id)[1] if board.id else _LEATHER)
    with shared.placed(painter, rect.left() - _LEFT, rect.top() - _TOP):
        for span, y in ((plan.workers, _UPPER), (plan.crates, _LOWER), (plan.guardians, _LOWER)):
            shared.paint_well(painter, shared.box(_middle(span), y, span[1], 64))
        for number in range(board.workers):
            art.paint_worker_outline(painter, shared.box(_tent(board, number), _UPPER, 44))
        shared.paint_icon(painter, shared.box(_LEFT + plan.guardians[0] + 29, _LOWER, 40), "tiger-head", faint)
        for y in (_UPPER, _LOWER):
            shared.paint_well(painter, shared.box(_middle(plan.assistants), y, plan.assistants[1], ASSISTANT_SIZE[1]))
            shared.paint_icon(painter, shared.box(_middle(plan.assistants), y, 40), "person", faint)


def _paint_owner(painter: QPainter, rect: QRectF, seat: int, leader: str, name: str, status: str, score: str) -> None:
    y = rect.center().y()
    art.paint_leader_portrait(painter, shared.box(rect.left() + 28, y, 56), leader, seat)
    paint_name(painter, rect.adjusted(62, 0, -44, 0), name, status)
    shared.paint_points(painter, shared.box(rect.right() - 20, y, 40, 44), score)


def _paint_counter(painter: QPainter, rect: QRectF, resource: str, amount: int) -> None:
    shared.paint_well(painter, rect, 20)
    paint_amount(painter, shared.inset(rect, 3), resource, amount)


def _paint_crates(painter: QPainter, rect: QRectF, idols: int) -> None:
    with shared.placed(painter, 0, 0, opacity=1 if idols else 0.25):
        art.paint_idol(painter, shared.box(rect.left() + 24, rect.center().y(), 46))
    if idols:
        shared.paint_text(painter, rect.adjusted(46, 0, 0, 0), str(idols), 26, face=shared.Typeface.HEAVY)


def _paint_slots(painter: QPainter, rect: QRectF, slots: tuple[Slot, ...], filled: int) -> None:
    pitch = rect.width() / len(slots)
    for index, slot in enumerate(slots):
        cell = shared.box(rect.left() + pitch * (index + 0.5), rect.center().y(), pitch - 4, rect.height())
        art.paint_slot(painter, cell, slot, index < filled)
