"""ONNX Runtime through its C API, which is the same in the desktop's wheel and in Android's library."""

import math
import weakref
from collections.abc import Mapping, Sequence
from ctypes import CDLL, CFUNCTYPE, POINTER, byref, c_char_p, c_int64, c_size_t, c_void_p, cast, string_at
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

API_VERSION = 20  # of release 1.20. Later ones only add to the end of the table.
# Where each function is in `OrtApi`, in onnxruntime_c_api.h.
FUNCTION_INDEX = {
    "GetErrorMessage": 2,
    "CreateEnv": 3,
    "DisableTelemetryEvents": 6,
    "CreateSessionFromArray": 8,
    "Run": 9,
    "CreateSessionOptions": 10,
    "DisableCpuMemArena": 19,
    "SetIntraOpNumThreads": 24,
    "CreateTensorWithDataAsOrtValue": 49,
    "GetTensorMutableData": 51,
    "GetDimensionsCount": 61,
    "GetDimensions": 62,
    "GetTensorTypeAndShape": 65,
    "CreateCpuMemoryInfo": 69,
    "ReleaseStatus": 93,
    "ReleaseSession": 95,
    "ReleaseValue": 96,
    "ReleaseTensorTypeAndShapeInfo": 99,
    "ReleaseSessionOptions": 100,
    "AddSessionConfigEntry": 130,
}
ELEMENT_TYPES = {"float32": 1, "int64": 7}
FLOAT_BYTES = 4
ORT_IDENTIFIER = b"ORTM"
LOG_ONLY_FATAL = 4  # an error comes back as a status too
DEVICE_ALLOCATOR, DEFAULT_MEMORY = 0, 0
# With these, an `.ort` model's weights are used where they are in its bytes, and are not copied.
IN_PLACE = ("disable_prepacking", "use_ort_model_bytes_directly", "use_ort_model_bytes_for_initializers")


class Library:
    """Raises OSError if `name` is no ONNX Runtime that can be used."""

    def __init__(self, name: str) -> None:
        get_base = getattr(CDLL(name), "OrtGetApiBase", None)
        if get_base is None:
            raise OSError(f"{name} has no OrtGetApiBase")
        get_base.restype = POINTER(c_void_p)
        self._table = cast(_invoke(get_base()[0], API_VERSION), POINTER(c_void_p))
        if not self._table:
            raise OSError(f"{name} is older than 1.{API_VERSION}")
        self.environment = self.fetch("CreateEnv", LOG_ONLY_FATAL, b"kidsplay")
        # On Windows it ignores the environment variable that `kidsplay/__init__.py` sets.
        self.call("DisableTelemetryEvents", self.environment)
        self.memory = self.fetch("CreateCpuMemoryInfo", DEVICE_ALLOCATOR, DEFAULT_MEMORY)

    def call(self, function: str, *arguments: Any) -> None:
        """Raises RuntimeError."""
        if status := _invoke(self._table[FUNCTION_INDEX[function]], *arguments):
            message = c_char_p(_invoke(self._table[FUNCTION_INDEX["GetErrorMessage"]], status)).value or b""
            self.release("Status", status)
            raise RuntimeError(message.decode(errors="replace"))

    def fetch(self, function: str, *arguments: Any) -> int:
        """Calls a function whose last argument is an out parameter, and returns that address or size."""
        answer = c_size_t()
        self.call(function, *arguments, byref(answer))
        return answer.value

    def release(self, kind: str, address: int) -> None:
        _invoke(self._table[FUNCTION_INDEX[f"Release{kind}"]], address)


def _invoke(function: int, *arguments: Any) -> int:
    """Each argument is a pointer or a whole number, and the two travel alike on every 64-bit system."""
    return int(CFUNCTYPE(c_size_t, *[c_void_p] * len(arguments))(function)(*arguments))


class Model:
    """An inference session, on one thread and with no arena, to save memory. Raises RuntimeError."""

    def __init__(self, library: Library, content: NDArray[np.uint8]) -> None:
        self._library = library
        # The session reads an `.ort` model's bytes for as long as it lives. An `.onnx` model's it copies.
        self._content = content if bytes(content[4:8]) == ORT_IDENTIFIER else None
        options = library.fetch("CreateSessionOptions")
        try:
            library.call("SetIntraOpNumThreads", options, 1)
            library.call("DisableCpuMemArena", options)
            for entry in IN_PLACE:
                library.call("AddSessionConfigEntry", options, f"session.{entry}".encode(), b"1")
            self._session = library.fetch(
                "CreateSessionFromArray", library.environment, content.ctypes.data, len(content), options
            )
        finally:
            library.release("SessionOptions", options)
        # Not at exit, when the ear's thread may still be running it.
        weakref.finalize(self, library.release, "Session", self._session).atexit = False

    def run(self, outputs: Sequence[str], inputs: Mapping[str, Any]) -> list[Floats]:
        """The named outputs, which must be floats. The inputs are arrays."""
        arrays = [np.asarray(array, order="C") for array in inputs.values()]
        input_values, output_values = (c_size_t * len(arrays))(), (c_size_t * len(outputs))()
        try:
            for index, array in enumerate(arrays):
                input_values[index] = self._tensor_over(array)
            given = _names(list(inputs)), input_values, len(inputs)
            wanted = _names(outputs), len(outputs), output_values
            self._library.call("Run", self._session, None, *given, *wanted)
            return [self._array_from(value) for value in output_values]
        finally:
            for value in filter(None, (*input_values, *output_values)):
                self._library.release("Value", value)

    def _tensor_over(self, array: NDArray[Any]) -> int:
        shape, kind = (c_int64 * array.ndim)(*array.shape), ELEMENT_TYPES[array.dtype.name]
        arguments = self._library.memory, array.ctypes.data, array.nbytes, shape, len(shape), kind
        return self._library.fetch("CreateTensorWithDataAsOrtValue", *arguments)

    def _array_from(self, value: int) -> Floats:
        library = self._library
        description = library.fetch("GetTensorTypeAndShape", value)
        shape = (c_int64 * library.fetch("GetDimensionsCount", description))()
        library.call("GetDimensions", description, shape, len(shape))
        library.release("TensorTypeAndShapeInfo", description)
        content = string_at(library.fetch("GetTensorMutableData", value), FLOAT_BYTES * math.prod(shape))
        return np.frombuffer(content, np.float32).reshape(tuple(shape))


def _names(names: Sequence[str]) -> Any:
    return (c_char_p * len(names))(*(name.encode() for name in names))
