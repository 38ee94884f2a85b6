"""What it takes to run the small neural networks on numpy alone.

onnxruntime would run them no faster, and would hold 40 MiB more for as long as the app listens. So their
weights are read where they lie in the makers' files, and each network's arithmetic is written out.
Where numpy has no BLAS, as on Android, the encoder does run in onnxruntime, through `c_api`.
"""
