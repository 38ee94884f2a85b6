"""`kidsplay models`: installs the model that the Vosk engine needs."""

import argparse
import re
import sys
from pathlib import Path

from kidsplay.cli.errors import UsageError, quoted, warn
from kidsplay.cli.options import add_data_dir, add_language
from kidsplay.core.ear import MODELS_FOLDER
from kidsplay.hearing.vosk.download import check_sha256, download
from kidsplay.hearing.vosk.models import InstallError, install
from kidsplay.hearing.vosk.trial import is_damaged
from kidsplay.resources import languages

INTERRUPTED = 130


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    install = actions.add_parser("install", help="install Vosk's model for a language (a 40 MB download)")
    install.add_argument(
        "source", nargs="?", metavar="SOURCE", help="a zip, folder or web address to install instead"
    )
    install.add_argument("--sha256", metavar="HEX", help="the zip's checksum (default: that model's)")
    add_language(install)
    add_data_dir(install)


def run(args: argparse.Namespace) -> int:
    if args.sha256 is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", args.sha256):
        raise UsageError("--sha256 takes 64 hexadecimal digits")
    language = languages()[args.language]
    source, models_dir = args.source or language.vosk_url, args.data_dir / MODELS_FOLDER
    try:
        if source.startswith(("https://", "http://")):
            folder = _install_from_web(source, args.sha256 or language.vosk_sha256, models_dir, language.code)
        else:
            folder = _install_from_disk(Path(source), args.sha256, models_dir, language.code)
    except KeyboardInterrupt:
        print("\nkidsplay: Interrupted. Run the command again to carry on.", file=sys.stderr)
        return INTERRUPTED
    except (InstallError, OSError) as error:
        warn(f"The model was not installed. {error}")
        return 1
    print(f"Installed the Vosk model in {folder}. Choose Vosk in the settings, or pass --engine vosk.")
    return 0


def _install_from_web(url: str, sha256: str, models_dir: Path, language: str) -> Path:
    archive = download(url, sha256, models_dir)
    folder = install(archive, models_dir, language, _check_that_it_loads)
    archive.unlink()
    return folder


def _install_from_disk(source: Path, sha256: str | None, models_dir: Path, language: str) -> Path:
    if not source.exists():
        raise UsageError(f"there is no zip or folder at {quoted(source)}")
    if sha256 and source.is_dir():
        raise UsageError("--sha256 checks a zip, not a folder")
    try:
        if sha256:
            check_sha256(source, sha256)
        return install(source, models_dir, language, _check_that_it_loads)
    except InstallError as error:
        raise UsageError(str(error)) from error


def _check_that_it_loads(folder: Path) -> None:
    if is_damaged(folder):
        raise InstallError("Vosk cannot load that model: it is damaged or incomplete.")
