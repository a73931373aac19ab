# Written by scripts/python-keywords from the table of settings.

from os import PathLike
from typing import TypedDict

class Keywords(TypedDict, total=False):
    model: str | None
    encoder: str | PathLike[str] | None
    blend: bool | None
    seed: int | None
    edition: int | None
    epochs: int | None
    patience: int | None
    until_stopped: bool | None
    control: str | None
    batch_size: int | None
    score: str | None
    class_weights: str | None
    precision_goal: float | None
    optimizer: str | None
    schedule: str | None
    rate_decay: float | None
    clip_norm: float | None
    average: float | None
    balance_except: str | None
    perturbation: str | None
    epsilon: float | None
    epsilon_on: bool | None
    epsilon_scale: str | None
    perturbation_steps: int | None
    epsilon_ramp: float | None
    attack_epsilon: float | None
    lambda_: float | None
    lambda_on: bool | None
    topics: int | None
    topic_words: int | None
    topic_hidden_dim: int | None
    topic_input: str | None
    topic_head: bool | None
    critic_loss: str | None
    spectral_norm: bool | None
    use_alpha: bool | None
    use_beta: bool | None
    use_gamma: bool | None
    use_z: bool | None
    predicted_words: int | None
    candidates: int | None
    balance: bool | None
    lr_classifier: float | None
    lr_embedding: float | None
    lr_encoder: float | None
    lr_inference: float | None
    lr_generator: float | None
    lr_critic: float | None
    tuned_layers: int | None
    tuned_share: float | None
    fine_tune: bool | None
    keep_lstm: bool | None
    projection: str | None
    encoder_layers: int | None
    embedding_dim: int | None
    hidden_dim: int | None
    upper_layers: str | None
    pooling: str | None
    skip_gram: bool | None
    dropout: float | None
    embedding_dropout: float | None
    word_dropout: float | None
    bigrams: int | None
    tokenizer: str | None
    max_tokens: int | None
    long_texts: str | None
    max_vocabulary: int | None
    lowercase: bool | None
    strip_html: bool | None
    mask_links: bool | None
    emoticons: bool | None
    simplify: bool | None
    match_vectors: bool | None
    drop_stop_words: bool | None
    train_rows: int | None
    rest_unlabelled: bool | None
    unlabelled_rows: int | None
    valid_share: float | None
    test_share: float | None
    split_seed: int | None
    pool: bool | None
    folds: int | None
    fold: int | None
    device: str | None
    precision: str | None
    threads: int | None
    preset: str | None
    progress: bool | None
    vectors: str | PathLike[str] | None
    dictionary: str | PathLike[str] | None
    stopwords: str | PathLike[str] | None
    pretrained: str | PathLike[str] | None
