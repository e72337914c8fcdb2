"""The training loop. It saves after each epoch, and resumes from what it finds."""

import copy
import random
from dataclasses import asdict
from functools import partial
from pathlib import Path

import torch
from tqdm import tqdm

from .batches import group_by_length, make_batch
from .examples import Example, read_sets
from .hiding import hide_words
from .losses import total_loss
from .network import Network, from_pretrained
from .progress import estimate_best_f
from .settings import Settings
from .start import starting_weights
from .team import Worker, run_team

# The share of a set that each epoch draws. Wikipedia omits few subjects for what it costs, and
# fiction would be half of all the text.
SHARES = {"wac": 0.35, "aozora": 0.7}
WARM_UP = 0.04
AVERAGE_EVERY = 8
AVERAGE_WEIGHT = 0.02
# The last epochs overfit, each in its own way, so the export takes their mean.
SNAPSHOTS = 4


def make_optimizer(network: Network, settings: Settings) -> torch.optim.AdamW:
    named = [(name, p) for name, p in network.named_parameters() if p.requires_grad]
    groups = [
        {"params": [p for n, p in named if n.startswith("encoder.")], "lr": settings.encoder_rate},
        {"params": [p for n, p in named if not n.startswith("encoder.")], "lr": settings.rate},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)


def draw_epoch(sets: dict[str, list[Example]], rng: random.Random) -> list[Example]:
    return [
        example
        for name, examples in sets.items()
        for example in rng.sample(examples, round(len(examples) * SHARES.get(name, 1)))
    ]


def train(
    pretrained: Path, examples: Path, checkpoint: Path, settings: Settings, start: Path | None
) -> None:
    """The first weights are taken from `start`, wherever their names match."""
    work = partial(train_as_worker, pretrained, examples, checkpoint, settings, start)
    run_team(work, settings.workers, from_pretrained(pretrained, settings))


def train_as_worker(
    pretrained: Path,
    examples: Path,
    checkpoint: Path,
    settings: Settings,
    start: Path | None,
    worker: Worker,
) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(settings.seed)
    network = from_pretrained(pretrained, settings)
    if start:
        network.load_state_dict(starting_weights(start), strict=False)
    average = copy.deepcopy(network)
    optimizer = make_optimizer(network, settings)
    parts: dict[str, Network | torch.optim.AdamW] = {
        "network": network,
        "average": average,
        "optimizer": optimizer,
    }
    done = 0
    snapshots: list[dict[str, torch.Tensor]] = []
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done, snapshots = saved["epochs"], saved["snapshots"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    train_sets, dev_sets = read_sets(examples / "train"), read_sets(examples / "dev")
    for epoch in range(done, settings.epochs):
        run_epoch(network, optimizer, train_sets, settings, epoch, average, worker)
        if worker.rank > 0:
            continue
        snapshots = [*snapshots, copy.deepcopy(average.state_dict())][-SNAPSHOTS:]
        state = {name: part.state_dict() for name, part in parts.items()}
        unfinished = checkpoint.with_suffix(".tmp")
        notes = {"snapshots": snapshots, "epochs": epoch + 1, "settings": asdict(settings)}
        torch.save(state | notes, unfinished)
        unfinished.replace(checkpoint)
        figures = (f"{name} {estimate_best_f(average, dev):.3f}" for name, dev in dev_sets.items())
        print(f"Epoch {epoch + 1}, estimated dev F:", ", ".join(figures), flush=True)


def run_epoch(
    network: Network,
    optimizer: torch.optim.AdamW,
    sets: dict[str, list[Example]],
    settings: Settings,
    epoch: int,
    average: Network | None = None,
    worker: Worker | None = None,
) -> None:
    """`average` follows the weights over the last few hundred steps."""
    rng = random.Random(f"{settings.seed} {epoch}")
    rank, team_size = (worker.rank, worker.team_size) if worker else (0, 1)
    torch.manual_seed(rng.getrandbits(32) + rank)
    groups = group_by_length(draw_epoch(sets, rng), settings.batch_pieces, rng)
    # All must take as many steps, or one would wait for ever.
    groups = groups[rank::team_size][: len(groups) // team_size]
    network.train()
    bar = tqdm(groups, f"Epoch {epoch + 1}/{settings.epochs}", mininterval=10, disable=rank > 0)
    smoothed = 0.0
    for step, group in enumerate(bar):
        progress = (epoch + (step + 1) / len(groups)) / settings.epochs
        # A mean over workers is less noisy, and takes a longer step.
        scale = min(progress / WARM_UP, 1.03 - progress) * team_size**0.5
        peaks = (settings.encoder_rate, settings.rate)
        for parameters, peak in zip(optimizer.param_groups, peaks, strict=True):
            parameters["lr"] = peak * scale

        batch = hide_words(make_batch(group), settings.hidden_words)
        loss = total_loss(network(batch), batch, settings.side_weight)
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0, foreach=True)
        optimizer.step()

        if (len(groups) - 1 - step) % AVERAGE_EVERY == 0:
            if worker:
                worker.meet(network)
            if average:
                follow(average, network, AVERAGE_WEIGHT if progress > WARM_UP else 1)
        smoothed += (loss.item() - smoothed) * max(0.01, 1 / (step + 1))
        bar.set_postfix(loss=f"{smoothed:.3f}", refresh=False)


@torch.no_grad()
def follow(average: Network, network: Network, weight: float) -> None:
    for mean, latest in zip(average.parameters(), network.parameters(), strict=True):
        mean.lerp_(latest, weight)
