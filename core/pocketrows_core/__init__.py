"""The portable engine: rules, screens and scenes, with no files, clock, threads or pixels."""

from pocketrows_core.fields import RecordError
from pocketrows_core.records import replay

__all__ = ["RecordError", "replay"]
