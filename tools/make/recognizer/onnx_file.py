"""A reader as the ONNX file that the app runs, and its weights back again."""

from pathlib import Path

import onnx
import torch
from onnx_ir.passes.common import ClearMetadataAndDocStringPass
from torch import Tensor

from kidsplay.hearing.builtin.moonshine import FEATURE_SIZE
from kidsplay.hearing.builtin.reader import INPUT, OUTPUT
from tools.make.recognizer.network import SoundReader

OPSET = 18  # which the oldest ONNX Runtime that we allow can run
EXAMPLE_FRAMES = 40


def export(reader: SoundReader, path: Path) -> None:
    """For one utterance of any length."""
    program = torch.onnx.export(
        reader.eval(),
        (torch.ones(1, EXAMPLE_FRAMES, FEATURE_SIZE),),
        input_names=[INPUT],
        output_names=[OUTPUT],
        dynamic_shapes=({1: "frames"},),
        opset_version=OPSET,
        # The optimizer would rename weights that `read_weights` needs. ONNX Runtime optimizes as it loads.
        optimize=False,
        verbose=False,
    )
    # The metadata holds stack traces, with the paths of the machine that trained it.
    ClearMetadataAndDocStringPass()(program.model)
    program.save(path, external_data=False)


def read_weights(path: Path) -> dict[str, Tensor]:
    """By their names in the reader's `state_dict`."""
    weights = onnx.load(path).graph.initializer
    return {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in weights}
