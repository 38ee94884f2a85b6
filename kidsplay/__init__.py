"""Talking, listening board games and lessons. Only the command line is public; every module is internal."""

import os

# onnxruntime reports usage over the network unless this is set before its library is loaded.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# NumPy's arrays here are small: more threads would only cost memory, and spin while they wait.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
