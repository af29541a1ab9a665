import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontInfo, QImage, QPainter, QRawFont

from relictable.tabletop import art
from relictable.tabletop.art import Typeface
from relictable.tabletop.art.icons import icon_attribute
from tests.tabletop.art.pixels import drawn, pixels, spill, start_qt

BACK = art.CardBack(("#4a52b0", "#1c1e58"), "amphora")
AWKWARD_TEXTS = [
    "W" * 200,
    "many short words " * 30,
    "<b>bold</b> &amp; <img src=x>",
    "two\nlines\tand a tab",
    "Привет",
]


@pytest.fixture(autouse=True, scope="module")
def qt():
    return start_qt()


def test_every_icon_has_an_author_and_an_outline():
    for name in art.icon_names():
        assert icon_attribute(name, "data-author"), name
        bounds = art.icon_path(name).boundingRect()
        assert max(bounds.width(), bounds.height()) > art.ICON_SIZE / 2, name


def test_every_borrowed_icon_is_credited():
    credits = art.icon_credits()
    borrowed = {name for name in art.icon_names() if icon_attribute(name, "data-author") != art.ORIGINAL}
    assert {name for names in credits.values() for name in names} == borrowed
    assert "palm-tree" in credits["Delapouite"]
    assert "Original" not in credits


def test_the_licences_ship():
    texts = art.licence_texts()
    assert "creativecommons.org/licenses/by/3.0" in texts["Game-icons.net icons"]
    assert "recoloured" in texts["Game-icons.net icons"]
    assert all("SIL OPEN FONT LICENSE" in texts[family] for family in ("Cinzel", "Alegreya Sans"))


def test_a_missing_icon_is_named():
    with pytest.raises(KeyError, match="no-such-icon"):
        art.icon_path("no-such-icon")


@pytest.mark.parametrize("face", Typeface)
def test_each_face_loads_with_latin_extended_and_lining_figures(face):
    font = art.font(face, 100)
    assert QFontInfo(font).family().startswith(("Cinzel", "Alegreya Sans"))
    raw = QRawFont.fromFont(font)
    assert all(raw.supportsCharacter(ord(letter)) for letter in "AéŁőğŠ−×…")
    # Most old-style figures are far shorter than the eight.
    heights = [-raw.boundingRect(glyph).top() for glyph in raw.glyphIndexesForString("0123456789")]
    assert min(heights) > 0.9 * max(heights)


@pytest.mark.parametrize("paint", [art.paint_text, art.paint_paragraph])
@pytest.mark.parametrize("text", AWKWARD_TEXTS)
def test_text_stays_in_its_box(paint, text):
    assert spill(paint, 120, 50, text, 30) <= 1


def test_a_line_shrinks_before_it_is_cut():
    text = "Professor Montgomery"
    assert art.fit_line(text, 999, 26, Typeface.BOLD) == (text, 26)
    assert art.fit_line(text, art.text_width(text, 20), 26, Typeface.BOLD) == (text, 20)
    cut, size = art.fit_line(text, 90, 26, Typeface.BOLD)
    assert size == art.SMALLEST_TEXT
    assert cut.startswith("Prof")
    assert cut.endswith("…")


def test_wrapping_keeps_every_character_and_reads_no_markup():
    text = "<i>Dig</i> 🗿 here &amp; there 🗿 and then some"
    lines = art.wrap(text, 130)
    assert len(lines) > 2
    assert " ".join(lines) == text


def test_a_paragraph_is_whole_at_its_measured_height_and_marked_when_cut():
    text = "one two three four five six seven eight nine ten"
    height = art.paragraph_height(text, 100)
    assert art.fit_paragraph(text, 100, height, 22, Typeface.BODY) == (art.wrap(text, 100), 22)
    assert art.fit_paragraph(text, 100, 45, 22, Typeface.BODY)[0][-1].endswith("…")


@pytest.mark.parametrize(
    "picture",
    [
        (art.paint_panel, 300, 200),
        (art.paint_glow, 152, 212),
        (art.paint_button, 120, 40, "A label far too long for it", "cog", True),
        (art.paint_deck, 152, 212, BACK, 40),
        (art.paint_deck, 62, 86, BACK, 0),
        (art.paint_points, 40, 40, -104),
        (art.paint_picture, 200, 120, art.Picture("amphora")),
    ],
    ids=lambda picture: picture[0].__name__,
)
def test_pictures_keep_to_their_margin(picture):
    assert spill(*picture) <= art.OVERDRAW


@pytest.mark.parametrize("paint", [art.paint_seat_mark, art.paint_portrait])
def test_seats_differ_in_outline_as_well_as_colour(paint):
    outlines = {(drawn(paint, 64, 64, seat, margin=8)[..., 3] > 240).tobytes() for seat in range(6)}
    assert len(outlines) == 6


def test_a_scene_follows_its_seed():
    first, again, other = (drawn(art.paint_scene, 140, 120, "dawn", seed) for seed in ("Hat", "Hat", "Axe"))
    assert (first == again).all()
    assert (first != other).any()


@pytest.mark.parametrize(("ratio", "scale"), [(1, 1), (1, 2), (1.5, 1), (2, 1.5)])
def test_a_stamp_is_as_sharp_as_direct_drawing(ratio, scale):
    def shield(through):
        image = QImage(240, 240, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.translate(QPointF(8, 4))
            painter.scale(scale, scale)
            through(painter, QRectF(12, 16, 40, 40))
        return pixels(image)

    direct = shield(lambda painter, rect: art.paint_points(painter, rect, 7))
    stamped = shield(lambda painter, rect: art.stamp(painter, rect, art.paint_points, 7))
    assert direct.any()
    assert abs(direct - stamped).mean() < 0.05


def test_a_shortened_name_has_no_gap_before_its_ellipsis():
    cuts = {art.shortened("Bartholomew Featherstonehaugh", width) for width in range(60, 260, 2)}
    assert "Bartholomew…" in cuts and "Bartholomew …" not in cuts
