"""The one theme."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT = (12, 13, 18)
PANEL = (23, 25, 33)
RAISED = (37, 40, 52)
HOVER = (52, 56, 72)
EDGE = (62, 66, 83)
TEXT = (238, 234, 224)
MUTED = (164, 166, 180)
FAINT = (108, 111, 128)
GOLD = (226, 183, 92)
BRIGHT_GOLD = (250, 214, 134)
GOOD = (126, 210, 146)
BAD = (246, 122, 110)
DANGER = (240, 40, 10)
WARNING = (250, 176, 80)
MOVE = (122, 190, 255)
RANGE = (60, 160, 255)
GM = (196, 160, 250)
WHITE = (255, 255, 255)

SIDE_PANEL = 322
"""Its width, in points."""

SIDES = ((140, 200, 255), (250, 116, 104), (240, 208, 96), (128, 214, 140), (206, 150, 246), (110, 220, 216))
BYSTANDERS = -1
"""Their place among the sides, which has a colour of its own."""


def side_colour(index: int) -> Colour:
    return (196, 186, 164) if index == BYSTANDERS else SIDES[index % len(SIDES)]


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * max(0, min(1, alpha)))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(a[n] + (b[n] - a[n]) * share) for n in range(3))
    return red, green, blue


def health_colour(share: float) -> Colour:
    return GOOD if share > 0.5 else WARNING if share > 0.25 else BAD
