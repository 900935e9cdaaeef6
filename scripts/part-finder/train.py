"""Trains the part finder, and writes its weights, in about a quarter of an hour on one core.

usage: train.py FOLDER OUT [STEPS]
FOLDER holds each repository of labels.jsonl as OWNER/NAME, and OUT is src/motion/puppet/sight/weights.json.
Needs PyTorch, NumPy and Pillow.

A label's points are in the cell's pixels. An eye is x, y and a radius; a leg is its foot and its hip; an arm is its
hand, elbow and shoulder, half its width, and 0 for free, 1 for folded or 2 for busy.
"""
import base64
import random
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from disguises import DISGUISES
from examples import STRIDE, batch_of, kept, published
from mascots import mascot

# Channels in and out, the stride, and the layer whose output is added to its enlarged input. As in network.ts.
LAYERS = [
    (4, 16, 2, None), (16, 32, 2, None), (32, 32, 1, None), (32, 48, 2, None), (48, 48, 1, None), (48, 64, 2, None),
    (64, 64, 1, None), (64, 64, 2, None), (64, 64, 1, None), (64, 48, 1, 6), (48, 48, 1, 4), (48, 32, 1, None),
    (32, 32, 1, 2),
]
OUTPUTS, BATCH = 23, 24


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.layers = nn.ModuleList(
            nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True))
            for inputs, outputs, stride, _ in LAYERS
        )
        self.head = nn.Conv2d(LAYERS[-1][1], OUTPUTS, 1)
        self.head.bias.data[:5] = -4

    def forward(self, planes):
        made = []
        for layer, (*_, beside) in zip(self.layers, LAYERS):
            planes = layer(planes if beside is None else F.interpolate(planes, scale_factor=2) + made[beside])
            made.append(planes)
        return self.head(planes)


def loss_of(said, pictures, peaks, numbers, weights, uses, bodies):
    # CenterNet's focal loss (Zhou, Wang and Krähenbühl, 2019).
    logits, at_peak = said[:, :5], peaks == 1
    sure = logits.sigmoid()
    focal = -torch.where(at_peak, (1 - sure) ** 2 * F.logsigmoid(logits), (1 - peaks) ** 4 * sure**2 * F.logsigmoid(-logits))
    hands_count_twice = torch.tensor([1, 0.7, 0.5, 2, 0.7]).view(5, 1, 1)
    figure = F.avg_pool2d(pictures[:, 3:], STRIDE)
    body = (said[:, 18:] * figure).sum((2, 3)) / figure.sum((2, 3))
    return (
        (focal * hands_count_twice).sum() / at_peak.sum()
        + 2 * ((said[:, 5:15] - numbers).abs() * weights).sum() / weights.sum()
        + 0.6 * F.cross_entropy(said[:, 15:18], uses, label_smoothing=0.05)
        + 0.2 * F.cross_entropy(body, bodies, label_smoothing=0.05)
    )


def packed(network):
    """For each layer: a scale and a bias for each output, as floats, and then its weights as bytes."""
    folded = [nn.utils.fuse_conv_bn_eval(layer[0], layer[1]) for layer in network.eval().layers] + [network.head]
    for conv in folded:
        weights = conv.weight.detach().permute(0, 2, 3, 1).flatten(1).numpy()
        scales = np.abs(weights).max(1) / 127 + 1e-12
        yield from (scales.astype("<f4"), conv.bias.detach().numpy().astype("<f4"), np.round(weights / scales[:, None]).astype("i1"))


def main(folder, out, steps=8000):
    for seed in (random.seed, np.random.seed, torch.manual_seed):
        seed(1)
    drawn = list(published(Path(folder)))
    disguised = [[disguise(*each) for each in 3 * drawn if suits(each[1])] for disguise, suits, _ in DISGUISES]
    kinds = [[kept(*each) for each in some] for some in (drawn, [mascot() for _ in range(700)], *disguised)]
    shares = [54, 12, *[share for *_, share in DISGUISES]]
    network = Network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.08, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=int(steps), pct_start=0.1)
    for step in range(int(steps)):
        pictures, *wanted = batch_of([random.choice(kind) for kind in random.choices(kinds, shares, k=BATCH)])
        with torch.autocast("cpu", torch.bfloat16):
            said = network(pictures.contiguous(memory_format=torch.channels_last))
        loss = loss_of(said.float(), pictures, *wanted)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 200 == 0:
            print(step, round(loss.item(), 3), flush=True)
    weights = b"".join(each.tobytes() for each in packed(network))
    Path(out).write_text(f'"{base64.b64encode(weights).decode()}"\n')


if __name__ == "__main__":
    main(*sys.argv[1:])
