"""Which release this is."""

from importlib import metadata


def version() -> str:
    try:
        return metadata.version("relictable")
    except metadata.PackageNotFoundError:
        return "unknown"
