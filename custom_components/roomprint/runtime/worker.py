"""The script that trains a model in a process of its own. The integration never imports it."""

import importlib
import importlib.util
import os
import sys
from contextlib import suppress
from pathlib import Path


def main() -> None:
    """Step back behind Home Assistant, then load the engine without the package around it."""
    os.nice(10)  # at 19, one busy add-on would starve it
    with suppress(OSError):  # if memory runs out, the kernel should end this process first
        Path("/proc/self/oom_score_adj").write_text("1000", encoding="ascii")
    engine = Path(__file__).parents[1] / "engine" / "__init__.py"
    spec = importlib.util.spec_from_file_location("roomprint", engine)
    assert spec
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    importlib.import_module("roomprint.training_job").main()


if __name__ == "__main__":
    main()
