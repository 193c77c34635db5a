"""Opens a neural network, for the parts that use one."""

from pathlib import Path
from typing import Any

from gamemaster.errors import UserError


def open_network(path: Path) -> Any:
    """An onnxruntime session on one thread, which leaves the other cores to hearing and the voice."""
    import onnxruntime  # slow to import

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # or it keeps the memory of its longest input
    options.enable_mem_pattern = False  # or it keeps a plan for each length of input
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception as error:  # its errors share no narrower class
        raise UserError(f"{path} cannot be loaded as a model") from error
