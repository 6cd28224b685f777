"""Trains the net that reads handwritten characters: `python train.py DATA WEIGHTS [STEPS]`.

docs/scans.md says what DATA holds. It needs PyTorch, NumPy and OpenCV. Progress is kept in WEIGHTS.progress, so a
run that was stopped goes on when the same command is given again.
"""

import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import cv2
import torch
from samples import CLASSES, SIDE, Samples
from torch import nn

# As in src/scan/net.rs: each 3 by 3 convolution's channels, and whether 2 by 2 pooling follows it.
CONVOLUTIONS = [(16, True), (32, False), (32, True), (64, False), (64, True), (96, False)]
HIDDEN = 96
BATCH = 128
STEPS = 20_000
STEPS_BETWEEN_SAVES = 1_000


def untrained() -> nn.Sequential:
    layers: list[nn.Module] = []
    channels = 1
    side = SIDE
    for outputs, pools in CONVOLUTIONS:
        layers += [nn.Conv2d(channels, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU()]
        channels = outputs
        if pools:
            layers.append(nn.MaxPool2d(2))
            side //= 2
    layers += [nn.Conv2d(channels, HIDDEN, side, bias=False), nn.BatchNorm2d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Dropout(0.15), nn.Conv2d(HIDDEN, len(CLASSES), 1), nn.Flatten())


def train(net: nn.Sequential, data: Path, steps: int, progress: Path) -> None:
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, total_steps=steps, pct_start=0.1)
    parts: list[Any] = [net, optimizer, schedule]
    if progress.exists():
        for part, state in zip(parts, torch.load(progress), strict=True):
            part.load_state_dict(state)
    done = schedule.last_epoch
    samples = Samples(data, seed=done + 1)
    recent = 0.0
    for step in range(done + 1, steps + 1):
        images, labels = samples.batch(BATCH)
        scores = net(torch.from_numpy(images).contiguous(memory_format=torch.channels_last))
        loss = nn.functional.cross_entropy(scores, torch.from_numpy(labels))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        recent += loss.item() / STEPS_BETWEEN_SAVES
        if step % STEPS_BETWEEN_SAVES == 0:
            torch.save([part.state_dict() for part in parts], progress)
            print(f"step {step}: loss {recent:.4f}", flush=True)
            recent = 0.0


def weights(net: nn.Sequential) -> bytes:
    """In 16-bit floats: for each layer, its weights by row, column, input and output, and then its biases."""
    layers = list(net.eval())
    numbers = []
    for layer, following in pairwise(layers):
        if isinstance(layer, nn.Conv2d):
            if isinstance(following, nn.BatchNorm2d):
                layer = nn.utils.fuse_conv_bn_eval(layer, following)
            numbers += [layer.weight.permute(2, 3, 1, 0).flatten(), layer.bias]
    return bytes(torch.cat(numbers).detach().numpy().astype("<f2").tobytes())


def main() -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    net = untrained().to(memory_format=torch.channels_last)
    progress = Path(f"{sys.argv[2]}.progress")
    train(net, Path(sys.argv[1]), int(sys.argv[3]) if len(sys.argv) > 3 else STEPS, progress)
    Path(sys.argv[2]).write_bytes(weights(net))
    progress.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
