"""Attune's two main models written plainly in PyTorch, to be timed on the same batches."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torch.nn.utils.parametrizations import spectral_norm
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence, pad_sequence

TOPICS = 10
TOPIC_WORDS = 2000
TOPIC_WIDTH = 100
EPSILON = 0.5
LAMBDA = 20

Text = dict[str, Any]  # "words" and "label", as step_benchmark prints them


@dataclass
class Batch:
    words: Tensor  # [B, T]
    mask: Tensor  # [B, T], 1 on real tokens
    lengths: Tensor  # [B], on the processor
    labels: Tensor


def padded(texts: list[Text], device: str) -> Batch:
    texts = sorted(texts, key=lambda text: -len(text["words"]))
    words = pad_sequence([torch.tensor(text["words"]) for text in texts], batch_first=True)
    lengths = torch.tensor([len(text["words"]) for text in texts])
    mask = (torch.arange(words.size(1)) < lengths[:, None]).float()
    labels = torch.tensor([text["label"] for text in texts])
    return Batch(words.to(device), mask.to(device), lengths, labels.to(device))


@dataclass
class Shape:
    words: int
    classes: int
    embedding: int
    hidden: int
    # Without packing, the backward direction reads the padding first. That is not quite the same
    # model, but it is often faster, and the peer is given whichever way is fastest.
    packed: bool
    sparse: bool


class BiLstm(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.packed = shape.packed
        self.lstm = nn.LSTM(shape.embedding, shape.hidden, batch_first=True, bidirectional=True)

    def forward(self, embedded: Tensor, batch: Batch) -> Tensor:
        if not self.packed:
            return self.lstm(embedded)[0]
        states = self.lstm(pack_padded_sequence(embedded, batch.lengths, batch_first=True))[0]
        return pad_packed_sequence(states, batch_first=True)[0]


class AttentionClassifier(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = 2 * shape.hidden
        self.lstm = BiLstm(shape)
        self.project = nn.Linear(width, width)
        self.score = nn.Linear(width, 1, bias=False)
        self.head = nn.Sequential(
            nn.Dropout(0.3), nn.Linear(width, 128), nn.ReLU(), nn.Linear(128, shape.classes)
        )

    def forward(self, embedded: Tensor, batch: Batch, topics: Tensor | None) -> Tensor:
        projected = self.project(self.lstm(embedded, batch)).tanh()
        scores = self.score(projected).squeeze(2).masked_fill(batch.mask == 0, -torch.inf)
        return self.head((scores.softmax(1)[:, None] @ projected).squeeze(1))


class SigmoidAttention(nn.Module):
    def __init__(self, width: int, hidden: int, reads_topics: bool) -> None:
        super().__init__()
        self.token = nn.Linear(width, hidden, bias=False)
        self.topics = nn.Linear(TOPICS, hidden, bias=False) if reads_topics else None
        self.score = nn.Linear(hidden, 1, bias=False)

    def forward(self, tokens: Tensor, batch: Batch, topics: Tensor) -> Tensor:
        sums = self.token(tokens)
        if self.topics is not None:
            sums = sums + self.topics(topics)[:, None]
        return (self.score(sums.tanh()).squeeze(2).sigmoid() * batch.mask)[:, None]


class AvbcClassifier(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = 2 * shape.hidden
        self.lstm = BiLstm(shape)
        self.alpha = SigmoidAttention(width, shape.hidden, True)
        self.beta = SigmoidAttention(width, shape.hidden, False)
        self.gamma = SigmoidAttention(shape.embedding, shape.hidden, True)
        self.widen = nn.Linear(shape.embedding, width)
        self.head = nn.Sequential(nn.Dropout(0.3), nn.Linear(2 * width, shape.classes))

    def forward(self, embedded: Tensor, batch: Batch, topics: Tensor) -> Tensor:
        states = self.lstm(embedded, batch)
        context = (self.alpha(states, batch, topics) + self.beta(states, batch, topics)) @ states
        words = self.widen(self.gamma(embedded, batch, topics) @ embedded)
        sentence = torch.cat([context, words], 2).squeeze(1)
        return self.head(sentence / batch.mask.sum(1, keepdim=True).sqrt())


def layers(*widths: int, wrap: Callable[[nn.Module], nn.Module] = lambda layer: layer) -> nn.Module:
    parts: list[nn.Module] = []
    for inputs, outputs in zip(widths, widths[1:]):
        parts += [wrap(nn.Linear(inputs, outputs)), nn.ReLU()]
    return nn.Sequential(*parts[:-1])


class Topics(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        words = TOPIC_WORDS + 1
        self.inference = layers(words + 4, TOPIC_WIDTH, TOPIC_WIDTH, TOPICS)
        self.head = nn.Linear(TOPICS, shape.classes)
        self.generator = layers(TOPICS, TOPIC_WIDTH, words)
        self.critic = layers(words + TOPICS, TOPIC_WIDTH, TOPIC_WIDTH, 1, wrap=spectral_norm)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        words = batch.words * (batch.words <= TOPIC_WORDS)
        counts = batch.mask.new_zeros(len(words), TOPIC_WORDS + 1)
        counts.scatter_add_(1, words, (words > 0).float())
        shares = counts / counts.sum(1, keepdim=True).clamp_min(1)
        noise = torch.randn(len(words), 4, device=words.device)
        return self.inference(torch.cat([shares, noise], 1)), counts, shares

    def backward(self, batch: Batch, parts: tuple[Tensor, ...], from_classifier: Tensor) -> None:
        topics, counts, shares = parts
        loss = -(counts * self.generator(topics).log_softmax(1)).sum(1).mean()
        loss += self.critic(torch.cat([shares, topics], 1)).mean()
        loss += LAMBDA * F.cross_entropy(self.head(topics), batch.labels)
        (loss + LAMBDA * (from_classifier * topics).sum()).backward()
        self.critic.zero_grad()
        both = torch.cat([torch.randn_like(topics), topics.detach()])
        on_prior, on_inferred = self.critic(torch.cat([shares.repeat(2, 1), both], 1)).chunk(2)
        (on_prior - on_inferred).mean().backward()


class Peer(nn.Module):
    def __init__(self, model: str, shape: Shape, device: str) -> None:
        super().__init__()
        self.embedding = nn.Embedding(shape.words, shape.embedding, sparse=shape.sparse)
        self.classifier = AvbcClassifier(shape) if model == "avbc" else AttentionClassifier(shape)
        self.topics = Topics(shape) if model == "avbc" else None
        self.to(device)
        # Held constant, as Attune holds them between its rare refreshes.
        self.mean = self.embedding.weight.detach().mean(0)
        self.scale = 1 / self.embedding.weight.detach().std(0)
        dense = [weight for weight in self.parameters() if weight is not self.embedding.weight]
        self.optimizers = [
            torch.optim.Adam(dense, 0.002, fused=True),
            torch.optim.SparseAdam(self.embedding.parameters(), 0.003)
            if shape.sparse
            else torch.optim.Adam(self.embedding.parameters(), 0.003, fused=True),
        ]

    def embed(self, words: Tensor) -> Tensor:
        return (self.embedding(words) - self.mean) * self.scale

    def step(self, batch: Batch) -> None:
        words = batch.words * (torch.rand_like(batch.mask) > 0.1)
        embedded = F.dropout(self.embed(words), 0.5)
        leaf = embedded.detach().requires_grad_()
        parts = self.topics(batch) if self.topics else None
        topics = parts[0].detach().requires_grad_() if parts else None
        (F.cross_entropy(self.classifier(leaf, batch, topics), batch.labels) / 2).backward()
        direction = leaf.grad * batch.mask[:, :, None]
        direction /= direction.abs().amax((1, 2), keepdim=True).clamp_min(1e-38)
        factor = EPSILON * batch.mask.sum(1).sqrt() / direction.norm(dim=(1, 2)).clamp_min(1e-38)
        pushed = leaf + direction * factor[:, None, None]
        (F.cross_entropy(self.classifier(pushed, batch, topics), batch.labels) / 2).backward()
        embedded.backward(leaf.grad)
        if self.topics:
            self.topics.backward(batch, parts, topics.grad)
        nn.utils.clip_grad_norm_(self.classifier.parameters(), 5)
        for optimizer in self.optimizers:
            optimizer.step()
            optimizer.zero_grad()

    @torch.inference_mode()
    def predict(self, batch: Batch) -> None:
        topics = self.topics(batch)[0] if self.topics else None
        self.classifier(self.embed(batch.words), batch, topics).log_softmax(1).cpu()


def seconds_of(work: Callable[[Batch], None], batches: list[Batch]) -> float:
    work(batches[0])
    start = time.perf_counter()
    for batch in batches:
        work(batch)
    if batches[0].words.is_cuda:
        torch.cuda.synchronize()
    return time.perf_counter() - start
