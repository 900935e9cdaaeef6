"""Labelled pictures, varied at random, and what the network should say of each."""
import json
import math
import random
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image

SIDE, FIGURE, STRIDE = 160, 152, 4
GRID = SIDE // STRIDE
KEPT = 208
BODIES = ["person", "upright", "animal", "blob", "scene"]
PARTS = ["eyes", "mouths", "chins", "arms", "legs"]
# How many of a part's numbers are points. A length may follow.
POINTS = {"eyes": 1, "mouths": 1, "chins": 1, "arms": 3, "legs": 2}
# Offsets are said in these many pixels.
REACH = 16


def published(folder):
    for line in (Path(__file__).parent / "labels.jsonl").read_text().splitlines():
        labels = json.loads(line)
        x, y = 192 * (labels["cell"] % 8), 208 * (labels["cell"] // 8)
        yield Image.open(folder / labels["repo"] / labels["path"]).crop((x, y, x + 192, y + 208)).convert("RGBA"), labels


def mapped(labels, point, scale):
    def part(numbers, count):
        points = [value for at in range(count) for value in point(*numbers[2 * at : 2 * at + 2])]
        rest = numbers[2 * count :]
        return points + [scale * length for length in rest[:1]] + rest[1:]

    return {**labels, **{name: [part(each, POINTS[name]) for each in labels[name]] for name in PARTS}}


def kept(picture, labels):
    """Premultiplied, in the middle of a square, with its labels from -1 to 1 across that."""
    left, top, right, bottom = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 16)).getbbox()
    half, x, y = max(right - left, bottom - top) / 2 * SIDE / FIGURE, (left + right) / 2, (top + bottom) / 2
    box = [round(edge) for edge in (x - half, y - half)]
    side = round(2 * half)
    square = picture.crop((*box, box[0] + side, box[1] + side)).convert("RGBa").resize((KEPT, KEPT), Image.LANCZOS)
    pixels = torch.from_numpy(np.frombuffer(square.tobytes(), np.uint8).reshape(KEPT, KEPT, 4).copy())
    return pixels.permute(2, 0, 1), mapped(labels, lambda x, y: (2 * (x - box[0]) / side - 1, 2 * (y - box[1]) / side - 1), 2 / side)


def reshaped(pixels, labels):
    """Turned, mirrored, and with other proportions of head to body."""
    turn, swell = random.gauss(0, 0.07), random.uniform(-0.12, 0.12)
    tall = random.uniform(0.86, 1.04)
    wide = tall * random.uniform(0.85, 1.2) * random.choice([-1, 1])
    forth = np.array([[wide * math.cos(turn), -tall * math.sin(turn)], [wide * math.sin(turn), tall * math.cos(turn)]])
    shift = np.random.uniform(-0.05, 0.05, 2)
    side = SIDE if random.random() < 0.8 else random.randrange(64, 120)
    steps = (torch.arange(side) + 0.5) * 2 / side - 1
    back = (torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1) - torch.tensor(shift).float()) @ torch.tensor(np.linalg.inv(forth).T).float()
    back[..., 1] += swell * (1 - back[..., 1] ** 2)
    moved = F.grid_sample(pixels[None].float() / 255, back[None], align_corners=False)

    def point(x, y):
        level = y
        for _ in range(5):
            level = y - swell * (1 - level**2)
        return ((forth @ (x, level) + shift + 1) * SIDE / 2).tolist()

    return F.interpolate(moved, SIDE)[0], mapped(labels, point, math.sqrt(abs(wide) * tall) * SIDE / 2)


def recoloured(pixels, labels):
    """Other hair, clothes and gloves, with badges anywhere, so that no colour or spot is a sign of a part."""
    alpha = pixels[3:]
    colour = (pixels[:3] / alpha.clamp(min=0.02)).clamp(0, 1)
    if random.random() < 0.3:
        colour = colour[torch.randperm(3)]
    flat = colour.flatten(1)
    if random.random() < 0.7:
        flat = flat + random.uniform(0, 0.22) * torch.sin(3 * torch.randn(3, 3) @ flat + 6 * torch.rand(3, 1))
    grey = flat.mean(0, keepdim=True)
    colour = ((grey + (flat - grey) * random.uniform(0.5, 1.4)).clamp(1e-3, 1) ** math.exp(random.gauss(0, 0.25))).view_as(colour)
    hands = [arm[:2] for arm in labels["arms"] if random.random() < 0.25]
    for x, y in hands + [np.random.uniform(30, SIDE - 20, 2) for _ in range(random.randrange(5))]:
        radius, left, top = random.uniform(2, 6), max(0, int(x) - 7), max(0, int(y) - 7)
        patch = colour[:, top : top + 15, left : left + 15]
        inside = torch.hypot(torch.arange(patch.shape[2]) + left + 0.5 - x, torch.arange(patch.shape[1])[:, None] + top + 0.5 - y) < radius
        tint = torch.rand(3, 1, 1) ** 2
        patch[:] = torch.where(inside, patch * tint if random.random() < 0.6 else tint, patch)
    if random.random() < 0.15:
        wider = F.max_pool2d(alpha, 3, 1, 1)
        colour, alpha = colour * alpha + random.choice([0.05, 0.05, 1]) * (1 - alpha), wider
    return torch.cat([(colour - 0.5) * 2 * alpha, alpha])


def wanted(labels):
    """Peaks, the numbers to be read beside them, and how much each of those counts."""
    peaks, numbers, weights = np.zeros((5, GRID, GRID), "f"), np.zeros((10, GRID, GRID), "f"), np.zeros((10, GRID, GRID), "f")
    uses = np.full((GRID, GRID), -100)
    xs, ys = np.meshgrid(*[(np.arange(GRID, dtype="f") + 0.5) * STRIDE] * 2)
    nearest = {name: np.full((GRID, GRID), np.inf) for name in PARTS}
    for channel, name in enumerate(PARTS):
        for part in labels[name]:
            far = np.hypot(xs - part[0], ys - part[1])
            peaks[channel] = np.maximum(peaks[channel], np.exp(-((far / 4.5) ** 2) / 2))
            peaks[channel].flat[far.argmin()] = 1
            near = (far < (5 if name == "eyes" else 8)) & (far < nearest[name])
            nearest[name] = np.minimum(nearest[name], far)
            to = lambda at, unit=REACH: [(part[at] - xs) / unit, (part[at + 1] - ys) / unit]
            if name == "eyes":
                first, said = 0, [*to(0, STRIDE), 3 * math.log(part[2] / 6)]
            elif name == "arms":
                first, said, uses[near] = 3, [*to(2), *to(4), 2 * math.log(part[6] / 6)], part[7]
            elif name == "legs":
                first, said = 8, to(2)
            else:
                continue
            for at, value in enumerate(said, first):
                numbers[at] = np.where(near, value, numbers[at])
                weights[at][near] = 1
    return [torch.from_numpy(each) for each in (peaks, numbers, weights, uses)] + [torch.tensor(BODIES.index(labels["body"]))]


def batch_of(examples):
    shaped = [reshaped(*example) for example in examples]
    return [torch.stack(column) for column in zip(*[[recoloured(pixels, labels), *wanted(labels)] for pixels, labels in shaped])]
