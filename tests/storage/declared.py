import pkgutil
import re
from pathlib import Path

import kidsplay


def declared_documents():
    """Found in the source, so that no list in the app can have forgotten one."""
    root, declared = Path(kidsplay.__file__).parent, []
    for source in root.rglob("*.py"):
        module = ".".join(source.relative_to(root.parent).with_suffix("").parts)
        names = re.findall(r"^(\w+) = Document\(", source.read_text(encoding="utf-8"), re.MULTILINE)
        declared += [pkgutil.resolve_name(f"{module}:{name}") for name in names]
    assert len(declared) > 15
    return declared
