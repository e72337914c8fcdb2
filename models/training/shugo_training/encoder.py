"""A BERT encoder that reads passages laid end to end, so that no work goes on padding."""

import torch
from torch import Tensor, nn
from torch.nn import functional

HEAD_SIZE = 32
NORM_EPSILON = 1e-12
DROPOUT = 0.1


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()
        attention = [f"{prefix}.attention.self.{part}" for part in ("query", "key", "value")]
        self.attend = linear(weights, *attention)
        self.mix = linear(weights, f"{prefix}.attention.output.dense")
        self.mix_norm = layer_norm(weights, f"{prefix}.attention.output.LayerNorm")
        self.expand = linear(weights, f"{prefix}.intermediate.dense")
        self.contract = linear(weights, f"{prefix}.output.dense")
        self.contract_norm = layer_norm(weights, f"{prefix}.output.LayerNorm")
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, states: Tensor, lengths: list[int] | None) -> Tensor:
        projected = self.attend(states)
        passages = projected.split(lengths) if lengths else [projected]
        mixed = self.mix(torch.cat([attention(passage) for passage in passages]))
        states = self.mix_norm(states + self.dropout(mixed))
        change = self.contract(functional.gelu(self.expand(states)))
        result: Tensor = self.contract_norm(states + self.dropout(change))
        return result


class Encoder(nn.Module):
    def __init__(self, weights: dict[str, Tensor], layers: int) -> None:
        super().__init__()
        self.pieces = nn.Buffer(weights["embeddings.word_embeddings.weight"])
        self.positions = nn.Buffer(
            weights["embeddings.position_embeddings.weight"]
            + weights["embeddings.token_type_embeddings.weight"][0]
        )
        self.norm = layer_norm(weights, "embeddings.LayerNorm").requires_grad_(False)
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{i}") for i in range(layers))
        self.dropout = nn.Dropout(DROPOUT)
        self.size = self.pieces.shape[1]

    def forward(self, pieces: Tensor, lengths: list[int] | None = None) -> Tensor:
        """[piece] to [piece, size]. Without `lengths`, the pieces are one passage."""
        positions = [self.positions[:length] for length in lengths or [pieces.shape[0]]]
        states = self.norm(functional.embedding(pieces, self.pieces) + torch.cat(positions))
        states = self.dropout(states)
        for layer in self.layers:
            states = layer(states, lengths)
        result: Tensor = states
        return result


def attention(projected: Tensor) -> Tensor:
    size = projected.shape[1] // 3
    query, key, value = projected.unflatten(1, (3, -1, HEAD_SIZE)).permute(1, 2, 0, 3).unbind()
    shares = ((query * HEAD_SIZE**-0.5) @ key.transpose(1, 2)).softmax(-1)
    return torch.matmul(shares, value).transpose(0, 1).reshape(-1, size)


def linear(weights: dict[str, Tensor], *names: str) -> nn.Linear:
    """One layer that does the work of the named ones, side by side."""
    state = {key: torch.cat([weights[f"{n}.{key}"] for n in names]) for key in ("weight", "bias")}
    layer = nn.Linear(state["weight"].shape[1], state["weight"].shape[0])
    layer.load_state_dict(state)
    return layer


def layer_norm(weights: dict[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(weights[f"{name}.weight"].shape[0], eps=NORM_EPSILON)
    norm.load_state_dict({key: weights[f"{name}.{key}"] for key in ("weight", "bias")})
    return norm
