import sys

from proofs.catalogue import THEOREMS
from proofs.runner import run

sys.exit(run(THEOREMS))
