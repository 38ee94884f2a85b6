"""ONNX Runtime, which runs the encoder, the reader and the speech detector on every system."""
