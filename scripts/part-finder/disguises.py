"""What published pets have too few of: winks, sunglasses, single eyes, things in the hand, and furniture."""
import math
import random

from PIL import Image, ImageDraw

from examples import mapped
from mascots import BUSY, FREE, any_colour

between = random.uniform
# Drawn at twice the size, for smooth edges.
FINE = 2


def enlarged(picture, labels):
    fine = picture.resize((FINE * picture.width, FINE * picture.height), Image.BICUBIC)
    return fine, ImageDraw.Draw(fine), mapped(labels, lambda x, y: (FINE * x, FINE * y), FINE)


def dark():
    return tuple(random.randrange(60) for _ in range(3))


def with_eyes_hidden(picture, labels):
    """One eye or both are shut, or behind sunglasses. Spectacles hide nothing."""
    picture, draw, labels = enlarged(picture, labels)
    eyes, how = labels["eyes"], random.choice(["wink", "wink", "shut", "dark", "spectacles"])
    hidden = {"wink": [random.choice(eyes)], "spectacles": []}.get(how, eyes)
    skin = picture.getpixel((sum(eye[0] for eye in eyes) / len(eyes), eyes[0][1] + eyes[0][2]))
    bow, ink, frame, size = between(-0.7, 0.5), dark(), random.choice([dark, any_colour])(), between(1.25, 1.7)
    for x, y, r in hidden if how != "dark" else []:
        draw.ellipse((x - 1.1 * r, y - between(0.7, 1.1) * r, x + 1.1 * r, y + 1.05 * r), skin)
        lash = [(x + r * across / 4, y + r * bow * (0.6 - (across / 4) ** 2)) for across in range(-4, 5)]
        draw.line(lash, ink, max(2, round(r * between(0.2, 0.5))), "curve")
    if how in ("dark", "spectacles") or (how == "shut" and random.random() < 0.4):
        rim = max(2, round(eyes[0][2] * between(0.12, 0.3)))
        draw.line([(eyes[0][0] + size * eyes[0][2], eyes[0][1] - rim), (eyes[-1][0] - size * eyes[0][2], eyes[-1][1] - rim)], frame, rim)
        for x, y, r in eyes:
            r *= size
            draw.line([(x, y - rim), (x + math.copysign(1.45 * r, x - (eyes[0][0] + eyes[-1][0]) / 2), y - 2 * rim)], frame, rim * (how == "dark"))
            draw.ellipse((x - r, y - 0.9 * r, x + r, y + 0.9 * r), ink if how == "dark" else None, frame, rim)
            if how == "dark" and bow < 0.2:
                draw.line([(x - 0.5 * r, y - 0.1 * r), (x - 0.15 * r, y - 0.55 * r)], (230, 230, 235), round(0.25 * r))
    return picture, {**labels, "eyes": [eye for eye in eyes if eye not in hidden]}


def as_cyclops(picture, labels):
    """One large eye, or a lens in a frame, in place of two."""
    picture, draw, labels = enlarged(picture, labels)
    (left, top, r), (right, bottom, _) = labels["eyes"]
    x, y = (left + right) / 2, (top + bottom) / 2
    skin, radius = picture.getpixel((x, y + r)), (abs(right - left) / 2 + r) * between(0.5, 0.9)
    disc = lambda x, y, r, colour: draw.ellipse((x - r, y - r, x + r, y + r), colour)
    for eye in labels["eyes"]:
        disc(*eye[:2], 1.2 * eye[2], skin)
    is_lens = random.random() < 0.5
    rings = [(1.36, dark()), (1.3, any_colour()), (1.05, dark())] if is_lens else [(between(1, 1.1), dark())]
    iris = [(1, any_colour()), (0.65, any_colour()), (0.3, any_colour())] if is_lens else [(1, "white"), (between(0.45, 0.7), dark())]
    for share, colour in rings + iris:
        disc(x, y, share * radius, colour)
    disc(x - 0.25 * radius, y - 0.3 * radius, between(0, 0.2) * radius, "white")
    return picture, {**labels, "eyes": [[x, y, radius]], "mouths": [mouth for mouth in labels["mouths"] if mouth[1] > y + 1.4 * radius]}


def with_prop(picture, labels):
    """A staff or a sword, in a hand or else behind the figure."""
    picture, _, labels = enlarged(picture, labels)
    arm, is_held, turn = random.choice(labels["arms"]), random.random() < 0.7, between(0, 2 * math.pi)
    x, y = arm[:2] if is_held else (picture.width / 2, arm[5] + between(-30, 20))
    ends = [(x + far * math.cos(turn), y + far * math.sin(turn)) for far in (between(50, 150), -between(10, 100))]
    prop, width = Image.new("RGBA", picture.size), random.randrange(5, 14)
    draw, knob = ImageDraw.Draw(prop), between(0, 22)
    for colour, wider in ((dark(), 4), (any_colour(), 0)):
        draw.line(ends, colour, width + wider)
        draw.ellipse([ends[0][axis] + way * (knob + wider / 2) for way in (-1, 1) for axis in (0, 1)], colour)
    if not is_held:
        return Image.alpha_composite(prop, picture), labels
    fist = min(arm[6], 13) * 0.8
    draw.ellipse((x - fist, y - fist, x + fist, y + fist), (0, 0, 0, 0))
    arms = [[*each[:7], BUSY] if each is arm else each for each in labels["arms"]]
    return Image.alpha_composite(picture, prop), {**labels, "arms": arms}


def on_furniture(picture, labels):
    """Behind a desk, or on a cushion."""
    left, _, right, bottom = picture.getchannel("A").getbbox()
    edge = between(labels["chins"][0][1] + 4, bottom - 6)
    wider, grown = between(0, 30), Image.new("RGBA", (picture.width + 80, picture.height + 80))
    grown.paste(picture.crop((0, 0, picture.width, round(edge) + 4)), (40, 0))
    draw, tone, depth = ImageDraw.Draw(grown), [random.randrange(60, 256) for _ in range(3)], between(22, 65)
    for inward, down, light in ((10, depth, 0.7), (0, depth * between(0.3, 0.9), 1)):
        box = (left + 40 - wider + inward, edge, right + 40 + wider - inward, edge + down)
        draw.rounded_rectangle(box, random.choice([0, 2, 6, 30]), tuple(round(light * v) for v in tone), dark(), 2)
    shown = {**labels, "body": "scene", "legs": [], "arms": [arm for arm in labels["arms"] if arm[1] < edge]}
    return grown, mapped(shown, lambda x, y: (x + 40, y), 1)


# Each with what a figure needs for it, and its share of the training.
DISGUISES = [
    (with_eyes_hidden, lambda labels: len(labels["eyes"]) == 2, 16),
    (as_cyclops, lambda labels: len(labels["eyes"]) == 2 and labels["body"] in ("upright", "blob"), 4),
    (with_prop, lambda labels: any(arm[7] == FREE for arm in labels["arms"]), 10),
    (on_furniture, lambda labels: labels["body"] != "scene" and labels["chins"], 4),
]
