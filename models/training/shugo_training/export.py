"""Writes a checkpoint as the four ONNX graphs that the product runs."""

import json
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save
from torch import Tensor, nn

from .batches import make_batch
from .columns import Columns, Scores
from .context import Context, Layout, relations
from .examples import read_examples
from .network import Network, from_pretrained
from .quantize import shrink
from .settings import Settings

OPSET = 18
FLOAT_WEIGHTS = "columns.safetensors"
READER_INPUTS = [
    "states",
    "morphemePieces",
    "morphemeWords",
    "morphemeTraits",
    "morphemePhrases",
    "phraseMorphemes",
]
READER_OUTPUTS = ["vectors", "maps", "morphemeMaps"]
CONTEXT_INPUTS = ["vectors", "phrases", "predicates"]
CONTEXT_OUTPUTS = ["nodes", "votes", "guesses"]
COLUMN_INPUTS = ["nodes", "votes", "maps", "questions", "pairs", "cues", "members"]
COLUMN_OUTPUTS = ["terms", "pairLogits", "questionLogits", "filterWeights"]


class WindowContext(nn.Module):
    """The context of one window, with the votes and first guesses of some of its predicates."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def forward(self, vectors: Tensor, phrases: Tensor, predicates: Tensor) -> tuple[Tensor, ...]:
        layout = Layout(*phrases[None].unbind(2))
        reading = self.context(vectors[None], layout, relations(layout), predicates)
        guesses = reading.first_guess[0].index_select(0, predicates)
        return reading.nodes[0], reading.votes[0], guesses


class WindowColumns(nn.Module):
    def __init__(self, columns: Columns) -> None:
        super().__init__()
        self.columns = columns

    def forward(self, nodes: Tensor, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores: Scores = self.columns(nodes[None], *inputs)
        return scores.terms, scores.pair_logits, scores.question_logits, scores.filter_weights


class TakingInt32(nn.Module):
    """JavaScript's 64-bit integers are slow, so each graph widens its own inputs."""

    def __init__(self, inner: nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, *inputs: Tensor) -> object:
        return self.inner(*(x if x.is_floating_point() else x.long() for x in inputs))


def scatter_maximum(graph: Any, empty: Any, _dim: Any, groups: Any, values: Any, *_: Any) -> Any:
    """`max_by_group` in ONNX. It races on several threads, so the product gives it one."""
    indexes = graph.op("Unsqueeze", groups, graph.op("Constant", value_t=torch.tensor([1])))
    return graph.op("ScatterND", empty, indexes, values, reduction_s="max")


def dynamic_axes(name: str) -> dict[int, str]:
    """Every tensor has any number of rows, and two have a column for each of a window's nodes."""
    return {axis: f"{name}{axis}" for axis in range(2 if name in ("votes", "guesses") else 1)}


def write_graph(
    module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path
) -> None:
    torch.onnx.utils.register_custom_op_symbolic("aten::index_reduce", scatter_maximum, OPSET)
    samples = tuple(x if x.is_floating_point() else x.int() for x in inputs.values())
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        full = Path(folder) / path.name
        torch.onnx.export(
            TakingInt32(module).eval(),
            samples,
            full,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: dynamic_axes(name) for name in [*inputs, *outputs]},
            opset_version=OPSET,
            dynamo=False,  # the newer exporter unrolls an LSTM to the sample's length
        )
        shrink(full, path)


def export(work: Path, checkpoint: Path, folder: Path) -> None:
    saved = torch.load(checkpoint)
    network = from_pretrained(work / "pretrained.safetensors", Settings(**saved["settings"]))
    snapshots = saved["snapshots"]
    network.load_state_dict(
        {name: torch.stack([s[name] for s in snapshots]).mean(0) for name in snapshots[0]}
    )
    export_columns(network, work, folder)
    write_graph(network.encoder, {"pieces": torch.arange(9)}, ["states"], folder / "encoder.onnx")


@torch.no_grad()
def export_columns(network: Network, work: Path, folder: Path) -> None:
    """Writes all that lies above the encoder, tracing it on the sample in `work`."""
    network.eval()
    (example,) = read_examples(work / "sample.jsonl")
    batch = make_batch([example])
    states = network.encoder(batch.pieces[: example.pieces])
    folder.mkdir(parents=True, exist_ok=True)

    def trace(
        file: str, module: nn.Module, names: list[str], outputs: list[str], *inputs: Tensor
    ) -> tuple[Tensor, ...]:
        write_graph(module, dict(zip(names, inputs, strict=True)), outputs, folder / file)
        return tuple(module.eval()(*inputs))

    vectors, maps, _ = trace(
        "reader.onnx", network.reader, READER_INPUTS, READER_OUTPUTS, states, *batch.reader_inputs
    )
    window = (vectors, batch.phrases[0], batch.questions[:, 0])
    nodes, votes, _ = trace(
        "context.onnx", WindowContext(network.context), CONTEXT_INPUTS, CONTEXT_OUTPUTS, *window
    )
    pairs = (nodes, votes, maps, batch.questions, batch.pairs, batch.cues, batch.members)
    _, pair_logits, *_ = trace(
        "columns.onnx", WindowColumns(network.columns), COLUMN_INPUTS, COLUMN_OUTPUTS, *pairs
    )

    # What PyTorch makes of the sample, for the test that holds Node's output to it.
    logits = pair_logits.flatten().tolist()
    (folder / "reference.json").write_text(json.dumps([round(x, 3) for x in logits]) + "\n")
    weights = {n: p.half() for n, p in network.named_parameters() if not n.startswith("encoder.")}
    (folder / FLOAT_WEIGHTS).write_bytes(save(weights))
