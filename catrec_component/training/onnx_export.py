"""From torch to what is served: ONNX graphs, and item weights in int8."""

import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import onnxruntime
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn
from transformers import PreTrainedModel


def to_onnx(
    module: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    varying: Mapping[str, int],
    quantized: bool,
) -> bytes:
    """Export, and optimise now so that loading need not. `varying` names each input's axis of any length."""
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        file = Path(scratch, "model.onnx")
        for part in module.children():
            if isinstance(part, PreTrainedModel):
                part.set_attn_implementation("eager")  # the form that the fusions know
        torch.onnx.export(
            module.cpu().eval(),
            tuple(inputs.values()),
            str(file),
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes={name: {axis: f"{name}_length"} for name, axis in varying.items()},
            opset_version=17,
            dynamo=False,
        )
        if quantized:
            _fuse_and_quantize(file)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(Path(scratch, "optimized.onnx"))
        options.log_severity_level = 3
        onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
        return Path(options.optimized_model_filepath).read_bytes()


def _fuse_and_quantize(file: Path) -> None:
    """For a BERT-style encoder. Whatever the fusions do not recognise stays as it is."""
    fusions = FusionOptions("bert")
    fusions.enable_embed_layer_norm = False  # or the word table would stay in float32
    fusions.disable_attention_mask()  # one text at a time has no padding
    logging.disable(logging.WARNING)
    try:
        optimize_model(str(file), "bert", optimization_options=fusions, opt_level=0).save_model_to_file(str(file))
        quantize_dynamic(
            file,
            file,
            ["MatMul", "Gather", "Attention"],
            per_channel=True,
            reduce_range=True,  # seven bits, since processors without VNNI overflow on eight
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
    finally:
        logging.disable(logging.NOTSET)


def centred(prior: Tensor, categories: Tensor, vectors: Tensor, flags: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The prior, the item matrix, and the centre that was taken from the vectors.

    Taking the same from every item changes no ranking. It makes each term read as an advantage over a typical
    recommendation, and for a category, over a typical one that lacks it.
    """
    usual = prior.softmax(0)[:, None]
    lacking = usual * (1 - flags)
    centre = (usual * vectors).sum(0)
    categories = categories - (lacking * categories).sum(0) / lacking.sum(0).clamp(min=1e-9)
    return prior - usual[:, 0] @ prior, torch.cat([categories, vectors - centre], dim=1), centre
