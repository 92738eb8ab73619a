"""A simulated home around a real Home Assistant, for the demo, the tests and the benchmark."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
