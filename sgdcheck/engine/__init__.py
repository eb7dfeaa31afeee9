"""Run a step's graph over replicates. LLVM is loaded only when something is simulated or drawn."""

from sgdcheck.engine.cache import cache_size, clear_cache, default_cache
from sgdcheck.engine.cluster import cluster_at
from sgdcheck.engine.host import processor
from sgdcheck.engine.once import sample
from sgdcheck.engine.simulation import Request, Simulation, divergence
from sgdcheck.engine.simulator import Simulator
from sgdcheck.engine.streams import Streams

__all__ = [
    "Request",
    "Simulation",
    "Simulator",
    "Streams",
    "cache_size",
    "clear_cache",
    "cluster_at",
    "default_cache",
    "divergence",
    "processor",
    "sample",
]
