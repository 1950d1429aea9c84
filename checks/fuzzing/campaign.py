"""Breed inputs for one parser: one that ends in a new way is kept, and damaged further."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from checks.fuzzing.mutations import Mutator, words_of
from checks.fuzzing.parser import Parser, Sample
from checks.fuzzing.trials import try_input

_LONGEST_KEPT = 4000  # characters, since long inputs are slow


class Fault(NamedTuple):
    kind: str
    data: bytes
    setting: str
    trace: str


class Campaign:
    """The same seed gives the same inputs in the same order, until one hangs."""

    def __init__(self, parser: Parser, seed: int) -> None:
        self.inputs = self.refused = 0
        self.kinds: set[str] = set()
        self.faults: dict[str, Fault] = {}
        self._parser, self._random = parser, Random(seed)
        self._mutator = Mutator(self._random, words_of(parser.sources))
        self._samples = parser.samples()
        self._read: list[Sample] = []
        self._unread: list[Sample] = []
        self._alike: dict[str, list[Sample]] = defaultdict(list)
        for sample in self._samples:
            self._alike[sample.setting].append(sample)

    def step(self) -> Fault | None:
        """Try one more input. Returns a fault only if it is the first of its kind."""
        sample = self._bred()
        data = self._mutator.save(sample.text)
        outcome = try_input(self._parser, data, sample.setting)
        self.inputs += 1
        self.refused += outcome.refused
        if outcome.kind in self.kinds:
            return None
        self.kinds.add(outcome.kind)
        if outcome.trace:
            self.faults[outcome.kind] = Fault(outcome.kind, data, sample.setting, outcome.trace)
        elif len(sample.text) <= _LONGEST_KEPT:
            (self._unread if outcome.refused else self._read).append(sample)
        return self.faults.get(outcome.kind)

    def _bred(self) -> Sample:
        random, reshape = self._random, self._parser.reshape
        [pool] = random.choices((self._samples, self._read, self._unread), (6, 3, 1))
        text, setting = random.choice(pool or self._samples)
        for _ in range(random.choice((1, 1, 1, 1, 1, 2, 2, 3, 5))):
            other = random.choice(random.choice((self._alike[setting], self._samples))).text
            if reshape and random.random() < 0.75:
                text = reshape(random, text, other)
            else:
                text = self._mutator.change(text, other)
        if random.random() < 0.05:
            setting = random.choice(self._samples).setting
        return Sample(text, setting)
