"""Writes a checkpoint as the three ONNX graphs that the product runs."""

import json
import tempfile
import warnings
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save
from torch import Tensor, nn

from .batches import make_batch
from .columns import Scores
from .context import Layout, relations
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
RESOLVER_INPUTS = ["vectors", "maps", "phrases", "questions", "pairs", "cues", "members"]
RESOLVER_OUTPUTS = ["terms", "pairLogits", "questionLogits", "filterWeights"]


class Resolver(nn.Module):
    """The context and the columns, for one window."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.context, self.columns = network.context, network.columns

    def forward(
        self, vectors: Tensor, maps: Tensor, phrases: Tensor, questions: Tensor, *pairs: Tensor
    ) -> tuple[Tensor, ...]:
        layout = Layout(*phrases[None].unbind(2))
        reading = self.context(vectors[None], layout, relations(layout), questions[:, 0])
        scores: Scores = self.columns(reading.nodes, reading.votes[0], maps, questions, *pairs)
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
            dynamic_axes={name: {0: f"{name}Rows"} for name in [*inputs, *outputs]},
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
    passage = (states, *batch.reader_inputs)
    vectors, maps, _ = network.reader(*passage)
    pairs = (batch.questions, batch.pairs, batch.cues, batch.members)
    window = (vectors, maps, batch.phrases[0], *pairs)
    resolver = Resolver(network)

    folder.mkdir(parents=True, exist_ok=True)
    reader_inputs = dict(zip(READER_INPUTS, passage, strict=True))
    write_graph(network.reader, reader_inputs, READER_OUTPUTS, folder / "reader.onnx")
    resolver_inputs = dict(zip(RESOLVER_INPUTS, window, strict=True))
    write_graph(resolver, resolver_inputs, RESOLVER_OUTPUTS, folder / "resolver.onnx")

    # What PyTorch makes of the sample, for the test that holds Node's output to it.
    _, pair_logits, *_ = resolver(*window)
    logits = pair_logits.flatten().tolist()
    (folder / "reference.json").write_text(json.dumps([round(x, 3) for x in logits]) + "\n")
    weights = {n: p.half() for n, p in network.named_parameters() if not n.startswith("encoder.")}
    (folder / FLOAT_WEIGHTS).write_bytes(save(weights))
