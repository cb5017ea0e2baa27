"""Trains one of the picture reader's networks: python -m tools.picture_training finder|reader

It needs PyTorch, fontTools and the fonts that docs/pictures.md lists. It goes on from its last
checkpoint, and writes the weights into the package.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval

from gaps.pictures._design import FINDER, LANES, READER, Layer
from tools.picture_training.examples import Example, finder_examples, reader_examples

_WEIGHTS: Final = Path(__file__).parents[2] / "src/gaps/pictures/weights"
_STEPS_BETWEEN_CHECKPOINTS: Final = 500


def finder_loss(given: Tensor, answers: Tensor) -> Tensor:
    near, counted = answers[:, 0] == 1, answers[:, 0] >= 0
    finding = functional.binary_cross_entropy_with_logits(
        given[:, 0][counted], near[counted].float()
    )
    errors = (given[:, 1:7] - answers[:, 1:]).abs().movedim(1, -1)[near]
    placing = (errors * torch.tensor([1, 1, 2, 2, 2, 2])).sum() / (1 + near.sum())
    return 8 * finding + placing


def reader_loss(given: Tensor, answers: Tensor) -> Tensor:
    logits, ranks, suits = given.flatten(1), answers[:, 0], answers[:, 1]
    return (
        functional.cross_entropy(logits[:, :13], ranks, ignore_index=-1, label_smoothing=0.005)
        + functional.cross_entropy(logits[:, 13:17], suits, ignore_index=-1, label_smoothing=0.005)
        + functional.binary_cross_entropy_with_logits(logits[:, 17], (ranks >= 0).float())
    )


class Course(NamedTuple):
    """How one network is trained."""

    layers: Sequence[Layer]
    examples: Callable[[Random], Iterator[Example]]
    loss: Callable[[Tensor, Tensor], Tensor]
    steps: int
    batch: int
    kept: int
    """Drawing costs as much as learning, so a batch is picked from so many recent examples."""


_COURSES: Final = {
    "finder": Course(FINDER, finder_examples, finder_loss, steps=8_000, batch=12, kept=12_000),
    "reader": Course(READER, reader_examples, reader_loss, steps=18_000, batch=64, kept=100_000),
}


def build(layers: Sequence[Layer]) -> nn.Sequential:
    """One stage for each layer. Its first two parts are the convolution and its normalisation."""
    stages, inputs = [], 3
    for at, (channels, size, stride, dilation, pools) in enumerate(layers, 1):
        parts = [nn.Conv2d(inputs, channels, size, stride, dilation * (size // 2), dilation)]
        if at < len(layers):
            parts += [nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        if pools:
            parts.append(nn.AdaptiveMaxPool2d(1))
        stages.append(nn.Sequential(*parts))
        inputs = channels
    return nn.Sequential(*stages).to(memory_format=torch.channels_last)


def packed(network: nn.Sequential) -> bytes:
    """Each layer's weights in the order that the kernel reads them, and then its biases."""
    numbers = []
    for stage in network.eval():
        layer = fuse_conv_bn_eval(stage[0], stage[1]) if len(stage) > 1 else stage[0]
        groups = layer.weight.unflatten(0, (-1, LANES))
        numbers += [groups.permute(0, 3, 4, 2, 1).flatten(), layer.bias]
    network.train()
    return bytes(torch.cat(numbers).detach().numpy().astype("<f2").tobytes())


def as_input(pictures: list[Any]) -> Tensor:
    """Scaled as the kernel scales them, under a light that differs each time that one is used."""
    pixels = torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float()
    light = (
        1 + 0.1 * torch.randn(len(pictures), 1, 1, 1) + 0.03 * torch.randn(len(pictures), 3, 1, 1)
    )
    return pixels.mul_(light / 128).clamp_(max=2).sub_(1)


def train(name: str, steps: int, checkpoint: Path) -> None:
    course = _COURSES[name]
    torch.manual_seed(1)
    network = build(course.layers)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.08)
    parts = {"network": network, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        for key, state in torch.load(checkpoint).items():
            parts[key].load_state_dict(state)
    chance = Random(f"{name} {schedule.last_epoch}")
    kept: list[Example] = []
    losses = []
    while schedule.last_epoch < steps:
        kept += course.examples(chance)
        del kept[: -course.kept]
        if len(kept) < 40 * course.batch:
            continue
        pictures, answers = zip(*chance.sample(kept, course.batch), strict=True)
        with torch.autocast("cpu", torch.bfloat16):
            given = network(as_input(list(pictures)))
        loss = course.loss(given.float(), torch.from_numpy(np.stack(answers)))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if len(losses) == _STEPS_BETWEEN_CHECKPOINTS or schedule.last_epoch == steps:
            print(f"step {schedule.last_epoch} of {steps}: loss {np.mean(losses):.3f}", flush=True)
            losses.clear()
            torch.save({key: part.state_dict() for key, part in parts.items()}, checkpoint)
            (_WEIGHTS / f"{name}.bin").write_bytes(packed(network))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("network", choices=_COURSES)
    parser.add_argument("--steps", type=int, help="fewer than usual, for a trial")
    parser.add_argument("--checkpoints", type=Path, default=Path("build"), help="their folder")
    arguments = parser.parse_args()
    arguments.checkpoints.mkdir(exist_ok=True)
    torch.set_num_threads(1)
    name = arguments.network
    train(name, arguments.steps or _COURSES[name].steps, arguments.checkpoints / f"{name}.pt")


if __name__ == "__main__":
    main()
