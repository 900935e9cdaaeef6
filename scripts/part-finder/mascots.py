"""Plain mascots with known parts. Published pets have few as flat and simple as a first drawing is."""
import math
import random

from PIL import Image, ImageDraw

SIDE = 400
UNIT = SIDE / 100
FREE, FOLDED, BUSY = range(3)
between = random.uniform


def any_colour():
    return tuple(random.randrange(256) for _ in range(3))


class Pen:
    """Draws round-ended strokes on a square of 100."""

    def __init__(self):
        self.picture = Image.new("RGBA", (SIDE, SIDE))
        self.draw = ImageDraw.Draw(self.picture)
        self.ink = tuple(random.randrange(70) for _ in range(3))
        self.line = random.choice([0, between(0.5, 1.5), between(0.5, 1.5)])

    def flat(self, colour, radius, *points):
        for x, y in points:
            self.draw.ellipse([UNIT * v for v in (x - radius, y - radius, x + radius, y + radius)], fill=colour)
        self.draw.line([(UNIT * x, UNIT * y) for x, y in points], fill=colour, width=round(2 * UNIT * radius))

    def lined(self, colour, radius, *points):
        if self.line:
            self.flat(self.ink, radius + self.line, *points)
        self.flat(colour, radius, *points)


def face(pen, parts, x, y, radius, across):
    size, kind = radius * between(0.08, 0.27) * (1.8 if across == [0] else 1), random.choice("ddddwwwgs-^")
    cheek = any_colour() if random.random() < 0.4 else None
    for share in across:
        at = x + share * radius
        if cheek and share:
            pen.flat(cheek, radius * 0.15, (at + math.copysign(radius * 0.22, share), y + size + radius * 0.18))
        if kind in "-^":
            pen.flat(pen.ink, 0.6, (at - size, y), (at, y - (kind == "^") * size * 0.6), (at + size, y))
        elif kind == "s":
            pen.flat(pen.ink, 0.7, (at, y - 1), (x, y - 1))
            pen.flat(pen.ink, radius * 0.22, (at - radius * 0.06, y), (at + radius * 0.06, y))
        else:
            pen.flat("white" if kind == "w" else pen.ink, size, (at, y))
            if kind != "d":
                pen.flat(pen.ink if kind == "w" else "white", size * (0.55 if kind == "w" else 0.3), (at, y - (kind == "g") * size * 0.3))
            parts["eyes"].append([at, y, size])
    if random.random() < 0.7:
        mouth, half = (x + radius * sum(across) / len(across), y + size + radius * between(0.05, 0.25)), radius * between(0.08, 0.2)
        pen.flat(pen.ink, between(0.4, 0.9), (mouth[0] - half, mouth[1] - 1), (mouth[0], mouth[1] + 0.5), (mouth[0] + half, mouth[1] - 1))
        parts["mouths"].append(list(mouth))


def upright(pen, parts, body, skin):
    radius, girth, limb = between(14, 27), between(10, 19), between(2.6, 5.5)
    chin, hip = 6 + 2 * radius + between(0, 6), between(70, 86)
    hang, length, is_folded = between(0.15, 1.4), between(11, 26), random.random() < 0.25
    has_arms, has_ears, has_hair = random.random() < 0.85, random.random() < 0.6, random.random() < 0.2
    colours, arms = random.choice([lambda: body, lambda: skin, any_colour]), []
    hair = any_colour()
    for side in (-1, 1):
        if has_hair:
            pen.lined(hair, 4, (50 + side * radius * 0.8, chin - 1.6 * radius), (50 + side * (radius + 9), chin), (50 + side * (radius + 15), chin + 18))
        if has_ears:
            pen.lined(hair, limb, (50 + side * radius * 0.6, chin - 1.7 * radius), (50 + side * radius * 0.85, max(6, chin - 2.5 * radius)))
        top, foot = (50 + side * girth * 0.5, hip), (50 + side * girth * 0.6, 92)
        pen.lined(body, limb + 0.5, (top[0], hip - 6), foot)
        pen.flat(colours(), limb + 1, foot)
        parts["legs"].append([*foot, *top])
        shoulder = (50 + side * (girth - 2), chin + 5)
        hand = (50 + side * (limb + 2), chin + 13) if is_folded else (shoulder[0] + side * length * math.sin(hang), shoulder[1] + length * math.cos(hang))
        arms += [(shoulder, hand)] * has_arms
    trunk = lambda: pen.lined(body, girth, (50, min(chin + girth * 0.6, hip - girth)), (50, hip - girth))
    is_over = is_folded or random.random() < 0.4
    trunk()
    for shoulder, hand in arms:
        pen.lined(body, limb, shoulder, hand)
        pen.flat(colours(), limb + random.choice([0, 1]), hand)
        elbow = [(a + b) / 2 for a, b in zip(shoulder, hand)]
        parts["arms"].append([*hand, *elbow, *shoulder, limb + pen.line, FOLDED if is_folded else FREE])
    if not is_over:
        trunk()
    pen.lined(skin, radius, (50, chin - radius))
    spread = between(0.3, 0.5)
    face(pen, parts, 50, chin - radius * between(0.65, 1.1), radius, [-spread, spread])
    parts["chins"].append([50, chin])


def animal(pen, parts, body, skin):
    radius, ground = between(12, 19), between(76, 90)
    for x in (22, 34, 52, 64):
        pen.lined(body, 3.2, (x, 58), (x, ground))
        pen.flat(random.choice([body, any_colour()]), 3.8, (x, ground))
    pen.lined(any_colour(), between(2, 4), (20, 50), (between(5, 12), between(25, 45)))
    pen.lined(body, between(10, 14), (28, 55), (60, 55))
    pen.lined(any_colour(), 3, (72, 28), (between(64, 72), between(8, 15)))
    pen.lined(skin, radius, (75, 36))
    face(pen, parts, 75, 35, radius, random.choice([[0.3], [-0.2, 0.45]]))
    parts["chins"].append([73, 36 + radius])


def blob(pen, parts, body, skin):
    radius = between(22, 32)
    if random.random() < 0.5:
        pen.lined(any_colour(), 2, (50, 40), (between(45, 56), 8))
    has_limbs, stub, level, out = random.random() < 0.6, between(3, 5.5), between(52, 66), between(6, 14)
    for side in (-1, 1) * has_limbs:
        shoulder, hand = (50 + side * (radius - 4), level), (50 + side * (radius + out - 4), level + out * between(0.2, 0.8))
        hip, foot = (50 + side * radius * 0.4, 58 + radius * 0.9), (50 + side * radius * 0.45, 65 + radius * 0.9)
        pen.lined(body, stub, shoulder, hand)
        pen.lined(body, stub, (hip[0], 60), foot)
        parts["arms"].append([*hand, *[(a + b) / 2 for a, b in zip(shoulder, hand)], *shoulder, stub + pen.line, FREE])
        parts["legs"].append([*foot, *hip])
    pen.lined(body, *(radius, (50, 52), (50, 58)) if has_limbs else random.choice([(18, (32, 70), (68, 70)), (6, (50, 70), (50, 86)), (radius, (50, 62))]))
    pen.flat(random.choice([body, skin]), radius, (50, 52))
    face(pen, parts, 50, between(44, 58), radius, random.choice([[0], [-0.36, 0.36], [-0.4, 0.4]]))


def mascot():
    """A picture, and its labels in its pixels."""
    pen, body = Pen(), any_colour()
    parts = {name: [] for name in ("eyes", "mouths", "chins", "arms", "legs")}
    draw = random.choice([upright, upright, upright, animal, blob])
    draw(pen, parts, body, random.choice([body, tuple(random.randrange(140, 256) for _ in range(3))]))
    scaled = {name: [[UNIT * value for value in part[:7]] + part[7:] for part in some] for name, some in parts.items()}
    return pen.picture, {"body": draw.__name__, **scaled}
