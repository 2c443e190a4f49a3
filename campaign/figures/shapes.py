"""The outlines of the bodies that have a figure. Upright ones face the viewer: their right is on our left."""

from dataclasses import dataclass, replace
from functools import lru_cache

from injuries.rules.body import Body

LEAST_LIKENESS = 0.55


@dataclass(frozen=True)
class Part:
    key: str
    path: str
    x: int
    y: int
    """Where its marks go."""
    inner: bool = False
    """It lies within another part, and is drawn only when hurt."""
    transform: str = ""


@dataclass(frozen=True, eq=False)
class Figure:
    name: str
    view_box: str
    parts: tuple[Part, ...]
    """From back to front."""
    upright: bool = False

    @property
    def posture(self) -> str:
        return "upright" if self.upright else "level"

    @property
    def outer_parts(self) -> list[Part]:
        return [part for part in self.parts if not part.inner]


def _inner_oval(key: str, x: int, y: int, across: int, down: int) -> Part:
    arc = f"a{across} {down} 0 1 0"
    return Part(key, f"M{x - across} {y}{arc} {2 * across} 0{arc} {-2 * across} 0Z", x, y, inner=True)


def _mirrored(left: Part) -> tuple[Part, Part]:
    right = replace(left, key=f"right_{left.key}", x=-left.x, transform="scale(-1 1)")
    return right, replace(left, key=f"left_{left.key}")


def _far_side(near: Part, shift: int) -> Part:
    key = near.key.replace("left", "right")
    return replace(near, key=key, x=near.x + shift, transform=f"translate({shift})")


_ARM = (
    "M25 51C35 52 40 59 41 71C42 80 45 88 47 96C53 105 54 118 58 132"
    "L48 135C43 123 36 113 35 101C31 93 27 85 25 76Z"
)
_HAND = "M48 135L58 132C63 135 67 140 69 145Q67 147 63 143L66 155Q62 162 55 159Q49 149 48 135Z"
_LEG = (
    "M23 119C29 136 29 160 25 184C30 198 27 218 23 241H12C11 222 6 204 9 186C5 172 3 158 3 143Q11 128 23 119Z"
)
_TORSO = "M-13 47Q0 53 13 47L25 51V76C23 88 19 96 20 105L23 119Q0 125-23 119L-20 105C-19 96-23 88-25 76V51Z"
_WING = "M14 48C22 30 42 12 68 4C75 30 75 66 70 104Q66 90 60 92Q57 78 50 80Q44 60 30 60Z"

_UPRIGHT = (
    *_mirrored(Part("leg", _LEG, 16, 160)),
    *_mirrored(Part("foot", "M12 241H23C24 247 32 251 32 256Q22 259 11 257Q9 250 12 241Z", 19, 250)),
    *_mirrored(Part("arm", _ARM, 35, 76)),
    *_mirrored(Part("hand", _HAND, 57, 147)),
    Part("neck", "M-7 34H7Q7 44 13 47Q0 53-13 47Q-7 44-7 34Z", 0, 45),
    Part("torso", _TORSO, 0, 104),
    Part("groin", "M-23 119Q0 125 23 119Q11 128 3 143H-3Q-11 128-23 119Z", 0, 131),
    Part("face", "M-14 18H14C14 30 7 40 0 40S-14 30-14 18Z", 0, 30),
    Part("skull", "M-14 18C-15 7-8 1 0 1S15 7 14 18Z", 0, 9),
    Part("spine", "M-3 54H3V96H-3Z", 0, 87, inner=True),
    _inner_oval("vitals", 4, 68, 11, 11),
    _inner_oval("eye", 7, 21, 4, 3),
    *_mirrored(_inner_oval("elbow", 41, 99, 7, 7)),
    *_mirrored(_inner_oval("knee", 17, 186, 9, 9)),
)

HUMANOID = Figure("humanoid", "-72 -2 144 264", _UPRIGHT, upright=True)
WINGED = Figure(
    "winged", "-78 -2 156 264", (*_mirrored(Part("wing", _WING, 56, 42)), *_UPRIGHT), upright=True
)

_FORELEG = Part(
    "left_foreleg",
    "M72 78C78 66 96 68 96 84C95 100 89 110 88 122L87 144H76L75 120C73 106 68 92 72 78Z",
    82,
    104,
)
_FOREFOOT = Part("left_forefoot", "M76 144H87L88 156H66Q66 149 76 144Z", 79, 151)
_HIND_LEG = Part(
    "left_hind_leg",
    "M168 70C176 54 202 56 203 78C203 94 200 104 212 118L210 144H199L197 124C182 114 162 96 168 70Z",
    187,
    88,
)
_HIND_FOOT = Part("left_hind_foot", "M199 144H210L211 156H189Q189 149 199 144Z", 202, 151)
_LEGS = {_FORELEG: 25, _FOREFOOT: 25, _HIND_LEG: -27, _HIND_FOOT: -27}

QUADRUPED = Figure(
    "quadruped",
    "0 0 256 160",
    (
        *(_far_side(part, shift) for part, shift in _LEGS.items()),
        Part("tail", "M194 48C220 42 244 60 253 98C234 92 222 68 200 64Z", 227, 67),
        Part(
            "torso",
            "M88 40C112 42 138 50 166 44C196 40 206 56 200 78L156 92C132 100 104 110 80 100Q66 92 62 78Z",
            134,
            72,
        ),
        Part("groin", "M148 80L172 76L176 98Q160 92 148 95Z", 158, 88),
        *_LEGS,
        Part("neck", "M58 20Q72 34 88 40Q80 64 62 78Q54 62 42 52Z", 64, 50),
        Part("face", "M28 24L48 50Q34 56 12 52Q3 48 3 39Q20 36 28 24Z", 25, 44),
        Part("skull", "M28 24Q33 17 41 16L52 2L58 20Q60 38 48 50Z", 46, 28),
        Part("spine", "M92 45Q130 57 168 49V56Q130 64 91 52Z", 146, 54, inner=True),
        _inner_oval("vitals", 108, 80, 11, 11),
        _inner_oval("eye", 31, 32, 4, 3),
    ),
)

SERPENT = Figure(
    "serpent",
    "0 0 256 160",
    (
        Part(
            "tail",
            "M184 100C200 80 226 84 234 108Q242 132 254 142C232 142 222 128 216 114C212 104 206 106 201 117Z",
            222,
            102,
        ),
        Part(
            "torso",
            "M86 70C78 90 56 100 58 116C62 136 92 130 112 112C136 90 150 92 160 104Q170 116 184 100L201 117"
            "C184 146 158 142 144 126C138 120 134 128 126 136C96 164 38 164 30 120C28 92 54 82 62 62Z",
            88,
            140,
        ),
        Part("neck", "M56 12C84 12 98 42 86 70L62 62C68 48 64 40 52 38Z", 74, 40),
        Part("face", "M30 12L34 40Q16 40 5 32Q2 26 7 22Q18 14 30 12Z", 18, 28),
        Part("skull", "M30 12Q44 6 56 12Q60 26 52 38Q44 42 34 40Z", 45, 25),
        Part("spine", "M110 122Q130 102 146 104V110Q132 108 114 127Z", 131, 112, inner=True),
        _inner_oval("vitals", 45, 112, 10, 10),
        _inner_oval("eye", 27, 19, 4, 3),
    ),
)

OBJECT = Figure(
    "object",
    "0 0 120 120",
    (Part("body", "M60 6L110 32V88L60 114L10 88V32ZM10 32L60 58L110 32L60 58V114V58Z", 60, 34),),
)

FIGURES = (HUMANOID, WINGED, QUADRUPED, SERPENT, OBJECT)


def figure_of(body: Body) -> Figure | None:
    """The figure that shares the most locations with a body, if any is near enough."""
    return _nearest(frozenset(body.by_key))


@lru_cache(maxsize=128)
def _nearest(keys: frozenset[str]) -> Figure | None:
    def likeness(figure: Figure) -> float:
        drawn = {part.key for part in figure.parts if not part.inner or part.key in keys}
        return len(drawn & keys) / len(drawn | keys)

    best = max(FIGURES, key=likeness)
    return best if likeness(best) >= LEAST_LIKENESS else None
